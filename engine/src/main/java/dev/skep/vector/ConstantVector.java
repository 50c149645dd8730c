package dev.skep.vector;

import dev.skep.type.Type;
import java.util.Collections;
import org.jspecify.annotations.Nullable;

/** One value for every row. */
public final class ConstantVector extends Vector {
    private final FlatVector value;

    /** Repeats the first row of {@code value}. */
    public ConstantVector(int size, FlatVector value) {
        super(size);
        this.value = value;
    }

    public static ConstantVector of(Type type, @Nullable Object value, int size) {
        return new ConstantVector(size, Boxing.vector(type, Collections.singletonList(value)));
    }

    /** A vector whose first row is the value. */
    public FlatVector value() {
        return value;
    }

    @Override
    public boolean isNull(int row) {
        return value.isNull(0);
    }

    @Override
    public FlatVector flat() {
        return value.gather(new int[size], size);
    }

    @Override
    public ConstantVector gather(int[] rows, int count) {
        return new ConstantVector(count, value);
    }

    @Override
    public long bytes() {
        return value.bytes();
    }
}
