package dev.skep.optimize.scan;

import dev.skep.catalog.Listing;
import dev.skep.catalog.Table;
import dev.skep.plan.Sample;
import dev.skep.stats.FileStatistics;
import dev.skep.storage.DataFile;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Tells which files of a bucketed partition hold which buckets. */
final class BucketFiles {
    private static final Pattern NAME = Pattern.compile("(?:bucket_)?(\\d{1,9})(?:_.*)?");

    private BucketFiles() {}

    /** The files that can hold rows of the sample. */
    static Listing sample(Listing listing, Sample.Buckets sample) {
        int buckets = listing.partition().storage().bucketing().count();
        if (buckets <= 0 || (buckets % sample.count() != 0 && sample.count() % buckets != 0)) {
            return listing;
        }
        int period = Math.min(buckets, sample.count());
        return keep(listing, bucket -> bucket % period == (sample.number() - 1) % period);
    }

    /** The bucket that a file is named for, or -1. */
    static int number(DataFile file) {
        Matcher name = NAME.matcher(file.name());
        return name.matches() ? Integer.parseInt(name.group(1)) : -1;
    }

    /** The bucket of a file whose rows Skep itself chose by the table's present rule, or -1. */
    static int verifiedNumber(DataFile file, @Nullable FileStatistics known, Table table) {
        return known != null && known.bucketing().equals(table.bucketingRule()) ? number(file) : -1;
    }

    /** A file without a bucket's number in its name counts by its place among the files, as in Hive. */
    static Listing keep(Listing listing, IntPredicate wanted) {
        List<DataFile> kept = new ArrayList<>();
        for (int i = 0; i < listing.files().size(); i++) {
            DataFile file = listing.files().get(i);
            int number = number(file);
            if (wanted.test(number >= 0 ? number : i)) {
                kept.add(file);
            }
        }
        return new Listing(listing.partition(), listing.schema(), kept);
    }
}
