package dev.skep.format.row;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.skep.error.ErrorCode;
import dev.skep.error.SkepException;
import dev.skep.format.FileSchema;
import java.nio.charset.Charset;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads the SerDe and table properties of a format, refusing values that have no meaning. */
public record TableProperties(Map<String, String> values) {
    public TableProperties(FileSchema schema) {
        this(schema.format().properties());
    }

    public @Nullable String text(String key) {
        return values.get(key);
    }

    public String text(String key, String otherwise) {
        return values.getOrDefault(key, otherwise);
    }

    public boolean flag(String key, boolean otherwise) {
        String text = values.get(key);
        return text == null ? otherwise : text.strip().equalsIgnoreCase("true");
    }

    /** A number that is not negative, and zero unless it is set. */
    public int count(String key) {
        String text = text(key, "0");
        try {
            return Math.max(0, Integer.parseInt(text.strip()));
        } catch (NumberFormatException e) {
            throw refuse(key, "a whole number");
        }
    }

    /** A delimiter as Hive takes it: the number of a byte, or else the first character. */
    public byte delimiter(String key, byte otherwise) {
        String text = text(key, "");
        if (text.isEmpty()) {
            return otherwise;
        }
        char first = text.charAt(0);
        try {
            return first == '-' || (first >= '0' && first <= '9') ? Byte.parseByte(text) : (byte) first;
        } catch (NumberFormatException e) {
            return (byte) first;
        }
    }

    /** The files' character set. */
    public Charset charset() {
        String name = text("serialization.encoding");
        try {
            return name == null ? UTF_8 : Charset.forName(name.strip());
        } catch (IllegalArgumentException e) {
            throw refuse("serialization.encoding", "the name of a character set");
        }
    }

    public SkepException refuse(String key, String expected) {
        return new SkepException(
                ErrorCode.INVALID_SETTING,
                "the property '" + key + "' takes " + expected + ", not '" + text(key) + "'");
    }
}
