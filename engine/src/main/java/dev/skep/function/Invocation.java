package dev.skep.function;

import static dev.skep.type.Primitive.VOID;
import static java.util.Objects.requireNonNull;

import dev.skep.error.ErrorCode;
import dev.skep.error.SkepException;
import dev.skep.type.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** One call of a function, before any row is read. Arguments are numbered from 0. */
public final class Invocation {
    private final String name;
    private final @Nullable Definition definition;
    private final List<Argument> arguments;
    private final FunctionContext context;

    Invocation(Definition definition, List<Argument> arguments, FunctionContext context) {
        this(definition.name(), definition, arguments, context);
    }

    /** A call of an aggregate, window or table function, which has no overloads. */
    public static Invocation of(String name, List<Argument> arguments, FunctionContext context) {
        return new Invocation(name, null, arguments, context);
    }

    private Invocation(
            String name, @Nullable Definition definition, List<Argument> arguments, FunctionContext context) {
        this.name = name;
        this.definition = definition;
        this.arguments = arguments;
        this.context = context;
    }

    /** The function's first name. */
    public String name() {
        return name;
    }

    public FunctionContext context() {
        return context;
    }

    public List<Argument> arguments() {
        return arguments;
    }

    public int count() {
        return arguments.size();
    }

    public Type type(int index) {
        return arguments.get(index).type();
    }

    public List<Type> types() {
        List<Type> types = new ArrayList<>(arguments.size());
        for (Argument argument : arguments) {
            types.add(argument.type());
        }
        return types;
    }

    public boolean isConstant(int index) {
        return index < count() && arguments.get(index).isConstant();
    }

    /** The boxed value of an argument; null if it is NULL, not constant or not given. */
    public @Nullable Object constant(int index) {
        return index < count() ? arguments.get(index).value() : null;
    }

    /** The boxed value of an argument that has to be a constant. */
    public @Nullable Object requireConstant(int index) {
        if (!isConstant(index)) {
            throw SkepException.mismatch("argument " + (index + 1) + " of " + name + " must be a constant");
        }
        return constant(index);
    }

    /** The value of an argument that has to be a constant integer, and no less than {@code least}. */
    public int constantInt(int index, int least) {
        if (!type(index).isIntegral()) {
            throw mismatch(index, "an integer");
        }
        if (!(requireConstant(index) instanceof Long value) || value < least || value > Integer.MAX_VALUE) {
            throw new SkepException(
                    ErrorCode.INVALID_VALUE,
                    "argument " + (index + 1) + " of " + name + " must be from " + least + " to " + Integer.MAX_VALUE
                            + ", not " + constant(index));
        }
        return value.intValue();
    }

    /** Refuses the call unless it has from {@code least} to {@code most} arguments. */
    public void requireCount(int least, int most) {
        if (count() < least || count() > most) {
            String wanted = least == most
                    ? "" + least
                    : most == Integer.MAX_VALUE ? "at least " + least : least + " to " + most;
            throw SkepException.mismatch(name() + " takes " + wanted + (wanted.equals("1") ? " argument" : " arguments")
                    + ", not " + count());
        }
    }

    /** Refuses the call if an argument is an array, a map, a struct or a union. */
    public void requirePrimitives() {
        for (int i = 0; i < count(); i++) {
            if (type(i).isNested()) {
                throw mismatch(i, "of a primitive type");
            }
        }
    }

    /** Refuses the call if one of these arguments is given and is not text, although it might convert to text. */
    public void requireText(int... indexes) {
        for (int index : indexes) {
            if (index < count() && !type(index).isText() && type(index) != VOID) {
                throw mismatch(index, "a string");
            }
        }
    }

    /** Reads "argument 2 of f must be {@code expected}, not int". */
    public SkepException mismatch(int index, String expected) {
        return SkepException.mismatch(
                "argument " + (index + 1) + " of " + name() + " must be " + expected + ", not " + type(index));
    }

    /** Says that the function does not take arguments of these types, and what it does take. */
    public SkepException mismatch() {
        StringJoiner types = new StringJoiner(", ", "(", ")");
        for (Argument argument : arguments) {
            types.add(argument.type().toString());
        }
        Description description = requireNonNull(Functions.describe(name()));
        return SkepException.mismatch("'" + name() + "' does not take " + types + ". Usage: " + description.usage());
    }

    /** The overload on plain values that fits the arguments best. */
    public Binding overload() {
        return overload(types());
    }

    /** The overload on plain values that fits these types best. */
    public Binding overload(Type... types) {
        return overload(List.of(types));
    }

    public Binding overload(List<Type> types) {
        Overload best = requireNonNull(definition).choose(types);
        if (best == null) {
            throw mismatch();
        }
        return new Binding(
                best.parameters(types.size()),
                best.result(),
                definition.family().kernel(best.id(), this));
    }
}
