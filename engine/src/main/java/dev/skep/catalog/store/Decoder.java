package dev.skep.catalog.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Reads what {@link Encoder} wrote. */
public final class Decoder {
    private final ByteBuffer in;

    public Decoder(byte[] bytes) {
        this.in = ByteBuffer.wrap(bytes);
    }

    public long number() {
        long number = 0;
        for (int shift = 0; ; shift += 7) {
            byte next = in.get();
            number |= (next & 0x7fL) << shift;
            if (next >= 0) {
                return number;
            }
        }
    }

    public int count() {
        return Math.toIntExact(number());
    }

    public boolean flag() {
        return number() != 0;
    }

    public byte[] bytes() {
        byte[] bytes = new byte[count()];
        in.get(bytes);
        return bytes;
    }

    public String text() {
        return new String(bytes(), UTF_8);
    }

    public @Nullable String optionalText() {
        return flag() ? text() : null;
    }

    public List<String> texts() {
        return list(this::text);
    }

    /** A count, and then that many items, each of which {@code item} reads from this decoder. */
    public <T> List<T> list(Supplier<T> item) {
        List<T> items = new ArrayList<>();
        for (int left = count(); left > 0; left--) {
            items.add(item.get());
        }
        return List.copyOf(items);
    }

    public Map<String, String> map() {
        int size = count();
        if (size == 0) {
            return Map.of();
        }
        Map<String, String> map = new LinkedHashMap<>();
        for (int i = 0; i < size; i++) {
            map.put(text(), text());
        }
        return Collections.unmodifiableMap(map);
    }
}
