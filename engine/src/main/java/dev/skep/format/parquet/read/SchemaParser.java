package dev.skep.format.parquet.read;

import dev.skep.format.columnar.Corruption;
import dev.skep.format.parquet.meta.Fields.Converted;
import dev.skep.format.parquet.meta.Fields.Logical;
import dev.skep.format.parquet.meta.Fields.Repetition;
import dev.skep.format.parquet.meta.Fields.SchemaElement;
import dev.skep.format.parquet.meta.Thrift;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Turns a footer's list of schema elements into shapes, by the specification's rules for lists of older writers. */
final class SchemaParser {
    private static final int MAX_DEPTH = 100;

    private final List<Thrift> elements;
    private int next;
    private int leaves;

    SchemaParser(List<Thrift> elements) {
        this.elements = elements;
    }

    Shape.Struct root() {
        return struct(elements.get(next++), 0, 0, 0);
    }

    int leaves() {
        return leaves;
    }

    private Shape.Struct struct(Thrift group, int definition, int repetition, int depth) {
        Corruption.unless(depth < MAX_DEPTH, "its types are nested too deeply");
        List<String> names = new ArrayList<>();
        List<Shape> members = new ArrayList<>();
        for (long left = group.number(SchemaElement.CHILDREN, 0); left > 0; left--) {
            Thrift field = elements.get(next++);
            names.add(field.text(SchemaElement.NAME).toLowerCase(Locale.ROOT));
            long kind = field.number(SchemaElement.REPETITION, Repetition.REQUIRED);
            members.add(
                    kind == Repetition.REPEATED
                            ? new Shape.Sequence(
                                    definition,
                                    repetition + 1,
                                    List.of(value(field, definition + 1, repetition + 1, depth)))
                            : value(
                                    field,
                                    kind == Repetition.OPTIONAL ? definition + 1 : definition,
                                    repetition,
                                    depth));
        }
        return new Shape.Struct(definition, names, members);
    }

    private Shape value(Thrift element, int definition, int repetition, int depth) {
        if (element.number(SchemaElement.CHILDREN, 0) <= 0) {
            return new Shape.Leaf(leaves++, definition, repetition, LeafType.of(element));
        }
        Thrift child = elements.get(next);
        Shape.Struct group = struct(element, definition, repetition, depth + 1);
        long converted = element.number(SchemaElement.CONVERTED, -1);
        Thrift logical = element.struct(SchemaElement.LOGICAL);
        boolean isMap = converted == Converted.MAP || converted == Converted.MAP_KEY_VALUE || logical.has(Logical.MAP);
        boolean isList = converted == Converted.LIST || logical.has(Logical.LIST);
        if (!(isMap || isList)
                || group.members().size() != 1
                || child.number(SchemaElement.REPETITION, Repetition.REQUIRED) != Repetition.REPEATED) {
            return group;
        }
        Shape.Sequence repeated = (Shape.Sequence) group.members().getFirst();
        if (!(repeated.members().getFirst() instanceof Shape.Struct entry)) {
            return repeated;
        }
        String name = child.text(SchemaElement.NAME);
        boolean isElement = name.equals("array") || name.equals(element.text(SchemaElement.NAME) + "_tuple");
        boolean isWrapper =
                isMap ? entry.members().size() <= 2 : entry.members().size() == 1 && !isElement;
        return isWrapper ? new Shape.Sequence(definition, repetition + 1, entry.members()) : repeated;
    }
}
