package dev.skep.vector;

import org.jspecify.annotations.Nullable;

/** Structs and unions as one vector for each field. The fields of a NULL struct are arbitrary. */
public final class StructVector extends FlatVector {
    final FlatVector[] fields;

    public StructVector(int size, boolean @Nullable [] nulls, FlatVector... fields) {
        super(size, nulls);
        this.fields = fields;
    }

    public int width() {
        return fields.length;
    }

    public FlatVector field(int index) {
        return fields[index];
    }

    /** A field that is also NULL wherever the struct is. */
    public FlatVector extract(int index) {
        return fields[index].with(size, Rows.eitherNull(nulls, fields[index].nulls, size));
    }

    @Override
    public StructVector gather(int[] rows, int count) {
        FlatVector[] gathered = new FlatVector[fields.length];
        for (int i = 0; i < gathered.length; i++) {
            gathered[i] = fields[i].gather(rows, count);
        }
        return new StructVector(count, gatherNulls(rows, count), gathered);
    }

    @Override
    public StructVector with(int size, boolean @Nullable [] nulls) {
        FlatVector[] cut = new FlatVector[fields.length];
        for (int i = 0; i < cut.length; i++) {
            cut[i] = fields[i].with(size, fields[i].nulls);
        }
        return new StructVector(size, nulls, cut);
    }

    @Override
    public long bytes() {
        long total = nullBytes();
        for (FlatVector field : fields) {
            total += field.bytes();
        }
        return total;
    }
}
