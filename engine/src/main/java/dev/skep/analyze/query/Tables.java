package dev.skep.analyze.query;

import dev.skep.analyze.scope.Scope;
import dev.skep.analyze.scope.Source;
import dev.skep.catalog.Table;
import dev.skep.error.SkepException;
import dev.skep.expr.Column;
import dev.skep.format.Container;
import dev.skep.plan.Plan;
import dev.skep.plan.Sample;
import dev.skep.plan.ScanColumn;
import dev.skep.plan.TableScan;
import dev.skep.syntax.tree.Relation;
import dev.skep.syntax.tree.TableName;
import dev.skep.type.Field;
import dev.skep.type.Primitive;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Reads what a name or a path in FROM refers to: a common table, a view, or a table. */
record Tables(Block block) {
    Source read(Relation.Table written) {
        TableName name = written.name();
        String alias = written.alias() == null ? name.name() : written.alias().name();
        try {
            Plan common = name.database() == null && block.commonTables() != null
                    ? block.commonTables().read(name)
                    : null;
            if (common != null) {
                return unsampled(Source.of(alias, common), written);
            }
            Table table = block.analysis().environment().table(name.databaseOr(block.database()), name.name());
            block.analysis().expand(text -> text.name(name.position(), name.databaseOr(block.database()), name.name()));
            if (table.isView()) {
                Source view = Source.of(alias, new Views(block).expand(table, name));
                return written.sample() instanceof Relation.Sample.Bucket bucket
                        ? new Source(new Samples(block).bucket(bucket, table, view), view.scope())
                        : unsampled(view, written);
            }
            if (!written.properties().isEmpty()) {
                Map<String, String> properties = new HashMap<>(table.properties());
                properties.putAll(written.properties());
                table = table.withProperties(properties);
            }
            Source source = scan(table, alias);
            return written.sample() == null ? source : new Samples(block).apply(written.sample(), source);
        } catch (SkepException e) {
            throw e.at(name.position());
        }
    }

    Source read(Relation.Files written) {
        try {
            Table table = block.analysis().environment().files(written.path());
            block.analysis().notePath(table.name());
            return scan(
                    table,
                    written.alias() == null ? table.name() : written.alias().name());
        } catch (SkepException e) {
            throw e.at(written.position());
        }
    }

    private Source scan(Table table, String alias) {
        List<ScanColumn> columns = new ArrayList<>();
        add(table.columns(), ScanColumn.Origin.DATA, columns);
        add(table.partitionColumns(), ScanColumn.Origin.PARTITION, columns);
        ScanColumn.columns(columns.subList(table.columns().size(), columns.size()))
                .forEach(block.analysis()::notePartitionColumn);
        Scope scope = Scope.of(alias, ScanColumn.columns(columns));
        List<ScanColumn> hidden = new ArrayList<>();
        add(List.of(new Field("input__file__name", Primitive.STRING)), ScanColumn.Origin.FILE_NAME, hidden);
        if (table.schema().format().inputFormat().equals(Container.TEXT.inputFormat())) {
            add(List.of(new Field("block__offset__inside__file", Primitive.BIGINT)), ScanColumn.Origin.OFFSET, hidden);
        }
        for (ScanColumn virtual : hidden) {
            Column column = virtual.column();
            if (columns.stream().noneMatch(each -> each.column().name().equals(column.name()))) {
                columns.add(virtual);
                scope = scope.plusHidden(alias, column.name(), column);
            }
        }
        return new Source(new TableScan(table, alias, columns, Sample.EVERYTHING), scope);
    }

    private void add(List<Field> fields, ScanColumn.Origin origin, List<ScanColumn> columns) {
        for (int i = 0; i < fields.size(); i++) {
            Field field = fields.get(i);
            columns.add(new ScanColumn(
                    block.analysis().column(field.name().toLowerCase(Locale.ROOT), field.type()), origin, i));
        }
    }

    private static Source unsampled(Source source, Relation.Table written) {
        if (written.sample() != null) {
            throw SkepException.invalid(
                    written.name().position(), "TABLESAMPLE needs a table, and '" + written.name() + "' is a query");
        }
        return source;
    }
}
