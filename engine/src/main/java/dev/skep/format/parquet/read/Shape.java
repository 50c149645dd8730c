package dev.skep.format.parquet.read;

import dev.skep.type.ArrayType;
import dev.skep.type.Field;
import dev.skep.type.MapType;
import dev.skep.type.StructType;
import dev.skep.type.Type;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A column of a file at any depth, with the many spellings of lists and maps reduced to one. A value is NULL where the
 * definition level is below its {@link #definition}.
 */
sealed interface Shape {
    int definition();

    /** The type that holds the values without a conversion. */
    Type type();

    /** The first leaf inside, whose levels tell of everything around it. */
    Leaf firstLeaf();

    /** @param index the leaf's position among the column chunks of a row group */
    record Leaf(int index, int definition, int repetition, LeafType stored) implements Shape {
        @Override
        public Type type() {
            return stored.type();
        }

        @Override
        public Leaf firstLeaf() {
            return this;
        }
    }

    record Struct(int definition, List<String> names, List<Shape> members) implements Shape {
        @Override
        public StructType type() {
            return new StructType(IntStream.range(0, names.size())
                    .mapToObj(i -> new Field(names.get(i), members.get(i).type()))
                    .toList());
        }

        @Override
        public Leaf firstLeaf() {
            return members.getFirst().firstLeaf();
        }
    }

    /**
     * An array, which has one member, or a map, which has two. It has an element where the definition level is above
     * its own.
     *
     * @param repetition the level of an entry that adds an element to it
     */
    record Sequence(int definition, int repetition, List<Shape> members) implements Shape {
        @Override
        public Type type() {
            Type first = members.getFirst().type();
            return members.size() == 1
                    ? new ArrayType(first)
                    : new MapType(first, members.getLast().type());
        }

        @Override
        public Leaf firstLeaf() {
            return members.getFirst().firstLeaf();
        }
    }
}
