package dev.skep.format.orc.meta;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.skep.format.columnar.ByteSink;

/** Writes a Protocol Buffers message. */
public final class ProtoBuilder {
    private final ByteSink out = new ByteSink();

    public ProtoBuilder number(int field, long value) {
        tag(field, Proto.VARINT).writeVarint(value);
        return this;
    }

    public ProtoBuilder signed(int field, long value) {
        return number(field, ByteSink.zigzag(value));
    }

    public ProtoBuilder floating(int field, double value) {
        tag(field, Proto.FIXED64).writeFixed(Double.doubleToLongBits(value), 8);
        return this;
    }

    public ProtoBuilder bytes(int field, byte[] value) {
        tag(field, Proto.DELIMITED).writeVarint(value.length);
        out.write(value);
        return this;
    }

    public ProtoBuilder text(int field, String value) {
        return bytes(field, value.getBytes(UTF_8));
    }

    /** Writes an encoded message, or the varints of a packed field. */
    public ProtoBuilder bytes(int field, ByteSink value) {
        tag(field, Proto.DELIMITED).writeVarint(value.size());
        out.write(value);
        return this;
    }

    public ProtoBuilder message(int field, ProtoBuilder value) {
        return bytes(field, value.out);
    }

    public ProtoBuilder numbers(int field, long... values) {
        ByteSink packed = new ByteSink();
        for (long value : values) {
            packed.writeVarint(value);
        }
        return values.length == 0 ? this : bytes(field, packed);
    }

    public ByteSink encoded() {
        return out;
    }

    private ByteSink tag(int field, int wire) {
        out.writeVarint((long) field << 3 | wire);
        return out;
    }
}
