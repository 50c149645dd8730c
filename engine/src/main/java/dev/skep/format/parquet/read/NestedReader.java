package dev.skep.format.parquet.read;

import static java.util.Objects.requireNonNullElse;

import dev.skep.format.columnar.ColumnarFile;
import dev.skep.format.columnar.Conversion;
import dev.skep.format.columnar.Corruption;
import dev.skep.format.columnar.Sparse;
import dev.skep.format.parquet.meta.Fields.ColumnChunk;
import dev.skep.format.parquet.meta.Fields.ColumnMetaData;
import dev.skep.format.parquet.meta.Thrift;
import dev.skep.type.ArrayType;
import dev.skep.type.Field;
import dev.skep.type.MapType;
import dev.skep.type.StructType;
import dev.skep.type.Type;
import dev.skep.vector.Elements;
import dev.skep.vector.FlatVector;
import dev.skep.vector.ListVector;
import dev.skep.vector.StructVector;
import dev.skep.vector.Vector;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Puts arrays, maps and structs together from the levels of their leaves. */
final class NestedReader implements ColumnarFile.ColumnReader {
    private static final int SKIP_ROWS = 2048;

    private final RowGroupReader group;
    private final String column;
    private final Node root;
    private long row;

    /** Which entries of a leaf's levels begin a value at some depth: none do inside an empty or NULL list above it. */
    private record Slots(int definition, int repetition) {
        /** 1 if an entry with these levels does, and else 0. The lengths of lists would make a branch unpredictable. */
        int begun(int itsRepetition, int itsDefinition) {
            return ~((repetition - itsRepetition) | (itsDefinition - definition)) >>> 31;
        }

        /** For each value, whether its definition level is below {@code present}. */
        boolean[] nulls(LeafReader levels, int present) {
            int[] repetitions = levels.repetitions();
            int[] definitions = levels.definitions();
            boolean[] nulls = new boolean[levels.count()];
            int size = 0;
            for (int entry = 0; entry < nulls.length; entry++) {
                nulls[size] = definitions[entry] < present;
                size += begun(repetitions[entry], definitions[entry]);
            }
            return size == nulls.length ? nulls : Arrays.copyOf(nulls, size);
        }
    }

    /** @param levels those of a leaf inside, which tell of the rows that were read last */
    private record Node(LeafReader levels, IntFunction<FlatVector> rows) {}

    NestedReader(RowGroupReader group, Field wanted, Shape shape) {
        this.group = group;
        this.column = wanted.name();
        this.root = node(shape, wanted.type(), new Slots(0, 0));
    }

    @Override
    public Vector read(long firstRow, int count) {
        for (; row < firstRow; row += Math.min(SKIP_ROWS, firstRow - row)) {
            var _ = root.rows.apply((int) Math.min(SKIP_ROWS, firstRow - row));
        }
        row += count;
        return root.rows.apply(count);
    }

    private Node node(Shape shape, Type wanted, Slots slots) {
        return switch (shape) {
            case Shape.Leaf leaf -> leaf(leaf, wanted, slots);
            case Shape.Struct struct when wanted instanceof StructType type -> struct(struct, type, slots);
            case Shape.Sequence list
            when wanted instanceof ArrayType(var element) && list.members().size() == 1 ->
                list(list, node(list.members().getFirst(), element, inside(list)), slots);
            case Shape.Sequence map
            when wanted instanceof MapType type && pair(map).size() == 2 -> map(map, type, slots);
            default -> throw Conversion.mismatch(column, shape.type(), wanted);
        };
    }

    /** Hive also reads an array of structs as a map from their first field to their second. */
    private static List<Shape> pair(Shape.Sequence list) {
        return list.members().size() == 1 && list.members().getFirst() instanceof Shape.Struct struct
                ? struct.members().stream().limit(2).toList()
                : list.members();
    }

    private Node map(Shape.Sequence map, MapType type, Slots slots) {
        Shape.Struct entry = new Shape.Struct(map.definition() + 1, List.of("key", "value"), pair(map));
        Node entries = list(map, struct(entry, type.entry(), inside(map)), slots);
        if (map.members().size() == 2) {
            return entries;
        }
        return new Node(entries.levels, rows -> {
            ListVector lists = (ListVector) entries.rows.apply(rows);
            return Elements.of(lists, lists.size())
                    .withoutRepeatedKeys(type.key())
                    .toLists(lists.size(), lists.nulls());
        });
    }

    private static Slots inside(Shape.Sequence list) {
        return new Slots(list.definition() + 1, list.repetition());
    }

    private Node leaf(Shape.Leaf leaf, Type wanted, Slots slots) {
        Thrift metadata = group.file().footer().chunk(group.group(), leaf).struct(ColumnChunk.METADATA);
        LeafReader reader =
                new LeafReader(group.pages(column, leaf, wanted), leaf, wanted, metadata.number(ColumnMetaData.VALUES));
        return new Node(reader, rows -> {
            FlatVector values = reader.read(rows);
            boolean[] nulls = slots.nulls(reader, leaf.definition());
            return Sparse.spread(values, nulls, nulls.length);
        });
    }

    private Node struct(Shape.Struct struct, StructType wanted, Slots slots) {
        List<@Nullable Shape> stored = ParquetFile.match(struct, wanted.fields(), false);
        List<@Nullable Node> members = new ArrayList<>();
        Node first = null;
        for (Field field : wanted.fields()) {
            Shape shape = stored.get(members.size());
            members.add(shape == null ? null : node(shape, field.type(), slots));
            first = first != null ? first : members.getLast();
        }
        // With none of its fields wanted, a leaf is still needed to say where the struct is NULL.
        Node witness = first != null
                ? null
                : leaf(struct.firstLeaf(), struct.firstLeaf().type(), slots);
        LeafReader levels = requireNonNullElse(first, witness).levels;
        return new Node(levels, rows -> {
            if (witness != null) {
                levels.read(rows);
            }
            List<@Nullable FlatVector> read = new ArrayList<>();
            members.forEach(member -> read.add(member == null ? null : member.rows.apply(rows)));
            boolean[] nulls = slots.nulls(levels, struct.definition());
            FlatVector[] fields = new FlatVector[read.size()];
            for (int i = 0; i < fields.length; i++) {
                FlatVector field = read.get(i);
                fields[i] = field != null
                        ? field
                        : Sparse.allNull(wanted.fields().get(i).type(), nulls.length);
                Corruption.unless(fields[i].size() == nulls.length, "the fields of a struct differ in length");
            }
            return new StructVector(nulls.length, nulls, fields);
        });
    }

    private static Node list(Shape.Sequence list, Node element, Slots slots) {
        LeafReader levels = element.levels;
        Slots inside = inside(list);
        return new Node(levels, rows -> {
            FlatVector elements = element.rows.apply(rows);
            boolean[] nulls = slots.nulls(levels, list.definition());
            int[] repetitions = levels.repetitions();
            int[] definitions = levels.definitions();
            int[] edges = new int[nulls.length + 1];
            for (int entry = 0, lists = 0, next = 0; entry < levels.count(); entry++) {
                lists += slots.begun(repetitions[entry], definitions[entry]);
                next += inside.begun(repetitions[entry], definitions[entry]);
                edges[lists] = next;
            }
            return new ListVector(nulls.length, nulls, elements, edges, Arrays.copyOfRange(edges, 1, edges.length));
        });
    }
}
