package dev.skep.exec.sort;

import dev.skep.vector.Batch;
import dev.skep.vector.BytesVector;
import dev.skep.vector.Concatenation;
import dev.skep.vector.Rows;
import dev.skep.vector.Vector;
import dev.skep.vector.key.KeySort;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Cuts sorted runs into stretches that follow one another, so that each can be merged by itself, on any thread. */
final class Merge implements SortedRows {
    private static final int ROWS_OF_EACH_RUN = 1 << 13;

    private final List<Run> runs = new ArrayList<>();
    private long wanted;

    Merge(List<List<Run>> runsOfThreads, long limit) {
        runsOfThreads.forEach(runs::addAll);
        wanted = limit;
    }

    /** The first {@code count} rows of sorted pieces, which have the key as their last column. */
    private record Pieces(List<Batch> pieces, int count) implements Stretch {
        @Override
        public Batch rows() {
            int width = pieces.getFirst().width() - 1;
            int[] columns = Rows.range(0, width);
            if (pieces.size() == 1) {
                return pieces.getFirst().slice(0, count).project(columns);
            }
            int size = pieces.stream().mapToInt(Batch::size).sum();
            Vector[] joined = new Vector[width + 1];
            Arrays.setAll(
                    joined,
                    column -> Concatenation.of(pieces.stream()
                            .map(piece -> piece.column(column).flat())
                            .toList()));
            int[] order = KeySort.order((BytesVector) joined[width]);
            return Batch.of(size, joined).project(columns).take(order, count);
        }
    }

    @Override
    public List<Stretch> next(int most) {
        List<Stretch> stretches = new ArrayList<>();
        while (stretches.size() < most && wanted > 0) {
            runs.removeIf(run -> !run.hasRows());
            if (runs.isEmpty()) {
                break;
            }
            stretches.add(nextStretch());
        }
        return stretches;
    }

    private Stretch nextStretch() {
        int leader = 0;
        byte[] bound = runs.getFirst().keyAhead(ROWS_OF_EACH_RUN);
        for (int i = 1; i < runs.size(); i++) {
            byte[] key = runs.get(i).keyAhead(ROWS_OF_EACH_RUN);
            if (Arrays.compareUnsigned(key, bound) < 0) {
                leader = i;
                bound = key;
            }
        }
        List<Batch> pieces = new ArrayList<>();
        long size = 0;
        for (int i = 0; i < runs.size(); i++) {
            // The leader may hold more rows with the bound's key, and those come before equal rows of later runs.
            Batch piece = runs.get(i).takeUpTo(bound, i <= leader, ROWS_OF_EACH_RUN);
            if (piece.size() > 0) {
                pieces.add(piece);
                size += piece.size();
            }
        }
        int count = (int) Math.min(size, wanted);
        wanted -= count;
        return new Pieces(pieces, count);
    }
}
