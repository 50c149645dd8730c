package dev.skep.function;

import java.util.List;

final class FunctionReference {
    static List<Description> all() {
        return List.of();
    }
}
