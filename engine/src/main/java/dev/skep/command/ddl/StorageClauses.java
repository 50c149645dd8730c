package dev.skep.command.ddl;

import static java.util.Objects.requireNonNullElse;

import dev.skep.analyze.query.RowFormats;
import dev.skep.catalog.Bucketing;
import dev.skep.catalog.Skew;
import dev.skep.config.Settings;
import dev.skep.config.TableSettings;
import dev.skep.error.Position;
import dev.skep.error.SkepException;
import dev.skep.format.Formats;
import dev.skep.format.StorageFormat;
import dev.skep.syntax.tree.Identifier;
import dev.skep.syntax.tree.RowFormat;
import dev.skep.syntax.tree.StoredAs;
import dev.skep.syntax.tree.TableOptions;
import dev.skep.type.Field;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** What ROW FORMAT, STORED AS, CLUSTERED BY and SKEWED BY mean. */
public final class StorageClauses {
    private static final String IN_FILES = "among the columns in the table's files";

    private StorageClauses() {}

    /** Without STORED AS, the format is {@code hive.default.fileformat}. */
    public static StorageFormat format(@Nullable RowFormat rowFormat, @Nullable StoredAs storedAs, Settings settings) {
        return format(rowFormat, storedAs, settings.get(TableSettings.DEFAULT_FORMAT), settings);
    }

    static StorageFormat format(
            @Nullable RowFormat rowFormat, @Nullable StoredAs storedAs, String defaultFormat, Settings settings) {
        StorageFormat base = storedAs == null
                ? Formats.storedAs(defaultFormat, settings)
                : format(storedAs, Formats.storedAs("TEXTFILE", settings).serde(), settings);
        String serde = base.serde();
        Map<String, String> properties = new TreeMap<>();
        properties.put("serialization.format", "1");
        switch (rowFormat) {
            case null -> {}
            case RowFormat.Delimited delimited -> properties.putAll(RowFormats.properties(delimited));
            case RowFormat.Serde named -> {
                serde = className(named.className(), named.position());
                properties.putAll(named.properties());
            }
        }
        return new StorageFormat(serde, base.inputFormat(), base.outputFormat(), properties);
    }

    /** The classes alone, without properties. */
    static StorageFormat format(StoredAs storedAs, String defaultSerde, Settings settings) {
        return switch (storedAs) {
            case StoredAs.Named(Identifier name) -> {
                try {
                    yield Formats.storedAs(name.text(), settings);
                } catch (SkepException e) {
                    throw e.at(name.position());
                }
            }
            case StoredAs.Classes classes ->
                new StorageFormat(
                        requireNonNullElse(classes.serde(), defaultSerde),
                        className(classes.inputFormat(), classes.position()),
                        outputFormat(classes),
                        Map.of());
            case StoredAs.Handler handler ->
                throw SkepException.notSupported("STORED BY " + handler.name()).at(handler.position());
        };
    }

    /** Refuses a name that no format could have, whatever jars Hive had. */
    static String className(String name, @Nullable Position position) {
        if (!name.contains(".") || name.startsWith("java.")) {
            throw SkepException.invalid(
                    position, "'" + name + "' is not the full name of a class that reads or writes rows");
        }
        return name;
    }

    private static String outputFormat(StoredAs.Classes classes) {
        String name = className(classes.outputFormat(), classes.position());
        if (name.startsWith("org.apache.hadoop.mapred")
                && !name.endsWith(".TextOutputFormat")
                && !name.endsWith(".SequenceFileOutputFormat")) {
            throw SkepException.invalid(
                    classes.position(),
                    "of Hadoop's own output formats, only those of text and SequenceFiles can write a table");
        }
        return name;
    }

    static Bucketing bucketing(TableOptions.@Nullable Buckets buckets, List<Field> columns) {
        if (buckets == null) {
            return Bucketing.NONE;
        }
        if (buckets.count() <= 0) {
            throw SkepException.invalid("the number of buckets must be positive");
        }
        List<Bucketing.SortColumn> sortedBy = new ArrayList<>();
        for (TableOptions.SortColumn sort : buckets.sortedBy()) {
            ColumnLists.require(columns, sort.column(), IN_FILES);
            if (sort.nullsFirst() != null && sort.nullsFirst() != sort.ascending()) {
                throw SkepException.invalid(
                        sort.column().position(), "SORTED BY takes only ASC NULLS FIRST and DESC NULLS LAST");
            }
            sortedBy.add(new Bucketing.SortColumn(sort.column().name(), sort.ascending()));
        }
        for (Identifier column : buckets.columns()) {
            ColumnLists.require(columns, column, IN_FILES);
        }
        return new Bucketing(Identifier.names(buckets.columns()), buckets.count(), sortedBy);
    }

    static Skew skew(TableOptions.@Nullable Skew skew, List<Field> columns) {
        if (skew == null) {
            return Skew.NONE;
        }
        List<String> names = ColumnLists.requireAll(columns, skew.columns(), IN_FILES);
        for (List<String> values : skew.values()) {
            if (values.size() != names.size()) {
                throw SkepException.invalid(
                        skew.columns().getFirst().position(),
                        "each skewed value needs one part for each skewed column, unlike " + values);
            }
        }
        return new Skew(names, skew.values(), skew.storedAsDirectories());
    }
}
