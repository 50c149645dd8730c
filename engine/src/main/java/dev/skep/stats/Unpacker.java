package dev.skep.stats;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.skep.type.Binary;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import org.jspecify.annotations.Nullable;

/** Reads what {@link Packer} wrote. */
final class Unpacker {
    private static final Tag[] TAGS = Tag.values();

    private final ByteBuffer in;

    Unpacker(byte[] bytes) {
        in = ByteBuffer.wrap(bytes);
    }

    long number() {
        long zigzag = 0;
        for (int shift = 0; ; shift += 7) {
            byte next = in.get();
            zigzag |= (next & 0x7fL) << shift;
            if (next >= 0) {
                return zigzag >>> 1 ^ -(zigzag & 1);
            }
        }
    }

    int count() {
        return Math.toIntExact(number());
    }

    int fixed() {
        return in.getInt();
    }

    double real() {
        return Double.longBitsToDouble(Long.reverseBytes(number()));
    }

    byte[] bytes() {
        byte[] bytes = new byte[count()];
        in.get(bytes);
        return bytes;
    }

    /** Empty at the end of the bytes, so that a record can gain fields. */
    String text() {
        return in.hasRemaining() ? new String(bytes(), UTF_8) : "";
    }

    @Nullable
    Object value() {
        return switch (TAGS[count()]) {
            case NULL -> null;
            case BOOLEAN -> number() != 0;
            case INTEGER -> number();
            case REAL -> real();
            case DECIMAL -> new BigDecimal(new BigInteger(bytes()), count());
            case TEXT -> text();
            case BINARY -> new Binary(bytes());
            case DATE -> LocalDate.ofEpochDay(number());
            case TIMESTAMP -> LocalDateTime.ofEpochSecond(number(), count(), ZoneOffset.UTC);
            case INSTANT -> Instant.ofEpochSecond(number(), number());
            case DURATION -> Duration.ofSeconds(number(), number());
        };
    }
}
