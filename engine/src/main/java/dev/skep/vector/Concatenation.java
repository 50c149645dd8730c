package dev.skep.vector;

import java.util.Arrays;
import java.util.List;

/** Puts vectors of one type end to end. */
public final class Concatenation {
    private Concatenation() {}

    /** One copy of at least one vector, with its arrays made once at their full size. */
    public static FlatVector of(List<FlatVector> pieces) {
        int size = 0;
        long textBytes = 0;
        for (FlatVector piece : pieces) {
            size = Math.addExact(size, piece.size);
            if (piece instanceof BytesVector strings) {
                for (int row = 0; row < strings.size; row++) {
                    textBytes += strings.length(row);
                }
            }
        }
        VectorBuilder builder = pieces.getFirst() instanceof BytesVector
                ? new BytesBuilder(size, VectorBuilder.grown(0, textBytes))
                : VectorBuilder.like(pieces.getFirst(), size);
        pieces.forEach(builder::addAll);
        return builder.build();
    }

    /** The rows of at least one batch. */
    public static Batch ofBatches(List<Batch> pieces) {
        Vector[] columns = new Vector[pieces.getFirst().width()];
        Arrays.setAll(
                columns,
                column -> of(pieces.stream()
                        .map(piece -> piece.column(column).flat())
                        .toList()));
        return Batch.of(pieces.stream().mapToInt(Batch::size).sum(), columns);
    }
}
