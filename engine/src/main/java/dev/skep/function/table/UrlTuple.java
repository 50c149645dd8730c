package dev.skep.function.table;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.skep.function.Slice;
import dev.skep.function.url.Url;
import dev.skep.vector.Bytes;
import dev.skep.vector.BytesBuilder;

/** Some parts of a URL. */
final class UrlTuple extends Tuple {
    private static final byte[] QUERY_KEY = "QUERY:".getBytes(UTF_8);

    private final Url url = new Url();

    @Override
    boolean read(byte[] data, int start, int end) {
        return url.read(data, start, end);
    }

    @Override
    void addPart(Slice part, BytesBuilder out) {
        int key = part.start() + QUERY_KEY.length;
        if (key < part.end() && Bytes.equal(part.data(), part.start(), key, QUERY_KEY, 0, QUERY_KEY.length)) {
            url.addParameter(part.moveTo(key, part.end()), out);
        } else {
            url.addPart(part, out);
        }
    }
}
