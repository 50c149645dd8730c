package dev.skep.catalog.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes the values that {@link Decoder} reads. */
public final class Encoder {
    private final ByteArrayOutputStream out = new ByteArrayOutputStream(128);

    public Encoder number(long number) {
        long rest = number;
        for (; (rest & ~0x7fL) != 0; rest >>>= 7) {
            out.write((int) rest | 0x80);
        }
        out.write((int) rest);
        return this;
    }

    public Encoder flag(boolean flag) {
        return number(flag ? 1 : 0);
    }

    public Encoder bytes(byte[] bytes) {
        number(bytes.length);
        out.writeBytes(bytes);
        return this;
    }

    public Encoder text(String text) {
        return bytes(text.getBytes(UTF_8));
    }

    public Encoder optionalText(@Nullable String text) {
        return text == null ? flag(false) : flag(true).text(text);
    }

    public Encoder texts(List<String> texts) {
        number(texts.size());
        for (String text : texts) {
            text(text);
        }
        return this;
    }

    /** Keeps the order of the entries. */
    public Encoder map(Map<String, String> map) {
        number(map.size());
        for (Map.Entry<String, String> entry : map.entrySet()) {
            text(entry.getKey()).text(entry.getValue());
        }
        return this;
    }

    public byte[] toBytes() {
        return out.toByteArray();
    }
}
