package dev.skep.function.hash;

import static dev.skep.type.Primitive.BINARY;
import static dev.skep.type.Primitive.STRING;

import dev.skep.function.Binding;
import dev.skep.function.Invocation;
import dev.skep.function.Scalar;
import dev.skep.function.Slice;
import dev.skep.type.Coercions;
import dev.skep.type.Layout;
import dev.skep.type.Type;
import dev.skep.vector.BytesVector;
import java.util.List;
import java.util.Set;
import java.util.zip.CRC32;

/** Checksums and message digests of strings and binary values. */
final class Digests {
    private static final Set<Integer> SHA_BITS = Set.of(1, 224, 256, 384, 512);

    private Digests() {}

    @Scalar(
            name = "crc32",
            usage = "crc32(data)",
            doc = "The CRC-32 checksum.",
            example = "crc32('ABC')",
            gives = "2743272264")
    static Binding checksum(Invocation call) {
        return call.overload(STRING).taking(data(call));
    }

    @Scalar(name = "crc32")
    static long checksum(Slice data, CRC32 crc) {
        crc.reset();
        crc.update(data.data(), data.start(), data.length());
        return crc.getValue();
    }

    @Scalar(
            name = "md5",
            usage = "md5(data)",
            doc = "The MD5 digest, in hexadecimal.",
            example = "md5('ABC')",
            gives = "902fbdd2b1df0c4f70b4a5d23525e932")
    static Binding md5(Invocation call) {
        return digest(data(call), "MD5");
    }

    @Scalar(
            name = {"sha1", "sha"},
            usage = "sha1(data)",
            doc = "The SHA-1 digest, in hexadecimal.",
            example = "sha1('ABC')",
            gives = "3c01bdbb26f358bab27f267924aa2c9a03fcfdb8")
    static Binding sha1(Invocation call) {
        return digest(data(call), "SHA-1");
    }

    @Scalar(
            name = "sha2",
            usage = "sha2(data, bits)",
            doc = "The SHA-2 digest of 224, 256 (or 0), 384 or 512 bits, in hexadecimal; else NULL.",
            example = "sha2('ABC', 224)",
            gives = "107c5072b799c4771f328304cfe1ebb375eb6ea7f35a3aa753836fad")
    static Binding sha2(Invocation call) {
        call.requireCount(2, 2);
        if (call.type(0).layout() != Layout.BYTES) {
            throw call.mismatch(0, "a string or binary");
        }
        if (!call.type(1).isIntegral()) {
            throw call.mismatch(1, "an integer");
        }
        int bits = call.requireConstant(1) instanceof Long given ? given.intValue() : -1;
        return bits == 0 || SHA_BITS.contains(bits)
                ? digest(call.types(), "SHA-" + (bits == 0 ? 256 : bits))
                : Binding.constant(call.types(), STRING, null);
    }

    private static List<Type> data(Invocation call) {
        call.requireCount(1, 1);
        Type type = call.type(0);
        if (type.layout() != Layout.BYTES && !Coercions.isImplicit(type, STRING)) {
            throw call.mismatch(0, "a string or binary");
        }
        return List.of(type == BINARY ? BINARY : STRING);
    }

    private static Binding digest(List<Type> parameters, String algorithm) {
        Digest digest = new Digest(algorithm);
        return new Binding(parameters, STRING, (arguments, size) -> digest.ofEach((BytesVector) arguments[0], size));
    }
}
