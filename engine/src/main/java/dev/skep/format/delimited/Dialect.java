package dev.skep.format.delimited;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.skep.config.FormatSettings;
import dev.skep.config.Settings;
import dev.skep.error.ErrorCode;
import dev.skep.error.SkepException;
import dev.skep.format.SerDe;
import dev.skep.format.StorageFormat;
import dev.skep.format.row.Separators;
import dev.skep.format.row.TableProperties;
import dev.skep.vector.Bytes;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The delimiters and spellings that a table's properties choose. */
public final class Dialect {
    /** The separators of nested values below the three that a table can name. */
    private static final byte[] DEEPER = {
        4, 5, 6, 7, 8, 11, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 28, 29, 30, 31
    };

    private static final int NAMED_LEVELS = 3;
    private static final int DEFAULT_LEVELS = 24;
    private static final int LEGACY_LEVELS = 8;

    final byte[] fieldDelimiter;
    final byte[] nullMarker;
    final boolean escaped;
    final byte escape;
    final boolean lastColumnTakesRest;
    final boolean base64;
    final boolean extendedBooleans;
    final String timestampFormats;
    private final byte[] separators;

    private final boolean hasNullMarker;

    public Dialect(StorageFormat format, Settings settings) {
        this(new TableProperties(format.properties()), SerDe.of(format.serde()) == SerDe.MULTI_DELIMIT, true, settings);
    }

    /** For fields that another SerDe has cut apart and unquoted, and in which perhaps nothing stands for NULL. */
    public static Dialect ofCutFields(@Nullable String nullMarker) {
        TableProperties properties =
                new TableProperties(Map.of("serialization.null.format", requireNonNullElse(nullMarker, "")));
        return new Dialect(properties, false, nullMarker != null, Settings.DEFAULTS);
    }

    private Dialect(TableProperties properties, boolean multiple, boolean hasNullMarker, Settings settings) {
        this.hasNullMarker = hasNullMarker;
        separators = separators(properties, multiple);
        fieldDelimiter = multiple ? properties.text("field.delim", "").getBytes(UTF_8) : new byte[] {separators[0]};
        if (fieldDelimiter.length == 0) {
            throw new SkepException(ErrorCode.INVALID_SETTING, "MultiDelimitSerDe needs the property 'field.delim'");
        }
        nullMarker = properties.text("serialization.null.format", "\\N").getBytes(UTF_8);
        escaped = properties.text("escape.delim") != null;
        escape = properties.delimiter("escape.delim", (byte) '\\');
        lastColumnTakesRest = properties.flag("serialization.last.column.takes.rest", false);
        base64 = properties.flag("hive.serialization.decode.binary.as.base64", true);
        extendedBooleans = settings.get(FormatSettings.EXTENDED_BOOLEANS);
        timestampFormats = properties.text("timestamp.formats", "");
    }

    private static byte[] separators(TableProperties properties, boolean multiple) {
        int levels = DEFAULT_LEVELS;
        if (properties.flag("hive.serialization.extend.additional.nesting.levels", false)) {
            levels = NAMED_LEVELS + DEEPER.length + 128;
        } else if (!properties.flag("hive.serialization.extend.nesting.levels", false)) {
            levels = LEGACY_LEVELS;
        }
        byte[] separators = new byte[levels];
        separators[0] = multiple
                ? 1
                : properties.delimiter("field.delim", properties.delimiter("serialization.format", (byte) 1));
        // Hive 2 and older stored the key misspelt.
        separators[1] = properties.delimiter("collection.delim", properties.delimiter("colelction.delim", (byte) 2));
        separators[2] = properties.delimiter("mapkey.delim", (byte) 3);
        for (int i = 0; i < levels - NAMED_LEVELS; i++) {
            separators[NAMED_LEVELS + i] = i < DEEPER.length ? DEEPER[i] : (byte) (Byte.MIN_VALUE + i - DEEPER.length);
        }
        return separators;
    }

    /** What lies between the parts of a value that is nested {@code level} deep; the row is level 0. */
    byte separator(int level) {
        if (level >= separators.length) {
            throw new SkepException(
                    ErrorCode.LIMIT_EXCEEDED,
                    "a type is nested more deeply than the " + separators.length
                            + " levels that this table's delimiters"
                            + " allow. Set 'hive.serialization.extend.additional.nesting.levels'='true'");
        }
        return separators[level];
    }

    int levels() {
        return separators.length;
    }

    boolean nullMayBeNumber() {
        for (byte b : nullMarker) {
            if (b >= '0' && b <= '9') {
                return true;
            }
        }
        return false;
    }

    boolean isNull(byte[] data, int from, int to) {
        return to - from == nullMarker.length
                && hasNullMarker
                && Bytes.equal(data, from, to, nullMarker, 0, nullMarker.length);
    }

    /** The position of the next separator that is not escaped, or {@code to}. */
    int next(byte[] data, int from, int to, byte separator) {
        int at = Separators.indexOf(data, from, to, separator);
        while (at < to && isEscaped(data, from, at)) {
            at = Separators.indexOf(data, at + 1, to, separator);
        }
        return at;
    }

    /** Whether an odd number of escapes lies between {@code from} and a position, right before the latter. */
    boolean isEscaped(byte[] data, int from, int position) {
        int at = position;
        while (escaped && at > from && data[at - 1] == escape) {
            at--;
        }
        return ((position - at) & 1) != 0;
    }
}
