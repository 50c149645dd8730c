package dev.skep.function;

import dev.skep.type.Primitive;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** The SQL type of an argument whose Java type stands for another by default: {@code @Sql(DATE) long day}. */
@Retention(RetentionPolicy.SOURCE)
@Target(ElementType.PARAMETER)
public @interface Sql {
    Primitive value();
}
