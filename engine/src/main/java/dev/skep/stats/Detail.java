package dev.skep.stats;

/** How much room the summary of a column gets. */
public enum Detail {
    /** About 5 KB: distinct counts within 1.6%. */
    FULL(4096, 4096, 32),
    /** About 400 bytes, for statements that write thousands of partitions: distinct counts within 6.5%. */
    BRIEF(256, 32, 4);

    final int registers;
    final int sampleSize;
    final int points;

    Detail(int registers, int sampleSize, int points) {
        this.registers = registers;
        this.sampleSize = sampleSize;
        this.points = points;
    }
}
