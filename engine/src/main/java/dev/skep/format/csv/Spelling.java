package dev.skep.format.csv;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.skep.format.row.TableProperties;
import dev.skep.format.row.TimestampPatterns;
import dev.skep.type.Primitive;
import dev.skep.type.Type;
import dev.skep.vector.BytesBuilder;
import dev.skep.vector.BytesVector;
import dev.skep.vector.text.DateText;
import dev.skep.vector.text.Digits;
import dev.skep.vector.text.TimestampText;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.List;

/**
 * How the numbers, dates or timestamps of a typed CSV table are spelt, and their respelling in Hive's way. Blanks around
 * a value never count.
 *
 * @param grouping the character between groups of three digits, or zero
 */
record Spelling(byte point, byte grouping, List<DateTimeFormatter> patterns, boolean withTime) {
    static final String DECIMAL_POINT = "skep.csv.decimal.point";
    static final String TRIM = "skep.csv.trim";
    static final String GROUPING = "skep.csv.thousands.separator";
    static final String DATE_FORMATS = "skep.csv.date.formats";
    static final String TIMESTAMP_FORMATS = "timestamp.formats";

    static Spelling of(Type type, TableProperties properties) {
        if (type.isNumeric()) {
            return new Spelling(
                    properties.delimiter(DECIMAL_POINT, (byte) '.'),
                    properties.delimiter(GROUPING, (byte) 0),
                    List.of(),
                    false);
        }
        boolean withTime = type == Primitive.TIMESTAMP;
        String formats = type == Primitive.DATE || withTime
                ? properties.text(withTime ? TIMESTAMP_FORMATS : DATE_FORMATS, "")
                : "";
        return new Spelling(
                (byte) '.',
                (byte) 0,
                formats.isEmpty() ? List.of() : new TimestampPatterns(formats).patterns(),
                withTime);
    }

    /** Changes the bounds of {@code fields}, in which a missing one ends before it starts. */
    BytesVector toUsual(BytesVector fields) {
        byte[] data = fields.data();
        int[] starts = fields.starts();
        int[] ends = fields.ends();
        for (int i = 0; i < fields.size(); i++) {
            starts[i] = Digits.trimStart(data, starts[i], ends[i]);
            ends[i] = Digits.trimEnd(data, starts[i], ends[i]);
        }
        if (point == '.' && grouping == 0 && patterns.isEmpty()) {
            return fields;
        }
        BytesBuilder out = new BytesBuilder(fields.size());
        for (int i = 0; i < fields.size(); i++) {
            if (ends[i] > starts[i]) {
                respell(data, starts[i], ends[i], out);
            }
            out.finish();
        }
        return out.build();
    }

    /** Writes a value in Hive's spelling, or else something that does not parse. */
    void respell(byte[] data, int from, int to, BytesBuilder out) {
        if (!patterns.isEmpty()) {
            respellTime(data, from, to, out);
            return;
        }
        int start = out.position();
        for (int at = from; at < to; at++) {
            if (data[at] == point) {
                out.write('.');
            } else if (data[at] == '.' && !separatesGroups(data, from, at, to)) {
                out.moveTo(start);
                out.write('\'');
                out.write(data, from, to);
                return;
            } else if (!separatesGroups(data, from, at, to)) {
                out.write(data[at]);
            }
        }
    }

    private boolean separatesGroups(byte[] data, int from, int at, int to) {
        int end = at + 1;
        while (data[at] == grouping && end < to && Character.isDigit(data[end])) {
            end++;
        }
        return end == at + 4 && at > from && Character.isDigit(data[at - 1]);
    }

    private void respellTime(byte[] data, int from, int to, BytesBuilder out) {
        Instant time = TimestampPatterns.parse(patterns, new String(data, from, to - from, UTF_8));
        if (time == null) {
            out.write(data, from, to);
        } else if (withTime) {
            TimestampText.print(time.getEpochSecond(), time.getNano(), out);
        } else {
            DateText.print(LocalDate.ofInstant(time, ZoneOffset.UTC).toEpochDay(), out);
        }
    }
}
