package dev.skep.optimize.scan;

import dev.skep.catalog.Table;
import dev.skep.config.EngineSettings;
import dev.skep.expr.Column;
import dev.skep.expr.Domains;
import dev.skep.filter.Domain;
import dev.skep.format.FileSummary.Range;
import dev.skep.function.hash.BucketHash;
import dev.skep.optimize.rule.Rule;
import dev.skep.plan.FileScan;
import dev.skep.plan.Plan;
import dev.skep.plan.Sample;
import dev.skep.plan.ScanColumn;
import dev.skep.stats.FileStatistics;
import dev.skep.storage.DataFile;
import dev.skep.type.Field;
import dev.skep.type.Layout;
import dev.skep.type.Type;
import dev.skep.vector.Batch;
import dev.skep.vector.Boxing;
import dev.skep.vector.Rows;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A scan leaves out the files whose manifest shows that no row can pass its filter: by a column's bounds, or by the
 * bucket, if Skep itself chose the file's rows. A file's name alone is never trusted.
 */
public record SkipFiles(ScanPlanner scans) implements Rule {
    private static final int MAX_KEYS = 10_000;

    @Override
    public Plan apply(Plan plan) {
        if (!(plan instanceof FileScan scan && scan.sample() instanceof Sample.Everything && scan.fileCount() > 1)) {
            return plan;
        }
        ScannedFiles files = scans.filesOf(scan);
        Table table = files.table();
        Map<Integer, Domain> domains = domains(scan);
        if (table == null || domains.isEmpty() || files.unread() != null) {
            return plan;
        }
        BitSet buckets = buckets(table, domains);
        boolean byBounds = scans.context().settings().get(EngineSettings.ANSWER_FROM_STATISTICS);
        List<List<DataFile>> kept = new ArrayList<>();
        int count = 0;
        for (FileScan.Part part : scan.parts()) {
            Map<DataFile, FileStatistics> figures = files.figures(kept.size());
            kept.add(part.files().stream()
                    .filter(file -> {
                        FileStatistics known = figures.get(file);
                        return known == null
                                || (inBuckets(file, known, table, buckets) && (!byBounds || overlaps(known, domains)));
                    })
                    .toList());
            count += kept.getLast().size();
        }
        return count == scan.fileCount() ? plan : scans.narrow(scan, kept, ScannedFiles.Unread.SKIPPED);
    }

    /** By position in the table. */
    private static Map<Integer, Domain> domains(FileScan scan) {
        Map<Column, Domain> byColumn = Domains.of(scan.filter());
        Map<Integer, Domain> domains = new HashMap<>();
        for (ScanColumn column : scan.columns()) {
            Domain domain = byColumn.get(column.column());
            if (domain != null && column.origin() == ScanColumn.Origin.DATA) {
                domains.put(column.index(), domain);
            }
        }
        return domains;
    }

    private static boolean overlaps(FileStatistics file, Map<Integer, Domain> domains) {
        return domains.entrySet().stream()
                .allMatch(entry -> !(file.columns().get(entry.getKey()) instanceof Range(var nulls, var min, var max))
                        || entry.getValue().overlaps(min, max, nulls > 0, nulls < file.rows()));
    }

    private static boolean inBuckets(DataFile file, FileStatistics known, Table table, @Nullable BitSet buckets) {
        int number = BucketFiles.verifiedNumber(file, known, table);
        return buckets == null || number < 0 || buckets.get(number);
    }

    /** The buckets of the keys that can pass; null if they cannot be listed. */
    private static @Nullable BitSet buckets(Table table, Map<Integer, Domain> domains) {
        if (!table.bucketing().isBucketed()) {
            return null;
        }
        List<String> names = table.columns().stream().map(Field::name).toList();
        List<Type> types = new ArrayList<>();
        List<List<@Nullable Object>> keys = List.of(List.of());
        for (String name : table.bucketing().columns()) {
            Domain domain = domains.get(names.indexOf(name));
            if (domain == null
                    || domain.values() == null
                    || (long) keys.size() * domain.values().size() > MAX_KEYS) {
                return null;
            }
            types.add(table.columns().get(names.indexOf(name)).type());
            if (types.getLast().layout() == Layout.DOUBLE) {
                // The two zeros are equal, and hash differently.
                return null;
            }
            List<@Nullable Object> values = new ArrayList<>(domain.values());
            if (domain.nullPasses()) {
                values.add(null);
            }
            keys = extend(keys, values);
        }
        Batch batch = Boxing.batch(types, keys);
        BitSet buckets = new BitSet();
        for (int hash : BucketHash.of(
                table.bucketingVersion(), types, batch.flatColumns(Rows.range(0, types.size())), keys.size())) {
            buckets.set((hash & Integer.MAX_VALUE) % table.bucketing().count());
        }
        return buckets;
    }

    private static List<List<@Nullable Object>> extend(
            List<List<@Nullable Object>> keys, List<@Nullable Object> values) {
        List<List<@Nullable Object>> longer = new ArrayList<>();
        for (List<@Nullable Object> key : keys) {
            for (Object value : values) {
                longer.add(new ArrayList<>(key));
                longer.getLast().add(value);
            }
        }
        return longer;
    }
}
