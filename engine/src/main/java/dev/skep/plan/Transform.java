package dev.skep.plan;

import dev.skep.expr.Column;
import dev.skep.format.StorageFormat;
import java.util.List;

/**
 * The rows that a script prints when it is fed the input's {@code arguments}.
 *
 * @param files the files added to the session, which the script finds in its working folder
 */
public record Transform(
        Plan input,
        List<Column> arguments,
        String command,
        List<String> files,
        StorageFormat toScript,
        StorageFormat fromScript,
        List<Column> output)
        implements Unary {
    /** What a script is fed by default: delimited text in which arrays, maps and structs are JSON. */
    public static final String DELIMITED_JSON = "org.apache.hadoop.hive.serde2.DelimitedJSONSerDe";

    @Override
    public Plan withInput(Plan newInput) {
        return new Transform(newInput, arguments, command, files, toScript, fromScript, output);
    }
}
