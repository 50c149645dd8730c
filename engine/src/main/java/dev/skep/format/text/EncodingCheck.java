package dev.skep.format.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.skep.error.Warnings;
import dev.skep.format.ReadRequest;
import dev.skep.format.row.Place;
import dev.skep.format.row.TableProperties;
import dev.skep.type.Primitive;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.util.List;
import java.util.function.IntFunction;

/** Warns of text that is not UTF-8. It looks only at the start of a split, so that clean files pay next to nothing. */
final class EncodingCheck {
    private static final int CHECKED_BYTES = 16 << 10;
    private static final List<String> DELIMITERS =
            List.of("field.delim", "collection.delim", "mapkey.delim", "line.delim", "escape.delim");

    private final Warnings warnings;
    private final boolean applies;

    EncodingCheck(ReadRequest request) {
        warnings = request.warnings();
        TableProperties properties = new TableProperties(request.schema());
        boolean readsText = false;
        for (int column : request.columns()) {
            readsText |= request.schema().columns().get(column).type().isText();
        }
        boolean holdsBytes = false;
        for (var column : request.schema().columns()) {
            holdsBytes |= column.type() == Primitive.BINARY;
        }
        for (String key : DELIMITERS) {
            holdsBytes |= properties.delimiter(key, (byte) 0) < 0;
        }
        applies = readsText && !holdsBytes;
    }

    /** {@code places} finds a line by the number of lines before it in the block. */
    void check(byte[] block, int from, int to, IntFunction<Place> places) {
        if (!applies) {
            return;
        }
        ByteBuffer bytes = ByteBuffer.wrap(block, from, Math.min(to - from, CHECKED_BYTES));
        if (!UTF_8.newDecoder()
                .decode(bytes, CharBuffer.allocate(bytes.remaining()), false)
                .isError()) {
            return;
        }
        int lines = 0;
        for (int at = from; at < bytes.position(); at++) {
            lines += block[at] == '\n' ? 1 : 0;
        }
        boolean wide = false;
        for (int at = from; at < bytes.limit(); at++) {
            wide |= block[at] == 0;
        }
        Place place = places.apply(lines);
        String likely = wide ? "UTF-16" : "windows-1252";
        warnings.addFirst(
                EncodingCheck.class,
                () -> "the text at " + (warnings.areShown() ? place.describe().get() : "")
                        + " is not UTF-8, so some characters are misread. Name the file's encoding, as with"
                        + " 'serialization.encoding'='" + likely + "'");
    }
}
