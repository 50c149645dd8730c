package dev.skep.format.orc.read;

import dev.skep.format.columnar.Conversion;
import dev.skep.format.orc.meta.Fields.ColumnEncoding;
import dev.skep.format.orc.meta.OrcType;
import dev.skep.format.orc.meta.StreamKind;
import dev.skep.format.orc.read.Decoder.Values;
import dev.skep.type.ArrayType;
import dev.skep.type.DecimalType;
import dev.skep.type.Layout;
import dev.skep.type.MapType;
import dev.skep.type.Primitive;
import dev.skep.type.StructType;
import dev.skep.type.Type;
import dev.skep.type.UnionType;
import dev.skep.vector.ConstantVector;
import dev.skep.vector.Vector;
import java.util.ArrayList;
import java.util.List;
import java.util.TimeZone;
import org.jspecify.annotations.Nullable;

/** Puts together the decoders of one top-level column, matching the file's type to the table's. */
record Decoders(OrcFile file, StripeReader stripe, String column) {
    Decoder of(@Nullable OrcType stored, Type wanted, int depth) {
        if (stored == null) {
            return new Missing(wanted);
        }
        if (stored.type().isNested()) {
            if (stored.type().getClass() != wanted.getClass()) {
                throw Conversion.mismatch(column, stored.type(), wanted);
            }
            return NullableDecoder.of(stripe, stored, nested(stored, wanted, depth), Conversion.NONE);
        }
        Conversion conversion = Conversion.between(column, stored.type(), wanted, Conversion.Dialect.ORC, file.zone());
        return stored.type().layout() == Layout.BYTES && stripe.isEncoded(stored, ColumnEncoding.DICTIONARY)
                ? new DictionaryDecoder(stripe, stored, conversion)
                : NullableDecoder.of(stripe, stored, flat(stored), conversion);
    }

    private Values flat(OrcType stored) {
        Type type = stored.type();
        if (type instanceof DecimalType decimal) {
            return new DecimalValues(
                    stripe.stream(stored, StreamKind.DATA),
                    stripe.integers(stored, StreamKind.SECONDARY, true),
                    decimal);
        }
        if (type.layout() == Layout.BYTES) {
            return new StringValues(
                    stripe.stream(stored, StreamKind.DATA), stripe.integers(stored, StreamKind.LENGTH, false), type);
        }
        return switch ((Primitive) type) {
            case BOOLEAN -> new NumberValues.Truths(new ByteRuns(stripe.stream(stored, StreamKind.DATA)));
            case TINYINT -> new NumberValues.TinyIntegers(new ByteRuns(stripe.stream(stored, StreamKind.DATA)));
            case FLOAT, DOUBLE ->
                new NumberValues.Floating(stripe.stream(stored, StreamKind.DATA), type == Primitive.FLOAT);
            case TIMESTAMP, TIMESTAMP_LOCAL ->
                new TimestampValues(
                        stripe.integers(stored, StreamKind.DATA, true),
                        stripe.integers(stored, StreamKind.SECONDARY, false),
                        type == Primitive.TIMESTAMP ? stripe.writerZone() : TimeZone.getTimeZone("UTC"),
                        file.hasHybridCalendar());
            case DATE ->
                new NumberValues.Dates(stripe.integers(stored, StreamKind.DATA, true), file.hasHybridCalendar());
            default -> new NumberValues.Integers(stripe.integers(stored, StreamKind.DATA, true));
        };
    }

    private Values nested(OrcType stored, Type wanted, int depth) {
        return switch (wanted) {
            case StructType struct ->
                new NestedValues.Structs(members(file.match(stored, struct.fields(), depth), struct.types(), depth));
            case UnionType(var alternatives) -> {
                if (alternatives.size() < stored.children().size()) {
                    throw Conversion.mismatch(column, stored.type(), wanted);
                }
                yield new NestedValues.Unions(
                        new ByteRuns(stripe.stream(stored, StreamKind.DATA)),
                        members(new ArrayList<>(stored.children()), alternatives, depth));
            }
            default -> {
                List<Type> types =
                        wanted instanceof MapType map ? map.entry().types() : List.of(((ArrayType) wanted).element());
                yield new NestedValues.Lists(
                        stripe.integers(stored, StreamKind.LENGTH, false),
                        members(new ArrayList<>(stored.children()), types, depth));
            }
        };
    }

    private List<Decoder> members(List<@Nullable OrcType> stored, List<Type> wanted, int depth) {
        List<Decoder> members = new ArrayList<>();
        for (int i = 0; i < wanted.size(); i++) {
            members.add(of(i < stored.size() ? stored.get(i) : null, wanted.get(i), depth + 1));
        }
        return members;
    }

    /** A column that was added after the file was written. */
    private record Missing(Type type) implements Decoder {
        @Override
        public Vector read(int count) {
            return ConstantVector.of(type, null, count);
        }

        @Override
        public void seek(int entry) {}
    }
}
