package dev.skep.function;

import dev.skep.function.user.UserCall;
import dev.skep.type.Type;
import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The overload that a call has resolved to. The caller casts each argument to its parameter's type.
 *
 * @param name the function's first name, whichever alias was written
 * @param user null for a built-in function
 */
public record Signature(
        String name,
        List<Type> parameters,
        Type result,
        boolean deterministic,
        @Nullable UserCall user) implements Serializable {
    public Signature(String name, List<Type> parameters, Type result, boolean deterministic) {
        this(name, parameters, result, deterministic, null);
    }

    /** Deterministic and built in. Users' functions often remember the row before without saying so. */
    public boolean isPure() {
        return deterministic && user == null;
    }
}
