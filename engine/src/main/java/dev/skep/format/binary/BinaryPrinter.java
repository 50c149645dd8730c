package dev.skep.format.binary;

import dev.skep.format.columnar.ByteSink;
import dev.skep.format.row.Parts;
import dev.skep.format.sync.Writables;
import dev.skep.type.DecimalType;
import dev.skep.type.MapType;
import dev.skep.type.Primitive;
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
import java.nio.ByteBuffer;

/** Writes LazyBinary values of one type. */
public final class BinaryPrinter {
    private final Type type;
    private final BinaryPrinter[] parts;

    public BinaryPrinter(Type type) {
        this.type = type;
        parts = Parts.of(type).stream().map(BinaryPrinter::new).toArray(BinaryPrinter[]::new);
    }

    /** Writes a value with its length in front, unless its type tells that. */
    private void print(FlatVector values, int row, ByteSink out) {
        int start = out.size();
        if (type.isNested()) {
            Writables.writeInt(0, out);
        } else if (values instanceof BytesVector bytes) {
            Writables.writeVLong(bytes.length(row), out);
        }
        printWhole(values, row, out);
        if (type.isNested()) {
            ByteBuffer.wrap(out.data()).putInt(start, out.size() - start - 4);
        }
    }

    /** Writes a value that is not NULL, without its length. */
    public void printWhole(FlatVector values, int row, ByteSink out) {
        switch (values) {
            case LongVector longs -> printInteger(longs, row, out);
            case DoubleVector doubles -> {
                if (type == Primitive.FLOAT) {
                    Writables.writeInt(Float.floatToIntBits((float) doubles.get(row)), out);
                } else {
                    out.writeFixed(Long.reverseBytes(Double.doubleToLongBits(doubles.get(row))), 8);
                }
            }
            case BytesVector bytes -> out.write(bytes.data(), bytes.start(row), bytes.end(row));
            case ListVector lists -> printList(lists, row, out);
            case StructVector structs -> printStruct(structs, row, out);
        }
    }

    private void printInteger(LongVector longs, int row, ByteSink out) {
        if (type instanceof DecimalType decimal) {
            BigDecimal stripped = new BigDecimal(longs.big(row), decimal.scale()).stripTrailingZeros();
            BigDecimal value = stripped.setScale(Math.max(0, stripped.scale()));
            byte[] digits = value.unscaledValue().toByteArray();
            Writables.writeVLong(value.scale(), out);
            Writables.writeVLong(digits.length, out);
            out.write(digits);
            return;
        }
        switch ((Primitive) type) {
            case BOOLEAN, TINYINT -> out.writeByte((int) longs.get(row));
            case SMALLINT -> out.writeFixed(Short.reverseBytes((short) longs.get(row)), 2);
            case TIMESTAMP, TIMESTAMP_LOCAL ->
                printTimestamp(Boxing.seconds(longs, row), Boxing.nanos(longs, row), out);
            case INTERVAL_DAY_TIME -> {
                // Both parts have the interval's sign.
                int borrow = Boxing.seconds(longs, row) < 0 && Boxing.nanos(longs, row) > 0 ? 1 : 0;
                Writables.writeVLong(Boxing.seconds(longs, row) + borrow, out);
                Writables.writeVLong(Boxing.nanos(longs, row) - borrow * 1_000_000_000L, out);
            }
            default -> Writables.writeVLong(longs.get(row), out);
        }
    }

    private static void printTimestamp(long seconds, int nanos, ByteSink out) {
        boolean wide = seconds >> 31 != 0;
        long fraction = BinaryParser.reverseFraction(nanos);
        Writables.writeInt(((int) seconds & Integer.MAX_VALUE) | (wide || nanos != 0 ? Integer.MIN_VALUE : 0), out);
        if (wide || nanos != 0) {
            Writables.writeVLong(wide ? ~fraction : fraction, out);
        }
        if (wide) {
            Writables.writeVLong(seconds >> 31, out);
        }
    }

    private void printList(ListVector lists, int row, ByteSink out) {
        Writables.writeVLong(lists.length(row), out);
        int count = lists.length(row) * parts.length;
        int present = out.size();
        out.write(new byte[(count + 7) >> 3]);
        for (int i = 0; i < count; i++) {
            int part = i % parts.length;
            FlatVector values =
                    type instanceof MapType ? ((StructVector) lists.elements()).field(part) : lists.elements();
            int index = lists.start(row) + i / parts.length;
            if (!values.isNull(index)) {
                out.data()[present + (i >> 3)] |= (byte) (1 << (i & 7));
                parts[part].print(values, index, out);
            }
        }
    }

    private void printStruct(StructVector struct, int row, ByteSink out) {
        if (type instanceof UnionType) {
            int tag = (int) ((LongVector) struct.field(0)).get(row);
            out.writeByte(tag);
            if (!struct.field(tag + 1).isNull(row)) {
                parts[tag].print(struct.field(tag + 1), row, out);
            }
            return;
        }
        int present = 0;
        for (int i = 0; i < parts.length; i++) {
            if (i % 8 == 0) {
                present = out.size();
                out.writeByte(0);
            }
            if (!struct.field(i).isNull(row)) {
                out.data()[present] |= (byte) (1 << (i & 7));
                parts[i].print(struct.field(i), row, out);
            }
        }
    }
}
