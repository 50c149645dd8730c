package dev.skep.function.string;

import static dev.skep.type.Primitive.BINARY;

import dev.skep.error.ErrorCode;
import dev.skep.error.SkepException;
import dev.skep.function.Binding;
import dev.skep.function.Invocation;
import dev.skep.function.Memo;
import dev.skep.function.Scalar;
import dev.skep.function.Slice;
import dev.skep.function.Sql;
import dev.skep.vector.BytesBuilder;
import dev.skep.vector.BytesVector;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.util.Locale;
import java.util.Set;

/** Text as the bytes of a character set, and back. */
final class CharacterSets {
    private CharacterSets() {}

    /** The character set that the second argument names. */
    static final class Named extends Memo<Charset> {
        Named(Invocation call) {
            super(call, 1);
        }

        @Override
        protected Charset compile(String name) {
            try {
                return Charset.forName(name);
            } catch (IllegalArgumentException e) {
                throw new SkepException(
                        ErrorCode.INVALID_VALUE,
                        "'" + name + "' is not a character set, such as UTF-8, UTF-16 or ISO-8859-1",
                        e);
            }
        }
    }

    @Scalar(
            name = "encode",
            doc = "The text's bytes in a character set.",
            example = "hex(encode('é', 'ISO-8859-1'))",
            gives = "E9")
    static Binding encode(Invocation call) {
        call.requireText(0, 1);
        return passingAscii(call);
    }

    @Scalar(name = "encode", returns = "binary")
    static void encode(Slice text, Slice charset, Named named, BytesBuilder out) {
        try {
            ByteBuffer bytes = named.of(charset)
                    .newEncoder()
                    .encode(CharBuffer.wrap(text.toString().toCharArray()));
            out.add(bytes.array(), bytes.arrayOffset(), bytes.arrayOffset() + bytes.limit());
        } catch (CharacterCodingException | UnsupportedOperationException e) {
            throw new SkepException(
                    ErrorCode.INVALID_VALUE, "encode: '" + text + "' cannot be written in " + charset, e);
        }
    }

    @Scalar(
            name = "decode",
            doc = "The text that the bytes spell in a character set.",
            example = "decode(unhex('E9'), 'ISO-8859-1')",
            gives = "é")
    static Binding decode(Invocation call) {
        return passingAscii(call);
    }

    @Scalar(name = "decode")
    static void decode(@Sql(BINARY) Slice bytes, Slice charset, Named named, BytesBuilder out) {
        try {
            out.add(named.of(charset)
                    .newDecoder()
                    .decode(ByteBuffer.wrap(bytes.data(), bytes.start(), bytes.length()))
                    .toString());
        } catch (CharacterCodingException e) {
            throw new SkepException(ErrorCode.INVALID_VALUE, "decode: the bytes are not valid " + charset, e);
        }
    }

    /** The commonest character sets spell ASCII as UTF-8 does, so a batch of it needs no work. */
    private static Binding passingAscii(Invocation call) {
        Binding general = call.overload();
        if (!(call.constant(1) instanceof String name
                && Set.of("UTF-8", "UTF8", "US-ASCII", "ISO-8859-1").contains(name.toUpperCase(Locale.ROOT)))) {
            return general;
        }
        return new Binding(
                general.parameters(),
                general.result(),
                (arguments, size) -> Utf8.isAscii((BytesVector) arguments[0])
                        ? arguments[0]
                        : general.kernel().apply(arguments, size));
    }
}
