package dev.skep.format.parquet.read;

import dev.skep.format.columnar.Corruption;
import dev.skep.type.Type;
import dev.skep.vector.FlatVector;
import dev.skep.vector.VectorBuilder;
import java.util.Arrays;

/** Reads the levels and values of one leaf of a nested column, for whole rows at a time. */
final class LeafReader {
    private final Pages pages;
    private final Shape.Leaf leaf;
    private final Type type;
    private long entriesAhead;
    private int[] pageRepetitions = new int[0];
    private int inPage;
    private int pageSize;
    private int[] repetitions = new int[0];
    private int[] definitions = new int[0];
    private int count;

    LeafReader(Pages pages, Shape.Leaf leaf, Type type, long entries) {
        this.pages = pages;
        this.leaf = leaf;
        this.type = type;
        this.entriesAhead = entries;
    }

    /** Reads the levels of the next rows, and answers their values that are not NULL. Good until the next call. */
    FlatVector read(int rows) {
        VectorBuilder earlier = VectorBuilder.of(type, 0);
        FlatVector values = null;
        count = 0;
        int begun = 0;
        // A row may go on in the next page, so it has ended only when another begins.
        while (inPage < pageSize || nextPage()) {
            int end = inPage;
            while (end < pageSize && (pageRepetitions[end] != 0 || begun < rows)) {
                begun += pageRepetitions[end++] == 0 ? 1 : 0;
            }
            int present = take(end - inPage);
            values = present > 0 ? pages.rows(present, null, present).flat() : null;
            if (values != null && (end == pageSize || earlier.size() > 0)) {
                earlier.addAll(values);
                values = null;
            }
            if (end < pageSize) {
                break;
            }
        }
        Corruption.unless(begun == rows && repetitions[0] == 0, "a column has fewer rows than its row group");
        return values != null ? values : earlier.build();
    }

    private boolean nextPage() {
        if (entriesAhead <= 0) {
            return false;
        }
        pages.advance(0);
        inPage = 0;
        pageSize = Corruption.checkCount(pages.entries(), "a page");
        entriesAhead -= pageSize;
        if (pageRepetitions.length < pageSize + HybridRuns.SPARE) {
            pageRepetitions = new int[pageSize + HybridRuns.SPARE];
        }
        pages.repetitions().read(pageRepetitions, 0, pageSize);
        return true;
    }

    /** Reads the levels of some entries of the page, and answers how many have a value. */
    private int take(int entries) {
        int needed = Corruption.checkCount((long) count + entries, "a batch of lists") + HybridRuns.SPARE;
        if (definitions.length < needed) {
            definitions = Arrays.copyOf(definitions, 2 * needed);
            repetitions = Arrays.copyOf(repetitions, 2 * needed);
        }
        System.arraycopy(pageRepetitions, inPage, repetitions, count, entries);
        pages.definitions().read(definitions, count, entries);
        int present = 0;
        for (int i = count; i < count + entries; i++) {
            present += definitions[i] >= leaf.definition() ? 1 : 0;
        }
        inPage += entries;
        count += entries;
        return present;
    }

    /** The number of levels that the last rows had. */
    int count() {
        return count;
    }

    int[] repetitions() {
        return repetitions;
    }

    int[] definitions() {
        return definitions;
    }
}
