package dev.skep.stats;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.skep.type.Binary;
import java.io.ByteArrayOutputStream;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import org.jspecify.annotations.Nullable;

/** Writes what {@link Unpacker} reads: zigzag varints, and values that carry their own kind. */
final class Packer {
    private final ByteArrayOutputStream out = new ByteArrayOutputStream(128);

    Packer number(long number) {
        long rest = number << 1 ^ number >> 63;
        for (; (rest & ~0x7fL) != 0; rest >>>= 7) {
            out.write((int) rest | 0x80);
        }
        out.write((int) rest);
        return this;
    }

    Packer fixed(int bits) {
        for (int shift = 24; shift >= 0; shift -= 8) {
            out.write(bits >> shift);
        }
        return this;
    }

    Packer real(double real) {
        // Reversed, the zeros that end the mantissa of a round number cost nothing.
        return number(Long.reverseBytes(Double.doubleToRawLongBits(real)));
    }

    Packer bytes(byte[] bytes) {
        number(bytes.length);
        out.writeBytes(bytes);
        return this;
    }

    Packer text(String text) {
        return bytes(text.getBytes(UTF_8));
    }

    Packer value(@Nullable Object value) {
        return switch (value) {
            case null -> tag(Tag.NULL);
            case Boolean truth -> tag(Tag.BOOLEAN).number(truth ? 1 : 0);
            case Long integer -> tag(Tag.INTEGER).number(integer);
            case Double real -> tag(Tag.REAL).real(real);
            case BigDecimal decimal ->
                tag(Tag.DECIMAL).bytes(decimal.unscaledValue().toByteArray()).number(decimal.scale());
            case String text -> tag(Tag.TEXT).text(text);
            case Binary binary -> tag(Tag.BINARY).bytes(binary.bytes());
            case LocalDate date -> tag(Tag.DATE).number(date.toEpochDay());
            case LocalDateTime time -> tag(Tag.TIMESTAMP).instant(time.toInstant(ZoneOffset.UTC));
            case Instant instant -> tag(Tag.INSTANT).instant(instant);
            case Duration interval ->
                tag(Tag.DURATION).number(interval.getSeconds()).number(interval.getNano());
            default -> throw new IllegalArgumentException("statistics hold no " + value.getClass());
        };
    }

    private Packer instant(Instant instant) {
        return number(instant.getEpochSecond()).number(instant.getNano());
    }

    @SuppressWarnings("EnumOrdinal")
    private Packer tag(Tag tag) {
        return number(tag.ordinal());
    }

    byte[] toBytes() {
        return out.toByteArray();
    }
}
