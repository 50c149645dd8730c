package dev.skep.function;

import org.jspecify.annotations.Nullable;

final class FunctionIndex {
    static @Nullable FunctionKind kind(String name) {
        return null;
    }

    static @Nullable Definition scalar(String name) {
        return null;
    }
}
