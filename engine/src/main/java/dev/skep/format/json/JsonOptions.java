package dev.skep.format.json;

import dev.skep.error.SkepException;
import dev.skep.format.FileSchema;
import dev.skep.format.SerDe;
import dev.skep.format.row.TableProperties;
import dev.skep.format.row.TimestampPatterns;
import dev.skep.type.Field;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a table's SerDe and properties say about its JSON. */
final class JsonOptions {
    private static final String MAPPING = "mapping.";

    /** OpenX's SerDe puts the keys of maps in lower case, and takes a number for a time since 1970. */
    final boolean openX;

    final boolean inferred;
    final boolean base64;
    final boolean ignoreExtra;
    final boolean emptyLineIsNull;
    final boolean malformedIsNull;
    final @Nullable TimestampPatterns timestampPatterns;

    private final boolean dotsAreUnderscores;
    private final Map<String, String> memberByField = new HashMap<>();

    JsonOptions(FileSchema schema) {
        TableProperties properties = new TableProperties(schema);
        openX = SerDe.of(schema.format().serde()) == SerDe.OPENX_JSON;
        inferred = properties.flag(JsonInference.MARK, false);
        base64 = !properties.text("json.binary.format", "base64").equalsIgnoreCase("rawstring");
        ignoreExtra = properties.flag("text.ignore.extra.fields", true);
        emptyLineIsNull = properties.flag("text.null.empty.line", false);
        malformedIsNull = openX && properties.flag("ignore.malformed.json", false);
        dotsAreUnderscores = openX && properties.flag("dots.in.keys", false);
        String formats = openX ? properties.text("timestamp.formats", "iso8601") : properties.text("timestamp.formats");
        timestampPatterns = formats == null ? null : new TimestampPatterns(formats);
        if (openX && !properties.flag("case.insensitive", true)) {
            throw SkepException.notSupported("'case.insensitive'='false'");
        }
        properties.values().forEach((key, member) -> {
            if (openX && key.startsWith(MAPPING)) {
                memberByField.put(lower(key.substring(MAPPING.length())), lower(member));
            }
        });
    }

    /** The name of the member that holds a column, or a field of a struct. */
    String memberOf(Field field) {
        return memberByField.getOrDefault(lower(field.name()), lower(field.name()));
    }

    /** What is equal for two names that stand for the same member. */
    String comparable(String member) {
        if (inferred) {
            return columnFor(member);
        }
        return dotsAreUnderscores ? lower(member).replace('.', '_') : lower(member);
    }

    /** The name of an inferred column, which must be one that CREATE TABLE would take. */
    static String columnFor(String member) {
        return member.isEmpty() ? "_" : lower(member).replace('.', '_').replace(':', '_');
    }

    static String lower(String name) {
        return name.toLowerCase(Locale.ROOT);
    }
}
