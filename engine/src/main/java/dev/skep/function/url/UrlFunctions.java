package dev.skep.function.url;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.skep.function.Scalar;
import dev.skep.function.Slice;
import dev.skep.vector.BytesBuilder;

/** The scalar functions on URLs. */
final class UrlFunctions {
    private static final byte[] QUERY = "QUERY".getBytes(UTF_8);

    private UrlFunctions() {}

    @Scalar(
            name = "parse_url",
            usage = "parse_url(url, part), parse_url(url, 'QUERY', key)",
            doc = "A URL's HOST, PATH, QUERY, REF, PROTOCOL, AUTHORITY, FILE or USERINFO, or one value of its query.",
            example = "parse_url('http://example.com/a?k=1#top', 'QUERY', 'k')",
            gives = "1")
    static void part(Slice text, Slice part, Url url, BytesBuilder out) {
        if (url.read(text.data(), text.start(), text.end())) {
            url.addPart(part, out);
        } else {
            out.addNull();
        }
    }

    @Scalar(name = "parse_url")
    static void parameter(Slice text, Slice part, Slice key, Url url, BytesBuilder out) {
        if (part.holds(QUERY) && url.read(text.data(), text.start(), text.end())) {
            url.addParameter(key, out);
        } else {
            out.addNull();
        }
    }
}
