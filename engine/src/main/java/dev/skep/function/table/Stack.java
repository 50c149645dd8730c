package dev.skep.function.table;

import dev.skep.function.Generator;
import dev.skep.type.Type;
import dev.skep.vector.ConstantVector;
import dev.skep.vector.Elements;
import dev.skep.vector.FlatVector;
import java.util.List;

/** Deals the arguments after the first into a fixed number of rows. */
record Stack(int height, List<Type> types) implements Generator {
    @Override
    public Output generate(FlatVector[] arguments, int size) {
        FlatVector[] columns = new FlatVector[types.size()];
        int[] sources = {};
        for (int column = 0; column < columns.length; column++) {
            FlatVector[] cells = new FlatVector[height];
            for (int row = 0; row < height; row++) {
                int argument = 1 + row * columns.length + column;
                cells[row] = argument < arguments.length
                        ? arguments[argument]
                        : ConstantVector.of(types.get(column), null, size).flat();
            }
            Elements elements = Elements.across(cells, size);
            columns[column] = elements.values();
            sources = elements.rows();
        }
        return new Output(sources.length, sources, columns);
    }
}
