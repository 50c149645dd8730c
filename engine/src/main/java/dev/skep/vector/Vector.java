package dev.skep.vector;

/** The values of one column for the rows of a batch. The type is known from the plan, not from the vector. */
public abstract sealed class Vector permits FlatVector, ConstantVector, DictionaryVector {
    final int size;

    Vector(int size) {
        this.size = size;
    }

    public final int size() {
        return size;
    }

    public abstract boolean isNull(int row);

    /** The same values, one for each row. */
    public abstract FlatVector flat();

    /** The first {@code count} of the given rows, in any order and with repeats. Strings and lists are not copied. */
    public abstract Vector gather(int[] rows, int count);

    /** The size of the arrays that this vector keeps alive. */
    public abstract long bytes();
}
