package dev.skep.format.orc.write;

import dev.skep.format.FileEncoder;
import dev.skep.format.columnar.Sparse;
import dev.skep.format.orc.meta.OrcBloomFilter;
import dev.skep.format.orc.meta.OrcType;
import dev.skep.format.orc.meta.StreamKind;
import dev.skep.type.ArrayType;
import dev.skep.type.CharType;
import dev.skep.type.DecimalType;
import dev.skep.type.MapType;
import dev.skep.type.Primitive;
import dev.skep.type.StructType;
import dev.skep.type.Type;
import dev.skep.type.UnionType;
import dev.skep.vector.Batch;
import dev.skep.vector.FlatVector;
import dev.skep.vector.key.ValueSpan;
import dev.skep.vector.text.ValuePrinter;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;

/** One column of a stripe, at any depth: which rows have values, their statistics, and the columns inside it. */
final class ColumnEncoder {
    private final Type type;
    private final OrcOptions options;
    private final boolean hasBloomFilter;
    private final ValueEncoder values;
    private final List<ColumnEncoder> members = new ArrayList<>();
    private final ByteEncoder present = new ByteEncoder(true);
    private final List<ColumnFigures> strides = new ArrayList<>();
    private final List<OrcBloomFilter> filters = new ArrayList<>();
    private boolean hasNulls;

    /** @param path the dotted name by which settings speak of the column */
    ColumnEncoder(OrcType column, String path, OrcOptions options, StripeZone zone) {
        this.type = column.type();
        this.options = options;
        this.hasBloomFilter = OrcBloomFilter.suits(type) && options.wantsBloomFilter(path);
        for (OrcType child : column.children()) {
            String name = type instanceof StructType(var fields)
                    ? (path.isEmpty() ? "" : path + ".")
                            + fields.get(members.size()).name()
                    : path;
            members.add(new ColumnEncoder(child, name, options, zone));
        }
        values = switch (type) {
            case StructType _ -> new NestedEncoders.Structs(members);
            case UnionType _ -> new NestedEncoders.Unions(new ByteEncoder(false), members);
            case ArrayType _, MapType _ -> new NestedEncoders.Lists(new IntegerEncoder(false), members);
            case DecimalType decimal -> new DecimalEncoder(decimal);
            case Primitive.BOOLEAN, Primitive.TINYINT -> new NumberEncoders.Small(type == Primitive.BOOLEAN);
            case Primitive.FLOAT, Primitive.DOUBLE ->
                new NumberEncoders.Floating(new MarkedBytes(), type == Primitive.FLOAT);
            case Primitive.TIMESTAMP -> new TimestampEncoder(zone);
            case Primitive.TIMESTAMP_LOCAL -> new TimestampEncoder(null);
            case Primitive.BINARY -> new StringEncoder(0);
            default ->
                type.isText()
                        ? new StringEncoder(options.directColumns().contains(path) ? 0 : options.dictionaryThreshold())
                        : new NumberEncoders.Integers(new IntegerEncoder(true));
        };
    }

    void startStride() {
        strides.add(new ColumnFigures(type));
        if (hasBloomFilter) {
            filters.add(OrcBloomFilter.sized(options.stride(), options.bloomError()));
        }
        present.mark();
        values.mark();
        members.forEach(ColumnEncoder::startStride);
    }

    /** For the root, whose members are the batch's columns. */
    void writeRows(Batch batch, FileEncoder.Onlooker onlooker) {
        strides.getLast().extremes().count(batch.size(), 0);
        for (int column = 0; column < members.size(); column++) {
            onlooker.see(column, members.get(column).write(batch.column(column).flat()));
        }
    }

    /** Answers the values, less any that the stride is known to have had. */
    ValueSpan write(FlatVector rows) {
        FlatVector dense = Sparse.compact(rows);
        if (dense.size() == rows.size()) {
            present.addSetBits(rows.size());
        } else {
            hasNulls = true;
            for (int row = 0; row < rows.size(); row++) {
                present.addBit(!rows.isNull(row));
            }
        }
        boolean padded = type instanceof CharType;
        FlatVector stored = padded ? new ValuePrinter(type, ZoneOffset.UTC).printAll(dense) : dense;
        strides.getLast().count(stored, rows.size() - dense.size());
        ValueSpan distinct = new ValueSpan(values.write(stored));
        if (!type.isNested() && type != Primitive.BINARY) {
            strides.getLast().extremes().cover(distinct);
        }
        if (hasBloomFilter) {
            filters.getLast().addAll(distinct.values());
        }
        return padded ? new ValueSpan(dense) : distinct;
    }

    long bufferedBytes() {
        long total = present.bufferedBytes() + values.bufferedBytes();
        for (ColumnEncoder member : members) {
            total += member.bufferedBytes();
        }
        return total;
    }

    void finish(StripeAssembler stripe) {
        if (hasNulls) {
            stripe.add(StreamKind.PRESENT, present.finish());
        }
        values.finish(stripe);
        stripe.endColumn(type, strides, filters);
        members.forEach(member -> member.finish(stripe));
    }
}
