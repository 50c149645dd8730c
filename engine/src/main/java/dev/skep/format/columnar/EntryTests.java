package dev.skep.format.columnar;

import dev.skep.vector.DictionaryVector;
import dev.skep.vector.FlatVector;
import dev.skep.vector.RowMask;
import dev.skep.vector.ValueTest;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Tests the rows of a group by the entries of their dictionaries, each of which is tested once. */
final class EntryTests {
    private static final int MIN_ROWS_PER_ENTRY = 4;

    /** For each entry of a column's dictionary, 1 if it passes a test. */
    @SuppressWarnings("ArrayRecordComponent")
    private record Verdicts(int column, ValueTest test, FlatVector dictionary, byte[] flags) {}

    private final long groupRows;
    private final List<Verdicts> known = new ArrayList<>();

    EntryTests(long groupRows) {
        this.groupRows = groupRows;
    }

    /** The rows that pass, as a {@link RowMask}; null if there are too many entries to gain by it. */
    long @Nullable [] passing(int column, ValueTest test, DictionaryVector rows) {
        if (rows.dictionary().size() > groupRows / MIN_ROWS_PER_ENTRY) {
            return null;
        }
        byte[] ofEntries = verdicts(column, test, rows.dictionary());
        int[] ids = rows.ids();
        int size = rows.size();
        byte[] flags = RowMask.flags(size);
        for (int i = 0; i < size; i++) {
            flags[i] = ofEntries[ids[i]];
        }
        return RowMask.of(flags, size, null);
    }

    @SuppressWarnings("ReferenceEquality") // Tests and dictionaries are known by their identity.
    private byte[] verdicts(int column, ValueTest test, FlatVector dictionary) {
        for (Verdicts earlier : known) {
            if (earlier.column == column && earlier.test == test && earlier.dictionary == dictionary) {
                return earlier.flags;
            }
        }
        known.removeIf(earlier -> earlier.column == column && earlier.test == test);
        byte[] flags = new byte[dictionary.size()];
        for (int entry : RowMask.rows(test.passing(dictionary))) {
            flags[entry] = 1;
        }
        known.add(new Verdicts(column, test, dictionary, flags));
        return flags;
    }
}
