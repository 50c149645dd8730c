package dev.skep.format.parquet.read;

import static java.util.Objects.requireNonNull;

import dev.skep.format.columnar.ColumnarFile;
import dev.skep.type.Type;
import dev.skep.vector.DictionaryVector;
import dev.skep.vector.Vector;
import dev.skep.vector.VectorBuilder;
import org.jspecify.annotations.Nullable;

/** Reads a column that is not nested. Pages in which no row is wanted are neither read nor decompressed. */
final class FlatReader implements ColumnarFile.ColumnReader {
    private static final int SKIP_ROWS = 2048;

    private final Pages pages;
    private final int definition;
    private final Type type;
    private boolean[] nulls = new boolean[0];
    private long row;
    /** The rows that remain in the current page. */
    private int left;

    FlatReader(Pages pages, Shape.Leaf leaf, Type type) {
        this.pages = pages;
        this.definition = leaf.definition();
        this.type = type;
    }

    @Override
    public Vector read(long firstRow, int count) {
        skip(firstRow - row);
        row = firstRow + count;
        return count <= left ? readInPage(count) : readAcrossPages(count);
    }

    @Override
    public @Nullable Vector peek(long firstRow, int count, int[] rows, int chosen) {
        skip(firstRow - row);
        row = firstRow;
        return count <= left && pages.definitions().isInRunOf(definition, count) ? pages.peek(rows, chosen) : null;
    }

    /** Leaves the reader in the page that has the next row. */
    private void skip(long rows) {
        int inPage = (int) rows;
        if (rows >= left) {
            inPage = pages.advance(rows - left);
            left = pages.entries();
        }
        for (int step; inPage > 0; inPage -= step) {
            step = Math.min(inPage, SKIP_ROWS);
            pages.skipValues(readNulls(step));
        }
    }

    private Vector readInPage(int count) {
        int present = readNulls(count);
        return pages.rows(present, present == count ? null : nulls, count);
    }

    /** Keeps the dictionary for as long as the pages do. */
    private Vector readAcrossPages(int count) {
        int[] ids = new int[count];
        DictionaryVector encoded = null;
        VectorBuilder flat = null;
        for (int done = 0, step; done < count; done += step) {
            skip(0);
            step = Math.min(count - done, left);
            Vector piece = readInPage(step);
            if (flat == null && piece instanceof DictionaryVector more) {
                System.arraycopy(more.ids(), 0, ids, done, step);
                encoded = new DictionaryVector(done + step, ids, more.dictionary());
                continue;
            }
            if (flat == null) {
                flat = VectorBuilder.of(type, count);
                if (encoded != null) {
                    flat.addAll(encoded);
                }
            }
            flat.addAll(piece);
        }
        return flat != null ? flat.build() : requireNonNull(encoded);
    }

    /** Marks the next rows that are NULL, if any is, and answers how many are not. */
    private int readNulls(int count) {
        left -= count;
        if (pages.definitions().skipRunOf(definition, count)) {
            return count;
        }
        if (nulls.length < count) {
            nulls = new boolean[count];
        }
        return pages.definitions().readClear(nulls, count);
    }
}
