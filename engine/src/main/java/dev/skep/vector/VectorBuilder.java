package dev.skep.vector;

import dev.skep.error.ErrorCode;
import dev.skep.error.SkepException;
import dev.skep.type.ArrayType;
import dev.skep.type.Layout;
import dev.skep.type.MapType;
import dev.skep.type.StructType;
import dev.skep.type.Type;
import dev.skep.type.UnionType;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Copies values into a growing vector that shares nothing with where they came from. */
public abstract sealed class VectorBuilder
        permits LongBuilder, DoubleBuilder, BytesBuilder, ListBuilder, StructBuilder {
    static final int MAX_LENGTH = Integer.MAX_VALUE - 16;

    int size;
    int capacity;
    boolean @Nullable [] nulls;

    VectorBuilder(int capacity) {
        this.capacity = capacity;
    }

    public static VectorBuilder of(Type type, int capacity) {
        return switch (type) {
            case ArrayType(var element) -> new ListBuilder(of(element, capacity), capacity);
            case MapType map -> new ListBuilder(of(map.entry(), capacity), capacity);
            case StructType struct -> new StructBuilder(of(struct.types(), capacity), capacity);
            case UnionType union -> of(union.struct(), capacity);
            default ->
                type.layout() == Layout.LONG
                        ? new LongBuilder(capacity)
                        : type.layout() == Layout.DOUBLE ? new DoubleBuilder(capacity) : new BytesBuilder(capacity);
        };
    }

    public static VectorBuilder[] of(List<Type> types, int capacity) {
        VectorBuilder[] builders = new VectorBuilder[types.size()];
        for (int i = 0; i < builders.length; i++) {
            builders[i] = of(types.get(i), capacity);
        }
        return builders;
    }

    /** A builder for vectors of the same shape as {@code model}. */
    public static VectorBuilder like(FlatVector model, int capacity) {
        return switch (model) {
            case LongVector _ -> new LongBuilder(capacity);
            case DoubleVector _ -> new DoubleBuilder(capacity);
            case BytesVector _ -> new BytesBuilder(capacity);
            case ListVector list -> new ListBuilder(like(list.elements, capacity), capacity);
            case StructVector struct ->
                new StructBuilder(
                        Arrays.stream(struct.fields)
                                .map(field -> like(field, capacity))
                                .toArray(VectorBuilder[]::new),
                        capacity);
        };
    }

    public final int size() {
        return size;
    }

    public final void addNull() {
        addPlaceholder();
        marks()[size - 1] = true;
    }

    /** Adds one row of a vector of the same type. */
    public final void add(FlatVector from, int row) {
        if (from.isNull(row)) {
            addNull();
        } else {
            addValue(from, row);
        }
    }

    public final void addAll(Vector from) {
        FlatVector flat = from.flat();
        reserve(flat.size);
        if (flat.nulls != null) {
            System.arraycopy(flat.nulls, 0, marks(), size, flat.size);
        }
        addValues(flat);
    }

    /** The values so far, without a copy. Adding more leaves the result as it is. */
    public abstract FlatVector build();

    public final long bytes() {
        return build().bytes();
    }

    abstract void addPlaceholder();

    abstract void addValue(FlatVector from, int row);

    /** Adds every row, for which there is room, leaving the NULL marks to the caller. */
    abstract void addValues(FlatVector from);

    abstract void resize(int rows);

    final void reserve(int more) {
        if (more > capacity - size) {
            capacity = grown(capacity, (long) size + more);
            resize(capacity);
            if (nulls != null) {
                nulls = Arrays.copyOf(nulls, capacity);
            }
        }
    }

    static int grown(int length, long needed) {
        if (needed > MAX_LENGTH) {
            throw new SkepException(ErrorCode.LIMIT_EXCEEDED, "a column held in memory has grown past 2 GB");
        }
        return Math.clamp(2L * length, (int) needed, MAX_LENGTH);
    }

    private boolean[] marks() {
        if (nulls == null) {
            nulls = new boolean[capacity];
        }
        return nulls;
    }
}
