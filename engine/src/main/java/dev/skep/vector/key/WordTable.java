package dev.skep.vector.key;

/** Numbers distinct rows of longs, which are given by column. */
sealed interface WordTable permits OneWordTable, ManyWordTable {
    void insert(long[][] columns, int size, int[] ids);

    void find(long[][] columns, int size, int[] ids);

    int size();

    long[] column(int column, int from, int to);

    long bytes();

    /**
     * A hash whose top bits choose a slot. It is not the hash that partitions rows, or the keys of one partition would
     * crowd into one stretch of the table.
     */
    static long scatter(long word) {
        return (word ^ word >>> 32) * 0xD6E8FEB86659FD93L;
    }

    /** A small table stays sparse, as a collision there costs a mispredicted branch and space costs nothing. */
    static boolean isCrowded(int entries, int slots) {
        return entries > (slots < 1 << 14 ? slots >> 3 : slots >> 1);
    }
}
