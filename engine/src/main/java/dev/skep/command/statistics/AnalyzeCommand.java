package dev.skep.command.statistics;

import dev.skep.catalog.Listing;
import dev.skep.catalog.Partition;
import dev.skep.catalog.Snapshot;
import dev.skep.catalog.Table;
import dev.skep.catalog.TableWrite;
import dev.skep.catalog.Transaction;
import dev.skep.command.Command;
import dev.skep.command.CommandContext;
import dev.skep.command.PlannedQuery;
import dev.skep.command.Result;
import dev.skep.command.ddl.ColumnLists;
import dev.skep.command.ddl.PartitionSpecs;
import dev.skep.error.SkepException;
import dev.skep.format.FileSummary.Range;
import dev.skep.format.Formats;
import dev.skep.plan.FileScan;
import dev.skep.stats.FileStatistics;
import dev.skep.stats.Sketches;
import dev.skep.storage.DataFile;
import dev.skep.storage.Lookahead;
import dev.skep.syntax.tree.Identifier;
import dev.skep.syntax.tree.PartitionSpec;
import dev.skep.syntax.tree.Statement;
import dev.skep.syntax.tree.TableName;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** ANALYZE TABLE. Unless columns are listed it reads them all, and so reports every field that does not parse. */
public record AnalyzeCommand(Statement.Analyze statement) implements Command {
    @Override
    public Result run(CommandContext context) {
        Table table = table(statement.table(), context);
        List<Integer> positions = positions(table);
        List<Listing> listings = listings(table, context);
        if (statement.noScan()) {
            listings.forEach(listing -> readFooters(table, listing, context));
            return Result.NONE;
        }
        Survey survey = survey(table, positions, listings, context);
        survey.run();
        try (Transaction transaction = context.catalog().begin(context.settings(), context.warnings())) {
            TableWrite write = transaction.write(table);
            for (Listing listing : listings) {
                String partition = listing.partition().name();
                Map<DataFile, byte[]> known = figures(table, listing, context);
                for (DataFile file : listing.files()) {
                    FileStatistics found = survey.figures(part(listing), file);
                    byte[] stored = known.get(file);
                    FileStatistics earlier = stored == null
                            ? null
                            : FileStatistics.fromBytes(stored).validIn(context.functions());
                    FileStatistics all = earlier == null ? found : extend(earlier, found);
                    write.record(
                            partition, file, all.gatheredIn(context.functions()).toBytes());
                }
                Sketches sketches = survey.sketches(partition);
                write.updateSketches(
                        partition, old -> Sketches.fromBytes(old).with(sketches).toBytes());
            }
            transaction.commit();
        }
        return Result.NONE;
    }

    @Override
    public List<PlannedQuery> explain(CommandContext context) {
        Table table = table(statement.table(), context);
        Survey survey = survey(table, positions(table), listings(table, context), context);
        return statement.noScan() ? List.of() : List.of(new PlannedQuery(survey.plan(), null));
    }

    static Table table(TableName name, CommandContext context) {
        Table table = context.table(name);
        if (table.isView()) {
            throw SkepException.invalid(name.position(), table.qualifiedName() + " is a view, which has no statistics");
        }
        return table;
    }

    private List<Integer> positions(Table table) {
        return statement.columns().isEmpty()
                ? IntStream.range(0, table.columns().size()).boxed().toList()
                : statement.columns().stream()
                        .map(name -> position(table, name))
                        .distinct()
                        .toList();
    }

    /** The place of a column that can have statistics. */
    static int position(Table table, Identifier name) {
        int position = ColumnLists.require(table.allColumns(), name, "in table '" + table.name() + "'");
        if (position >= table.columns().size()
                || table.columns().get(position).type().isNested()) {
            throw SkepException.invalid(
                    name.position(),
                    "'" + name.name() + "' is a " + (position >= table.columns().size() ? "partition" : "nested")
                            + " column, which has no statistics");
        }
        return position;
    }

    /** The partitions that a clause chooses. One that gives a value must find some. */
    static List<Partition> partitions(
            Table table, @Nullable PartitionSpec spec, Snapshot snapshot, CommandContext context) {
        List<Partition> partitions = PartitionSpecs.matching(table, spec, snapshot, context);
        if (spec != null && partitions.isEmpty() && spec.entries().stream().anyMatch(entry -> entry.value() != null)) {
            throw PartitionSpecs.notFound(table, spec);
        }
        return partitions;
    }

    private List<Listing> listings(Table table, CommandContext context) {
        if (statement.partition() != null && !statement.forColumns()) {
            PartitionSpecs.checkLeading(table, statement.partition());
        }
        try (Snapshot snapshot = context.catalog().snapshot()) {
            return snapshot.list(table, partitions(table, statement.partition(), snapshot, context));
        }
    }

    private static Survey survey(Table table, List<Integer> positions, List<Listing> listings, CommandContext context) {
        List<FileScan.Part> parts = listings.stream().map(AnalyzeCommand::part).toList();
        return new Survey(table.qualifiedName(), table.columns(), positions, parts, context);
    }

    private static FileScan.Part part(Listing listing) {
        return new FileScan.Part(listing.partition().name(), List.of(), listing.schema(), listing.files());
    }

    private static Map<DataFile, byte[]> figures(Table table, Listing listing, CommandContext context) {
        try (Snapshot snapshot = context.catalog().snapshot()) {
            return snapshot.figures(table, listing);
        }
    }

    private static FileStatistics extend(FileStatistics earlier, FileStatistics found) {
        Map<Integer, Range> columns = new HashMap<>(earlier.columns());
        columns.putAll(found.columns());
        return new FileStatistics(found.rows(), earlier.rawSize() < 0 ? found.rawSize() : earlier.rawSize(), columns)
                .withBucketing(earlier.bucketing());
    }

    private static void readFooters(Table table, Listing listing, CommandContext context) {
        Map<DataFile, byte[]> known = figures(table, listing, context);
        Map<DataFile, byte[]> found = new HashMap<>();
        Lookahead footers = new Lookahead(listing.files());
        for (int i = 0; i < listing.files().size(); i++) {
            DataFile file = listing.files().get(i);
            if (!known.containsKey(file)) {
                footers.reach(i);
                Formats.of(listing.schema().format())
                        .summarize(file, listing.schema(), context.functions().zone())
                        .ifPresent(footer -> found.put(
                                file,
                                FileStatistics.of(footer)
                                        .gatheredIn(context.functions())
                                        .toBytes()));
            }
        }
        try (Snapshot snapshot = context.catalog().snapshot()) {
            snapshot.record(table, listing, found);
        }
    }
}
