package dev.skep.function.string;

import static dev.skep.type.Primitive.VOID;

import dev.skep.function.Binding;
import dev.skep.function.Invocation;

/** Many functions read a number or a date as its text. This binds those that, in Hive, do not. */
final class TextArguments {
    private TextArguments() {}

    /** The call's overload, if its first {@code count} arguments are text already. */
    static Binding only(Invocation call, int count) {
        for (int i = 0; i < Math.min(count, call.count()); i++) {
            require(call, i);
        }
        return call.overload();
    }

    static void require(Invocation call, int index) {
        if (!call.type(index).isText() && call.type(index) != VOID) {
            throw call.mismatch(index, "a string");
        }
    }
}
