package dev.skep.function;

/** Where a function may be called. */
public enum FunctionKind {
    SCALAR,
    AGGREGATE,
    WINDOW,
    TABLE
}
