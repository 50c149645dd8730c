package dev.skep.function.table;

import dev.skep.function.Generator;
import dev.skep.function.Slice;
import dev.skep.vector.BytesBuilder;
import dev.skep.vector.BytesVector;
import dev.skep.vector.FlatVector;
import dev.skep.vector.Rows;
import java.util.Arrays;

/** One row of strings for each row: parts of its first argument, which the other arguments name. */
abstract class Tuple implements Generator {
    /** Takes a text apart, and answers whether it is well-formed. */
    abstract boolean read(byte[] data, int start, int end);

    /** Adds a part of the text that was read, or NULL. */
    abstract void addPart(Slice name, BytesBuilder out);

    @Override
    public final Output generate(FlatVector[] arguments, int size) {
        BytesVector texts = (BytesVector) arguments[0];
        BytesBuilder[] parts = new BytesBuilder[arguments.length - 1];
        Slice[] names = new Slice[parts.length];
        Arrays.setAll(parts, _ -> new BytesBuilder(size));
        Arrays.setAll(names, i -> new Slice(((BytesVector) arguments[i + 1]).data()));
        for (int row = 0; row < size; row++) {
            boolean wellFormed = !texts.isNull(row) && read(texts.data(), texts.start(row), texts.end(row));
            for (int i = 0; i < parts.length; i++) {
                BytesVector name = (BytesVector) arguments[i + 1];
                if (wellFormed && !name.isNull(row)) {
                    addPart(names[i].moveTo(name.start(row), name.end(row)), parts[i]);
                } else {
                    parts[i].addNull();
                }
            }
        }
        return new Output(
                size,
                Rows.range(0, size),
                Arrays.stream(parts).map(BytesBuilder::build).toArray(FlatVector[]::new));
    }
}
