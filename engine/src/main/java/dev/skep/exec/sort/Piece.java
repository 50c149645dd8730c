package dev.skep.exec.sort;

import dev.skep.exec.spill.Chunk;
import java.util.ArrayList;
import java.util.List;

/** Rows of a sort that all come after those of the piece before. Their chunks are in the order of the input.
 *
 * @param wanted how many of the first rows in the order are handed on
 * @param tied whether all have one key, and so are in order already
 */
record Piece(List<Chunk> chunks, long rows, long bytes, long wanted, boolean tied) {
    static Piece of(List<Chunk> chunks, long limit, boolean tied) {
        long rows = Chunk.totalRows(chunks);
        return new Piece(chunks, rows, Chunk.totalBytes(chunks), Math.clamp(limit, 0, rows), tied);
    }

    /** The chunks in groups that follow one another, each but the last of at least so many bytes. */
    List<List<Chunk>> groups(long groupBytes) {
        List<List<Chunk>> groups = new ArrayList<>();
        long held = 0;
        for (int from = 0, to = 1; to <= chunks.size(); to++) {
            held += chunks.get(to - 1).bytes();
            if (held >= groupBytes || to == chunks.size()) {
                groups.add(chunks.subList(from, to));
                from = to;
                held = 0;
            }
        }
        return groups;
    }
}
