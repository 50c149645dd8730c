package dev.skep.function.table;

import dev.skep.function.Generator;
import dev.skep.vector.Elements;
import dev.skep.vector.FlatVector;
import dev.skep.vector.ListVector;
import dev.skep.vector.LongVector;
import dev.skep.vector.StructVector;
import java.util.ArrayList;
import java.util.List;

/**
 * A row for each element of a list.
 *
 * @param numbered whether the element's position comes first
 * @param spread whether the elements are structs whose fields become the columns
 */
record Explode(boolean numbered, boolean spread) implements Generator {
    @Override
    public Output generate(FlatVector[] arguments, int size) {
        Elements elements = Elements.of((ListVector) arguments[0], size);
        List<FlatVector> columns = new ArrayList<>();
        if (numbered) {
            int[] rows = elements.rows();
            long[] positions = new long[elements.count()];
            for (int i = 1; i < positions.length; i++) {
                positions[i] = rows[i] == rows[i - 1] ? positions[i - 1] + 1 : 0;
            }
            columns.add(new LongVector(positions.length, null, positions));
        }
        if (spread) {
            StructVector structs = (StructVector) elements.values();
            for (int i = 0; i < structs.width(); i++) {
                columns.add(structs.extract(i));
            }
        } else {
            columns.add(elements.values());
        }
        return new Output(elements.count(), elements.rows(), columns.toArray(FlatVector[]::new));
    }
}
