package dev.skep.function;

import java.lang.annotation.ElementType;
import java.lang.annotation.Repeatable;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Names and describes a function that is resolved elsewhere: an aggregate, a window or table function, or a form such
 * as IF that the analyzer builds. The members are those of {@link Scalar}.
 */
@Retention(RetentionPolicy.SOURCE)
@Target({ElementType.TYPE, ElementType.METHOD, ElementType.FIELD})
@Repeatable(Builtin.Several.class)
public @interface Builtin {
    FunctionKind kind();

    String[] name();

    String usage();

    String doc();

    String example();

    String gives() default "";

    /** Holds repeated annotations. */
    @Retention(RetentionPolicy.SOURCE)
    @Target({ElementType.TYPE, ElementType.METHOD, ElementType.FIELD})
    @interface Several {
        Builtin[] value();
    }
}
