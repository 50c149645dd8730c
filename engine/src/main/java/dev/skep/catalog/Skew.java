package dev.skep.catalog;

import java.io.Serializable;
import java.util.List;

/**
 * SKEWED BY: values that are declared to be frequent. It is recorded and shown, and does not change the layout.
 *
 * @param values each holds one value for each of the columns
 */
public record Skew(List<String> columns, List<List<String>> values, boolean storedAsDirectories)
        implements Serializable {
    public static final Skew NONE = new Skew(List.of(), List.of(), false);
}
