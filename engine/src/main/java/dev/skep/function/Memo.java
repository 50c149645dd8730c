package dev.skep.function;

import org.jspecify.annotations.Nullable;

/** State that is compiled from a string argument: once if that is constant, and else whenever it changes. */
public abstract class Memo<T> {
    private final boolean constant;
    private byte[] source = {};
    private @Nullable T compiled;

    protected Memo(Invocation call, int argument) {
        constant = call.isConstant(argument);
    }

    protected abstract T compile(String text);

    public final T of(Slice text) {
        T known = compiled;
        if (known == null || !(constant || text.holds(source))) {
            known = compile(text.toString());
            compiled = known;
            source = text.copy();
        }
        return known;
    }
}
