package dev.skep.format.orc.read;

/** The numbers of one entry of a row index, which a column's streams take in turn. */
final class Positions {
    private final long[] numbers;
    private int next;

    Positions(long[] numbers) {
        this.numbers = numbers;
    }

    long next() {
        return numbers[next++];
    }
}
