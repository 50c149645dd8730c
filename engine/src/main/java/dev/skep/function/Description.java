package dev.skep.function;

import java.util.List;

/**
 * What DESCRIBE FUNCTION and the reference page say of a function.
 *
 * @param names the first name, then the aliases
 * @param family the class that declares it
 * @param example an expression, or a whole query that begins with SELECT
 * @param gives the example's rows as the command line prints them; empty if they vary
 */
public record Description(
        List<String> names, FunctionKind kind, String family, String usage, String doc, String example, String gives) {
    public String name() {
        return names.getFirst();
    }

    /** The example as a statement. */
    public String query() {
        return example.startsWith("SELECT ") ? example : "SELECT " + example;
    }

    /** The line that DESCRIBE FUNCTION prints. */
    public String summary() {
        return usage + " - " + doc;
    }
}
