package dev.skep.function.cast;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.skep.function.json.JsonStrings;
import dev.skep.type.ArrayType;
import dev.skep.type.CharType;
import dev.skep.type.Coercions;
import dev.skep.type.DecimalType;
import dev.skep.type.Field;
import dev.skep.type.MapType;
import dev.skep.type.StructType;
import dev.skep.type.Type;
import dev.skep.type.UnionType;
import dev.skep.vector.BytesBuilder;
import dev.skep.vector.BytesVector;
import dev.skep.vector.FlatVector;
import dev.skep.vector.ListVector;
import dev.skep.vector.LongVector;
import dev.skep.vector.StructVector;
import dev.skep.vector.Vector;
import dev.skep.vector.text.DecimalText;
import dev.skep.vector.text.IntegerText;
import dev.skep.vector.text.ValuePrinter;
import java.time.ZoneId;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;

/** Values as the text that Hive's command line prints. Nested values are JSON, except that keys need not be strings. */
public final class Display {
    private static final byte[] NULL = {'n', 'u', 'l', 'l'};

    private final ZoneId zone;
    private final BytesBuilder out;

    private Display(ZoneId zone, int size) {
        this.zone = zone;
        out = new BytesBuilder(size);
    }

    /** NULL stays NULL. */
    public static BytesVector of(Type type, Vector vector, ZoneId zone) {
        FlatVector values = vector.flat();
        if (!type.isNested()) {
            return values instanceof BytesVector texts && !(type instanceof CharType)
                    ? texts
                    : new ValuePrinter(type, zone).printAll(values);
        }
        Display display = new Display(zone, values.size());
        for (int row = 0; row < values.size(); row++) {
            if (values.isNull(row)) {
                display.out.addNull();
            } else {
                display.member(type, values, row);
                display.out.finish();
            }
        }
        return display.out.build();
    }

    private void member(Type type, FlatVector values, int row) {
        if (values.isNull(row)) {
            out.write(NULL, 0, NULL.length);
            return;
        }
        switch (type) {
            case ArrayType(var element) -> array(element, (ListVector) values, row);
            case MapType map -> map(map, (ListVector) values, row);
            case StructType(var fields) -> struct(fields, (StructVector) values, row);
            case UnionType(var alternatives) -> union(alternatives, (StructVector) values, row);
            case DecimalType(var _, int scale) -> DecimalText.printTrimmed((LongVector) values, row, scale, out);
            default -> primitive(type, values, row);
        }
    }

    private void array(Type element, ListVector lists, int row) {
        out.write('[');
        for (int i = lists.start(row); i < lists.end(row); i++) {
            separate(i > lists.start(row));
            member(element, lists.elements(), i);
        }
        out.write(']');
    }

    private void map(MapType type, ListVector lists, int row) {
        StructVector entries = (StructVector) lists.elements();
        out.write('{');
        for (int i = lists.start(row); i < lists.end(row); i++) {
            separate(i > lists.start(row));
            member(type.key(), entries.field(0), i);
            out.write(':');
            member(type.value(), entries.field(1), i);
        }
        out.write('}');
    }

    private void struct(List<Field> fields, StructVector structs, int row) {
        out.write('{');
        for (int i = 0; i < fields.size(); i++) {
            separate(i > 0);
            byte[] name = fields.get(i).name().toLowerCase(Locale.ROOT).getBytes(UTF_8);
            quoted(name, 0, name.length);
            out.write(':');
            member(fields.get(i).type(), structs.field(i), row);
        }
        out.write('}');
    }

    private void union(List<Type> alternatives, StructVector structs, int row) {
        int tag = (int) ((LongVector) structs.field(0)).get(row);
        out.write('{');
        IntegerText.print(tag, out);
        out.write(':');
        member(alternatives.get(tag), structs.field(tag + 1), row);
        out.write('}');
    }

    private void primitive(Type type, FlatVector values, int row) {
        if (type.isText()) {
            BytesVector text =
                    type instanceof CharType ? of(type, values.slice(row, row + 1), zone) : (BytesVector) values;
            int at = type instanceof CharType ? 0 : row;
            quoted(text.data(), text.start(at), text.end(at));
        } else if (Coercions.isDateOrTime(type)) {
            out.write('"');
            new ValuePrinter(type, zone).print(values, row, out);
            out.write('"');
        } else {
            new ValuePrinter(type, zone).print(values, row, out);
        }
    }

    private void quoted(byte[] data, int from, int to) {
        JsonStrings.quote(data, from, to, HexFormat.of(), out);
    }

    private void separate(boolean needed) {
        if (needed) {
            out.write(',');
        }
    }
}
