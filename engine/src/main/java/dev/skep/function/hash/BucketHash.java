package dev.skep.function.hash;

import static dev.skep.function.hash.Polynomial.MULTIPLIER;
import static dev.skep.type.Primitive.BIGINT;
import static dev.skep.type.Primitive.DATE;
import static dev.skep.type.Primitive.FLOAT;
import static dev.skep.type.Primitive.INT;
import static dev.skep.type.Primitive.INTERVAL_DAY_TIME;
import static dev.skep.type.Primitive.INTERVAL_YEAR_MONTH;
import static dev.skep.type.Primitive.STRING;
import static dev.skep.type.Primitive.TIMESTAMP;
import static dev.skep.type.Primitive.TIMESTAMP_LOCAL;

import dev.skep.function.cast.Decimals;
import dev.skep.function.cast.Zone;
import dev.skep.type.ArrayType;
import dev.skep.type.DecimalType;
import dev.skep.type.Field;
import dev.skep.type.MapType;
import dev.skep.type.Primitive;
import dev.skep.type.StructType;
import dev.skep.type.Type;
import dev.skep.type.UnionType;
import dev.skep.vector.Boxing;
import dev.skep.vector.BytesVector;
import dev.skep.vector.DoubleVector;
import dev.skep.vector.FlatVector;
import dev.skep.vector.ListVector;
import dev.skep.vector.LongVector;
import dev.skep.vector.StructVector;
import java.math.BigDecimal;
import java.time.ZoneOffset;
import java.util.List;

/** Hive's two hashes of rows, which decide the bucket that a row is written to. NULL hashes to 0. */
public final class BucketHash {

    private final boolean murmur;

    private final Zone zone;

    /** The old hash takes a timestamp as the instant that it is in {@code zone}. */
    BucketHash(boolean murmur, Zone zone) {
        this.murmur = murmur;
        this.zone = zone;
    }

    /** The hash of each row under a table's {@code bucketing_version}: 2 is Murmur, and any other the old one. */
    public static int[] of(int version, List<Type> types, FlatVector[] columns, int size) {
        // Always UTC, so that a session in any zone looks for a row in the bucket that it was written to.
        return new BucketHash(version == 2, new Zone(ZoneOffset.UTC)).ofRows(types, columns, size);
    }

    /** The commonest keys have loops of their own. */
    int[] ofRows(List<Type> types, FlatVector[] columns, int size) {
        int[] hashes = new int[size];
        for (int i = 0; i < columns.length; i++) {
            Type type = types.get(i);
            if ((type == INT || type == BIGINT) && columns[i] instanceof LongVector integers) {
                addIntegers(integers, type == INT, hashes);
            } else if (columns[i] instanceof BytesVector texts) {
                addTexts(type, texts, hashes);
            } else {
                for (int row = 0; row < size; row++) {
                    hashes[row] = MULTIPLIER * hashes[row] + hash(type, columns[i], row);
                }
            }
        }
        return hashes;
    }

    private void addTexts(Type type, BytesVector texts, int[] hashes) {
        for (int row = 0; row < hashes.length; row++) {
            int hash = texts.isNull(row) ? 0 : bytes(type, texts.data(), texts.start(row), texts.end(row));
            hashes[row] = MULTIPLIER * hashes[row] + hash;
        }
    }

    private void addIntegers(LongVector integers, boolean areInts, int[] hashes) {
        for (int row = 0; row < hashes.length; row++) {
            int hash = areInts ? ofInt((int) integers.get(row)) : ofLong(integers.get(row));
            hashes[row] = MULTIPLIER * hashes[row] + (integers.isNull(row) ? 0 : hash);
        }
    }

    private int hash(Type type, FlatVector column, int row) {
        if (column.isNull(row)) {
            return 0;
        }
        if (column instanceof LongVector longs) {
            return type instanceof Primitive primitive
                    ? integer(primitive, longs, row)
                    : decimal((DecimalType) type, longs, row);
        }
        if (column instanceof BytesVector bytes) {
            return bytes(type, bytes.data(), bytes.start(row), bytes.end(row));
        }
        if (column instanceof DoubleVector doubles) {
            return type == FLOAT ? ofFloat((float) doubles.get(row)) : ofDouble(doubles.get(row));
        }
        return column instanceof ListVector lists ? list(type, lists, row) : struct(type, (StructVector) column, row);
    }

    private int ofInt(int value) {
        return murmur ? Murmur.ofInt(value) : value;
    }

    private int ofLong(long value) {
        return murmur ? Murmur.ofLong(value) : Long.hashCode(value);
    }

    /** For Murmur, Hive takes the bits as an integer and makes a float of that again. */
    private int ofFloat(float value) {
        int bits = Float.floatToIntBits(value);
        return ofInt(murmur ? Float.floatToIntBits((float) bits) : bits);
    }

    private int ofDouble(double value) {
        long bits = Double.doubleToLongBits(value);
        return ofLong(murmur ? Double.doubleToLongBits((double) bits) : bits);
    }

    private int integer(Primitive type, LongVector longs, int row) {
        long value = longs.get(row);
        return switch (type) {
            case INT, DATE, INTERVAL_YEAR_MONTH -> ofInt((int) value);
            case BIGINT -> ofLong(value);
            case SMALLINT -> murmur ? Murmur.ofShort((short) value) : (int) value;
            case TIMESTAMP, TIMESTAMP_LOCAL, INTERVAL_DAY_TIME ->
                time(type, Boxing.seconds(longs, row), Boxing.nanos(longs, row));
            default -> (int) value;
        };
    }

    private int time(Primitive type, long seconds, int nanos) {
        if (type == INTERVAL_DAY_TIME) {
            return ofInt((17 * 37 + Long.hashCode(seconds)) * 37 + nanos);
        }
        if (murmur) {
            return Murmur.of(WritableTimestamp.bytes(seconds, nanos));
        }
        return type == TIMESTAMP
                ? Long.hashCode(zone.toInstant(seconds) << 30 | nanos)
                : Long.hashCode(seconds) + 51 * nanos;
    }

    /** A decimal is hashed without the zeros at the end of its fraction. */
    private int decimal(DecimalType type, LongVector longs, int row) {
        BigDecimal value = Decimals.get(longs, row, type.scale()).stripTrailingZeros();
        value = value.setScale(Math.max(value.scale(), 0));
        return murmur ? Murmur.of(value.unscaledValue().toByteArray()) : value.hashCode();
    }

    private int bytes(Type type, byte[] data, int start, int end) {
        if (murmur) {
            return Murmur.of(data, start, end);
        }
        // The old hash starts from 1 for every type but STRING.
        return Polynomial.of(type == STRING ? 0 : 1, data, start, end);
    }

    private int list(Type type, ListVector lists, int row) {
        int hash = 0;
        for (int i = lists.start(row); i < lists.end(row); i++) {
            if (type instanceof MapType(Type key, Type value)) {
                StructVector entries = (StructVector) lists.elements();
                hash += hash(key, entries.field(0), i) ^ new BucketHash(false, zone).hash(value, entries.field(1), i);
            } else {
                hash = MULTIPLIER * hash + hash(((ArrayType) type).element(), lists.elements(), i);
            }
        }
        return hash;
    }

    private int struct(Type type, StructVector structs, int row) {
        if (type instanceof UnionType(List<Type> alternatives)) {
            int tag = (int) ((LongVector) structs.field(0)).get(row);
            return hash(alternatives.get(tag), structs.field(tag + 1), row);
        }
        List<Field> fields = ((StructType) type).fields();
        int hash = 0;
        for (int i = 0; i < fields.size(); i++) {
            hash = MULTIPLIER * hash + hash(fields.get(i).type(), structs.field(i), row);
        }
        return hash;
    }
}
