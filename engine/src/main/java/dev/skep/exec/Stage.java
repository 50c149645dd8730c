package dev.skep.exec;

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
}
