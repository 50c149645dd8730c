package dev.skep.function.aggregate;

/**
 * Runs of rows to be aggregated, each from its start up to its end. Neither the starts nor the ends ever descend.
 */
public record Frames(int count, int[] starts, int[] ends) {
    /** How many rows there are in all the frames together. */
    public long totalWidth() {
        long total = 0;
        for (int i = 0; i < count; i++) {
            total += ends[i] - starts[i];
        }
        return total;
    }
}
