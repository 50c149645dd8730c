package dev.skep.format.avro;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.skep.format.binary.BinaryDecimals;
import dev.skep.format.columnar.ByteSource;
import dev.skep.format.columnar.HybridCalendar;
import dev.skep.format.row.Shortening;
import dev.skep.type.DecimalType;
import dev.skep.type.Layout;
import dev.skep.type.Primitive;
import dev.skep.type.Type;
import dev.skep.vector.Boxing;
import dev.skep.vector.BytesBuilder;
import dev.skep.vector.DoubleBuilder;
import dev.skep.vector.LongBuilder;
import dev.skep.vector.VectorBuilder;
import dev.skep.vector.text.CharText;
import java.time.Instant;
import java.time.ZoneId;
import java.util.TimeZone;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Works out how one file's values that have no parts are read as a table's types.
 *
 * @param zone where the writer's clock was, as timestamps are stored as instants
 * @param proleptic whether days before 1582 count by the Gregorian calendar
 * @param legacyZone the same zone under Java's old rules, which know no local mean time, if the writer used those
 * @param lost hears of each part of a value that its type has no room for
 */
record Scalars(ZoneId zone, boolean proleptic, @Nullable TimeZone legacyZone, Consumer<String> lost) {
    /** The written values must fit the type. */
    ValueDecoder decoder(String path, Schema written, Type type, @Nullable Schema declared) {
        return switch (written.kind()) {
            case BOOLEAN -> (in, out) -> ((LongBuilder) out).add(in.readByte() == 0 ? 0 : 1);
            case INT, LONG -> integer(path, written, type, declared);
            case FLOAT -> (in, out) -> ((DoubleBuilder) out).add(Float.intBitsToFloat((int) in.readFixed(4)));
            case DOUBLE -> (in, out) -> ((DoubleBuilder) out).add(Double.longBitsToDouble(in.readFixed(8)));
            case ENUM -> symbol(path, written, type);
            default -> bytes(path, written, type);
        };
    }

    private static String excess(String path, Type type) {
        return Shortening.in(path, Shortening.beyond(type));
    }

    private ValueDecoder integer(String path, Schema written, Type type, @Nullable Schema declared) {
        if (type.layout() == Layout.DOUBLE) {
            String excess = excess(path, type);
            return (in, out) -> {
                long value = in.readSignedVarint();
                double held = type == Primitive.FLOAT ? (double) (float) value : (double) value;
                ((DoubleBuilder) out).add(held);
                if ((long) held != value) {
                    lost.accept(excess);
                }
            };
        }
        if (type == Primitive.TIMESTAMP) {
            long ownUnits = Math.max(1000, declared == null ? 0 : declared.unitsPerSecond());
            long units = written.unitsPerSecond() > 0 ? written.unitsPerSecond() : ownUnits;
            String excess = Shortening.in(path, "fractions of a second that the table's Avro schema does not keep");
            return (in, out) -> {
                long value = in.readSignedVarint();
                addTimestamp(value, units, (LongBuilder) out);
                if (units > ownUnits && value % (units / ownUnits) != 0) {
                    lost.accept(excess);
                }
            };
        }
        if (type == Primitive.DATE && !proleptic) {
            return (in, out) -> ((LongBuilder) out).add(HybridCalendar.toProleptic(readInt(in)));
        }
        return type == Primitive.BIGINT
                ? (in, out) -> ((LongBuilder) out).add(in.readSignedVarint())
                : (in, out) -> ((LongBuilder) out).add(readInt(in));
    }

    private static int readInt(ByteSource in) {
        return Math.toIntExact(in.readSignedVarint());
    }

    private void addTimestamp(long value, long units, LongBuilder out) {
        long seconds = Math.floorDiv(value, units);
        seconds += legacyZone != null
                ? legacyZone.getOffset(seconds * 1000) / 1000
                : zone.getRules().getOffset(Instant.ofEpochSecond(seconds)).getTotalSeconds();
        Boxing.addNanos(out, proleptic ? seconds : HybridCalendar.secondsToProleptic(seconds), (int)
                (Math.floorMod(value, units) * (1_000_000_000 / units)));
    }

    private ValueDecoder symbol(String path, Schema written, Type type) {
        String excess = excess(path, type);
        byte[][] symbols = written.list("symbols").stream()
                .map(symbol -> String.valueOf(symbol).getBytes(UTF_8))
                .toArray(byte[][]::new);
        return (in, out) -> {
            byte[] symbol = symbols[ValueDecoder.choice(in, symbols.length)];
            addText(type, symbol, 0, symbol.length, excess, out);
        };
    }

    private ValueDecoder bytes(String path, Schema written, Type type) {
        String excess = excess(path, type);
        if (type instanceof DecimalType decimal) {
            int scale = written.type() instanceof DecimalType stored ? stored.scale() : decimal.scale();
            return (in, out) -> {
                int start = ValueDecoder.takeBytes(written, in);
                if (!BinaryDecimals.add(in.data(), start, in.position(), scale, decimal, (LongBuilder) out)) {
                    lost.accept(excess);
                }
            };
        }
        return (in, out) -> {
            int start = ValueDecoder.takeBytes(written, in);
            addText(type, in.data(), start, in.position(), excess, out);
        };
    }

    private void addText(Type type, byte[] data, int from, int to, String excess, VectorBuilder out) {
        int end = CharText.end(type, data, from, to);
        ((BytesBuilder) out).add(data, from, end);
        if (end < to && Shortening.cuts(type, data, from, to)) {
            lost.accept(excess);
        }
    }
}
