package dev.skep.function.hash;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.skep.error.ErrorCode;
import dev.skep.error.SkepException;
import dev.skep.vector.BytesBuilder;
import dev.skep.vector.BytesVector;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;

/** One message digest, printed in lower-case hexadecimal. One thread uses it. */
public final class Digest {
    private static final byte[] DIGITS = "0123456789abcdef".getBytes(UTF_8);

    private final MessageDigest digest;

    public Digest(String algorithm) {
        try {
            digest = MessageDigest.getInstance(algorithm);
        } catch (NoSuchAlgorithmException e) {
            throw new SkepException(ErrorCode.NOT_SUPPORTED, "this Java has no " + algorithm, e);
        }
    }

    public BytesVector ofEach(BytesVector values, int size) {
        BytesBuilder out = new BytesBuilder(size, Math.multiplyExact(size, 2 * digest.getDigestLength()));
        for (int row = 0; row < size; row++) {
            if (values.isNull(row)) {
                out.addNull();
            } else {
                add(values.data(), values.start(row), values.end(row), out);
            }
        }
        return out.build();
    }

    private void add(byte[] data, int start, int end, BytesBuilder out) {
        digest.update(data, start, end - start);
        byte[] hash = digest.digest();
        byte[] text = out.room(2L * hash.length);
        int at = out.position();
        for (byte next : hash) {
            text[at++] = DIGITS[next >> 4 & 15];
            text[at++] = DIGITS[next & 15];
        }
        out.moveTo(at);
        out.finish();
    }
}
