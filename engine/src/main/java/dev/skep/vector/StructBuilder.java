package dev.skep.vector;

/** Builds a {@link StructVector}: add one value to each {@link #field}, then finish the struct. */
public final class StructBuilder extends VectorBuilder {
    private final VectorBuilder[] fields;

    public StructBuilder(VectorBuilder[] fields, int capacity) {
        super(capacity);
        this.fields = fields;
    }

    public VectorBuilder field(int index) {
        return fields[index];
    }

    public void finish() {
        reserve(1);
        size++;
    }

    @Override
    public StructVector build() {
        FlatVector[] built = new FlatVector[fields.length];
        for (int i = 0; i < built.length; i++) {
            built[i] = fields[i].build();
        }
        return new StructVector(size, nulls, built);
    }

    @Override
    void addPlaceholder() {
        for (VectorBuilder field : fields) {
            field.addNull();
        }
        finish();
    }

    @Override
    void addValue(FlatVector from, int row) {
        for (int i = 0; i < fields.length; i++) {
            fields[i].add(((StructVector) from).fields[i], row);
        }
        finish();
    }

    @Override
    void addValues(FlatVector from) {
        for (int i = 0; i < fields.length; i++) {
            fields[i].addAll(((StructVector) from).fields[i]);
        }
        size += from.size;
    }

    @Override
    void resize(int rows) {
        // Each field grows by itself.
    }
}
