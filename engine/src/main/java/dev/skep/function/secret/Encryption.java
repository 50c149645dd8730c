package dev.skep.function.secret;

import static dev.skep.type.Primitive.BINARY;
import static dev.skep.type.Primitive.STRING;

import dev.skep.function.Binding;
import dev.skep.function.Invocation;
import dev.skep.function.Scalar;
import dev.skep.function.Slice;
import dev.skep.type.Layout;
import dev.skep.vector.BytesBuilder;
import java.security.GeneralSecurityException;
import javax.crypto.Cipher;
import javax.crypto.spec.SecretKeySpec;
import org.jspecify.annotations.Nullable;

/** AES in the ECB mode with PKCS#5 padding, which is what Hive's encrypted values use. */
final class Encryption {
    private Encryption() {}

    /** A cipher that is set up again only when the key changes. */
    static final class Aes {
        private final int mode;
        private byte[] key = {};
        private @Nullable Cipher cipher;

        Aes(Invocation call) {
            mode = call.name().equals("aes_encrypt") ? Cipher.ENCRYPT_MODE : Cipher.DECRYPT_MODE;
        }

        @SuppressWarnings("InsecureCryptoUsage") // The mode is part of the functions' definition.
        void add(Slice data, Slice newKey, BytesBuilder out) {
            if (newKey.length() != 16 && newKey.length() != 24 && newKey.length() != 32) {
                out.addNull();
                return;
            }
            try {
                if (cipher == null || !newKey.holds(key)) {
                    key = newKey.copy();
                    cipher = cipher == null ? Cipher.getInstance("AES/ECB/PKCS5Padding") : cipher;
                    cipher.init(mode, new SecretKeySpec(key, "AES"));
                }
                out.add(cipher.doFinal(data.data(), data.start(), data.length()));
            } catch (GeneralSecurityException e) {
                // The key is wrong or the data is damaged. A cipher that has failed must be set up again.
                key = new byte[0];
                out.addNull();
            }
        }
    }

    @Scalar(
            name = "aes_encrypt",
            usage = "aes_encrypt(data, key)",
            doc = "The data encrypted with AES; NULL unless the key has 16, 24 or 32 bytes.",
            example = "base64(aes_encrypt('ABC', '1234567890123456'))",
            gives = "y6Ss+zCYObpCbgfWfyNWTw==")
    static Binding encrypt(Invocation call) {
        return onBytes(call);
    }

    @Scalar(name = "aes_encrypt", returns = "binary")
    static void encrypt(Slice data, Slice key, Aes aes, BytesBuilder out) {
        aes.add(data, key, out);
    }

    @Scalar(
            name = "aes_decrypt",
            usage = "aes_decrypt(binary, key)",
            doc = "What aes_encrypt was given; NULL if the key does not fit.",
            example = "cast(aes_decrypt(unbase64('y6Ss+zCYObpCbgfWfyNWTw=='), '1234567890123456') AS string)",
            gives = "ABC")
    static Binding decrypt(Invocation call) {
        Binding binding = onBytes(call);
        if (call.type(0) != BINARY) {
            throw call.mismatch(0, "binary");
        }
        return binding;
    }

    @Scalar(name = "aes_decrypt", returns = "binary")
    static void decrypt(Slice data, Slice key, Aes aes, BytesBuilder out) {
        aes.add(data, key, out);
    }

    private static Binding onBytes(Invocation call) {
        call.requireCount(2, 2);
        for (int i = 0; i < 2; i++) {
            if (call.type(i).layout() != Layout.BYTES) {
                throw call.mismatch(i, "a string or binary");
            }
        }
        return call.overload(STRING, STRING).taking(call.types());
    }
}
