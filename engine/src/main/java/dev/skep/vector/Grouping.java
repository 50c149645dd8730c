package dev.skep.vector;

import java.util.Arrays;

/** Rows listed by a small number that each of them has: a counting sort. Rows with a negative number are left out. */
public final class Grouping {
    private final int[] firsts;
    private final int[] rows;

    private Grouping(int[] firsts, int[] rows) {
        this.firsts = firsts;
        this.rows = rows;
    }

    public static Grouping of(int[] numbers, int size, int groups) {
        int[] firsts = new int[groups + 2];
        for (int i = 0; i < size; i++) {
            if (numbers[i] >= 0) {
                firsts[numbers[i] + 2]++;
            }
        }
        for (int i = 2; i < firsts.length; i++) {
            firsts[i] += firsts[i - 1];
        }
        int[] rows = new int[firsts[groups + 1]];
        for (int i = 0; i < size; i++) {
            if (numbers[i] >= 0) {
                rows[firsts[numbers[i] + 1]++] = i;
            }
        }
        return new Grouping(firsts, rows);
    }

    /** Where a group begins in {@link #rows}; the next group's beginning is its end. */
    public int first(int group) {
        return firsts[group];
    }

    /** All rows, group by group and ascending within each. */
    public int[] rows() {
        return rows;
    }

    public int[] rowsOf(int group) {
        return Arrays.copyOfRange(rows, firsts[group], firsts[group + 1]);
    }
}
