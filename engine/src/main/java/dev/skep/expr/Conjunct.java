package dev.skep.expr;

import dev.skep.vector.Batch;
import dev.skep.vector.RowMask;
import dev.skep.vector.ValueTest;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One of the tests of a {@link Selector}, and how it has fared so far. */
final class Conjunct {
    private static final int ROWS_TO_JUDGE = 1 << 14;
    private static final double USELESS_PASS_RATE = 0.75;

    /** How far a test may move, and whether it may be dropped. */
    enum Freedom {
        /** It may fail or be random, so it stays behind all that was written before it. */
        FIXED,
        MOVABLE,
        /** It only drops rows that would be dropped later anyway. */
        OPTIONAL
    }

    final Freedom freedom;

    /** For a row, in about the time that it takes to compare one. */
    private final double cost;

    private final Function<Batch, long[]> ofBatch;
    private final int column;
    private final @Nullable ValueTest ofValues;
    private long seen;
    private long passed;

    /** A test of whole rows. */
    Conjunct(Freedom freedom, double cost, Node truth) {
        this.freedom = freedom;
        this.cost = cost;
        ofBatch = batch -> RowMask.ofTruths(truth.evaluate(batch));
        column = -1;
        ofValues = null;
    }

    /** A test of one column. */
    Conjunct(Freedom freedom, double cost, int column, ValueTest test) {
        this.freedom = freedom;
        this.cost = cost;
        this.column = column;
        ofBatch = batch -> test.passing(batch.column(column));
        ofValues = test;
    }

    long[] passing(Batch batch) {
        return ofBatch.apply(batch);
    }

    /** See {@link Batch.Loader#test}. */
    long @Nullable [] passingInPlace(Batch batch, int left) {
        return ofValues == null ? null : batch.test(column, ofValues, left);
    }

    void count(int before, int after) {
        seen += before;
        passed += after;
    }

    private double passRate() {
        return seen == 0 ? 0.5 : passed / (double) seen;
    }

    boolean isUseless() {
        return freedom == Freedom.OPTIONAL && seen >= ROWS_TO_JUDGE && passRate() > USELESS_PASS_RATE;
    }

    /** What it costs to drop a row. The cheapest goes first. */
    double rank() {
        return freedom == Freedom.FIXED ? Double.POSITIVE_INFINITY : cost / (1.001 - passRate());
    }
}
