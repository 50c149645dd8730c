package dev.skep.format.parquet.meta;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.skep.format.columnar.ByteSink;
import java.util.List;

/** Writes a structure in Thrift's compact protocol. Fields are added in the order of their numbers. */
public final class ThriftBuilder {
    private final ByteSink out = new ByteSink();
    private int lastField;

    public ThriftBuilder flag(int field, boolean value) {
        begin(field, value ? Thrift.TRUE : Thrift.FALSE);
        return this;
    }

    public ThriftBuilder i8(int field, int value) {
        begin(field, Thrift.BYTE).writeByte(value);
        return this;
    }

    public ThriftBuilder i32(int field, int value) {
        begin(field, Thrift.I32).writeVarint(ByteSink.zigzag(value));
        return this;
    }

    public ThriftBuilder i64(int field, long value) {
        begin(field, Thrift.I64).writeVarint(ByteSink.zigzag(value));
        return this;
    }

    public ThriftBuilder bytes(int field, byte[] value) {
        begin(field, Thrift.BINARY).writeVarint(value.length);
        out.write(value);
        return this;
    }

    public ThriftBuilder text(int field, String value) {
        return bytes(field, value.getBytes(UTF_8));
    }

    public ThriftBuilder struct(int field, ThriftBuilder value) {
        value.writeTo(begin(field, Thrift.STRUCT));
        return this;
    }

    /** A union whose chosen member has no content. */
    public static ThriftBuilder choice(int field) {
        return new ThriftBuilder().struct(field, new ThriftBuilder());
    }

    /** A list of builders, byte arrays, Booleans, Integers or Longs. An empty list is one of structures. */
    public ThriftBuilder list(int field, List<?> elements) {
        int type = elements.isEmpty()
                ? Thrift.STRUCT
                : switch (elements.getFirst()) {
                    case Boolean _ -> Thrift.TRUE;
                    case Integer _ -> Thrift.I32;
                    case Long _ -> Thrift.I64;
                    case byte[] _ -> Thrift.BINARY;
                    default -> Thrift.STRUCT;
                };
        begin(field, Thrift.LIST).writeByte(Math.min(elements.size(), 15) << 4 | type);
        if (elements.size() >= 15) {
            out.writeVarint(elements.size());
        }
        for (Object element : elements) {
            switch (element) {
                case Boolean truth -> out.writeByte(truth ? Thrift.TRUE : Thrift.FALSE);
                case Number number -> out.writeVarint(ByteSink.zigzag(number.longValue()));
                case byte[] bytes -> {
                    out.writeVarint(bytes.length);
                    out.write(bytes);
                }
                default -> ((ThriftBuilder) element).writeTo(out);
            }
        }
        return this;
    }

    public void writeTo(ByteSink sink) {
        sink.write(out);
        sink.writeByte(0);
    }

    private ByteSink begin(int field, int type) {
        if (field > lastField && field - lastField <= 15) {
            out.writeByte((field - lastField) << 4 | type);
        } else {
            out.writeByte(type);
            out.writeVarint(ByteSink.zigzag(field));
        }
        lastField = field;
        return out;
    }
}
