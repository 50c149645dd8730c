package dev.skep.syntax.tree;

import dev.skep.type.Type;
import org.jspecify.annotations.Nullable;

/** A column being declared. Constraints written on it are listed with those of its statement. */
public record ColumnDefinition(
        Identifier name, Type type, @Nullable String comment) {}
