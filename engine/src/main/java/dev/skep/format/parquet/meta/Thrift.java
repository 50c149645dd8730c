package dev.skep.format.parquet.meta;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.skep.format.columnar.ByteSource;
import dev.skep.format.columnar.Corruption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A structure in Thrift's compact protocol, as a tree of values. {@link Fields} has the numbers of its fields. */
public final class Thrift {
    public static final Thrift EMPTY = new Thrift();

    static final int TRUE = 1;
    static final int FALSE = 2;
    static final int I32 = 5;
    static final int I64 = 6;
    static final int BINARY = 8;
    static final int LIST = 9;
    static final int STRUCT = 12;
    static final int BYTE = 3;
    private static final int I16 = 4;
    private static final int DOUBLE = 7;
    private static final int SET = 10;
    private static final int MAP = 11;
    private static final int UUID = 13;
    private static final int MAX_FIELD = 31;
    private static final int MAX_DEPTH = 32;

    /** Numbers and truth values are a Long, and the rest a byte[], a List or a Thrift. */
    private @Nullable Object[] fields = new Object[8];

    private Thrift() {}

    public static Thrift read(ByteSource in) {
        return readStruct(in, 0);
    }

    private static Thrift readStruct(ByteSource in, int depth) {
        Thrift struct = new Thrift();
        long id = 0;
        for (int header = in.readByte(); header != 0; header = in.readByte()) {
            id = header >>> 4 == 0 ? in.readSignedVarint() : id + (header >>> 4);
            int type = header & 15;
            Object value = type == TRUE ? (Object) 1L : type == FALSE ? (Object) 0L : readValue(in, type, depth + 1);
            if (0 <= id && id <= MAX_FIELD) {
                if (id >= struct.fields.length) {
                    struct.fields = Arrays.copyOf(struct.fields, (int) id + 4);
                }
                struct.fields[(int) id] = value;
            }
        }
        return struct;
    }

    private static Object readValue(ByteSource in, int type, int depth) {
        Corruption.unless(depth < MAX_DEPTH, "its metadata is nested too deeply");
        return switch (type) {
            case TRUE, FALSE -> in.readByte() == TRUE ? 1L : 0L;
            case BYTE -> (long) in.readByte();
            case I16, I32, I64 -> in.readSignedVarint();
            case DOUBLE -> in.readBytes(8);
            case UUID -> in.readBytes(16);
            case BINARY -> in.readBytes(in.readVarint());
            case STRUCT -> readStruct(in, depth);
            case LIST, SET -> {
                int header = in.readByte();
                List<Object> elements = new ArrayList<>();
                for (long left = header >>> 4 == 15 ? in.readVarint() : header >>> 4; left > 0; left--) {
                    elements.add(readValue(in, header & 15, depth + 1));
                }
                yield elements;
            }
            case MAP -> {
                long size = in.readVarint();
                for (int types = size == 0 ? 0 : in.readByte(); size > 0; size--) {
                    readValue(in, types >>> 4, depth + 1);
                    readValue(in, types & 15, depth + 1);
                }
                yield List.of();
            }
            default -> throw new Corruption("its metadata is damaged");
        };
    }

    public boolean has(int field) {
        return get(field) != null;
    }

    /** A field that must be there. */
    public long number(int field) {
        if (get(field) instanceof Long number) {
            return number;
        }
        throw new Corruption("its metadata lacks a required field");
    }

    public long number(int field, long fallback) {
        return get(field) instanceof Long number ? number : fallback;
    }

    public byte @Nullable [] bytes(int field) {
        return get(field) instanceof byte[] bytes ? bytes : null;
    }

    /** An absent string is an empty one. */
    public String text(int field) {
        return get(field) instanceof byte[] bytes ? new String(bytes, UTF_8) : "";
    }

    /** An absent structure is an empty one. */
    public Thrift struct(int field) {
        return get(field) instanceof Thrift struct ? struct : EMPTY;
    }

    /** An absent list is an empty one. */
    public <T> List<T> list(int field, Class<T> elementType) {
        List<T> typed = new ArrayList<>();
        for (Object element : get(field) instanceof List<?> elements ? elements : List.of()) {
            Corruption.unless(elementType.isInstance(element), "its metadata is damaged");
            typed.add(elementType.cast(element));
        }
        return typed;
    }

    private @Nullable Object get(int field) {
        return field < fields.length ? fields[field] : null;
    }
}
