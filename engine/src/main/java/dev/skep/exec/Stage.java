package dev.skep.exec;

import dev.skep.vector.Batch;

/** An operator in the middle of a pipeline. It hands everything but the rows straight on. */
public abstract class Stage implements Operator {
    protected final Operator next;

    protected Stage(Operator next) {
        this.next = next;
    }

    @Override
    public void begin(Morsel morsel) {
        next.begin(morsel);
    }

    @Override
    public void end() {
        next.end();
    }

    @Override
    public boolean isSatisfied() {
        return next.isSatisfied();
    }

    @Override
    public void finish() {
        next.finish();
    }

    /** Hands on the given columns, in that order. */
    public static Stage projecting(int[] columns, Operator next) {
        return new Stage(next) {
            @Override
            public void accept(Batch batch) {
                next.accept(batch.project(columns));
            }
        };
    }
}
