package dev.skep.function;

import dev.skep.type.Type;
import java.io.Serializable;
import java.util.List;

/**
 * The overload that a call has resolved to. The caller casts each argument to its parameter's type.
 *
 * @param name the function's first name, whichever alias was written
 */
public record Signature(String name, List<Type> parameters, Type result, boolean deterministic)
        implements Serializable {}
