package dev.skep.function;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Declares a scalar function on a static method that is not private. All methods of one name are in one class, and one
 * of them carries the aliases and the description.
 *
 * <p><b>A method on plain values</b> is one overload. Its vector loop is written at build time, and gives NULL, without
 * calling the method, for a row in which an argument is NULL. Its parameters are:
 *
 * <ul>
 *   <li>arguments: {@code boolean}, {@code byte}, {@code short}, {@code int}, {@code long}, {@code float} and
 *       {@code double}; {@link Slice} for a string; {@link Moment} for a timestamp; {@code String} where speed does not
 *       matter. {@link Sql} names another type that is held the same way. The last may be {@code Slice...};
 *   <li>at most one builder, to which a void method adds exactly one value, or NULL;
 *   <li>the {@link FunctionContext};
 *   <li>state: any other class, made once for each kernel by its constructor, which takes an {@link Invocation} or
 *       nothing. It hears of each split if it is a {@link SplitListener}.
 * </ul>
 *
 * <p>It returns a primitive, a {@code String} (null for NULL), or its first {@code Slice}, narrowed. A method that takes
 * and returns only primitives must not throw: it also runs on NULL rows, so that its loop has no branch.
 *
 * <p><b>A method from {@link Invocation} to {@link Binding}</b> works out the types itself and supplies a kernel on
 * vectors, or picks one of the name's overloads. It runs when the call is resolved, and again for each kernel, then with
 * the parameters that it chose as the arguments' types.
 */
@Retention(RetentionPolicy.SOURCE)
@Target(ElementType.METHOD)
public @interface Scalar {
    /** The name, then its aliases. */
    String[] name();

    /** How a call is written; by default, taken from the overloads' parameters. */
    String usage() default "";

    String doc() default "";

    /** An expression, or a whole query that begins with SELECT. It runs as a test. */
    String example() default "";

    /** What the example prints; empty if that varies. */
    String gives() default "";

    /** The result's type, where the Java type does not tell it: "date", "binary", "array&lt;string&gt;". */
    String returns() default "";

    boolean deterministic() default true;

    /** Whether this overload takes every argument that CAST can convert, and not just those converted implicitly. */
    boolean lenient() default false;
}
