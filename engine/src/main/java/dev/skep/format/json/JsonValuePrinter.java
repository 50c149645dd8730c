package dev.skep.format.json;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.skep.format.row.Parts;
import dev.skep.type.CharType;
import dev.skep.type.DecimalType;
import dev.skep.type.MapType;
import dev.skep.type.Primitive;
import dev.skep.type.StructType;
import dev.skep.type.Type;
import dev.skep.type.UnionType;
import dev.skep.vector.BytesBuilder;
import dev.skep.vector.BytesVector;
import dev.skep.vector.DoubleVector;
import dev.skep.vector.FlatVector;
import dev.skep.vector.ListVector;
import dev.skep.vector.LongVector;
import dev.skep.vector.StructVector;
import dev.skep.vector.text.DecimalText;
import dev.skep.vector.text.ValuePrinter;
import java.time.ZoneId;
import java.util.Arrays;
import java.util.Base64;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;

/** Writes values of one type as JSON. */
final class JsonValuePrinter {
    private static final byte[] NULL = "null".getBytes(US_ASCII);

    private final Type type;
    private final boolean base64;
    private final @Nullable ValuePrinter primitive;
    private final JsonValuePrinter[] parts;
    private final byte[][] names;

    JsonValuePrinter(Type type, JsonOptions options, ZoneId zone) {
        this.type = type;
        base64 = options.base64;
        primitive = type.isNested() ? null : new ValuePrinter(type, zone);
        parts = Parts.of(type).stream()
                .map(part -> new JsonValuePrinter(part, options, zone))
                .toArray(JsonValuePrinter[]::new);
        names = new byte[parts.length][];
        for (int i = 0; i < names.length; i++) {
            names[i] = (type instanceof StructType struct
                            ? options.memberOf(struct.fields().get(i))
                            : Integer.toString(i))
                    .getBytes(UTF_8);
        }
    }

    void print(FlatVector values, int row, BytesBuilder out) {
        if (values.isNull(row)) {
            out.write(NULL, 0, NULL.length);
        } else if (primitive != null) {
            printPrimitive(primitive, values, row, out);
        } else if (values instanceof ListVector lists) {
            printList(lists, row, out);
        } else {
            printStruct((StructVector) values, row, out);
        }
    }

    private void printPrimitive(ValuePrinter printer, FlatVector values, int row, BytesBuilder out) {
        int start = out.position();
        if (type instanceof DecimalType decimal) {
            DecimalText.printTrimmed((LongVector) values, row, decimal.scale(), out);
        } else if (type == Primitive.BINARY && base64) {
            byte[] text = Base64.getEncoder().encode(((BytesVector) values).copy(row));
            quote(text, 0, text.length, out);
        } else if (values instanceof BytesVector text && !(type instanceof CharType)) {
            quote(text.data(), text.start(row), text.end(row), out);
        } else {
            printer.print(values, row, out);
            boolean bare = values instanceof DoubleVector doubles
                    ? Double.isFinite(doubles.get(row))
                    : type.isNumeric() || type == Primitive.BOOLEAN;
            if (!bare) {
                quoteWritten(start, out);
            }
        }
    }

    private void printList(ListVector lists, int row, BytesBuilder out) {
        out.write(type instanceof MapType ? '{' : '[');
        for (int i = lists.start(row); i < lists.end(row); i++) {
            if (i > lists.start(row)) {
                out.write(',');
            }
            if (type instanceof MapType) {
                StructVector entries = (StructVector) lists.elements();
                int start = out.position();
                parts[0].print(entries.field(0), i, out);
                if (out.room(0)[start] != '"') {
                    quoteWritten(start, out);
                }
                out.write(':');
                parts[1].print(entries.field(1), i, out);
            } else {
                parts[0].print(lists.elements(), i, out);
            }
        }
        out.write(type instanceof MapType ? '}' : ']');
    }

    private void printStruct(StructVector struct, int row, BytesBuilder out) {
        out.write('{');
        if (type instanceof UnionType) {
            int tag = (int) ((LongVector) struct.field(0)).get(row);
            printMember(tag, struct.field(tag + 1), row, out);
        } else {
            for (int i = 0; i < parts.length; i++) {
                if (i > 0) {
                    out.write(',');
                }
                printMember(i, struct.field(i), row, out);
            }
        }
        out.write('}');
    }

    private void printMember(int part, FlatVector values, int row, BytesBuilder out) {
        quote(names[part], 0, names[part].length, out);
        out.write(':');
        parts[part].print(values, row, out);
    }

    private static void quoteWritten(int start, BytesBuilder out) {
        byte[] text = Arrays.copyOfRange(out.room(0), start, out.position());
        out.moveTo(start);
        quote(text, 0, text.length, out);
    }

    private static void quote(byte[] data, int from, int to, BytesBuilder out) {
        out.write('"');
        int plain = from;
        for (int at = from; at < to; at++) {
            int b = data[at] & 0xff;
            if (b < ' ' || b == '"' || b == '\\') {
                out.write(data, plain, at);
                plain = at + 1;
                int known = "\"\\\b\f\n\r\t".indexOf(b);
                String escape = known >= 0
                        ? "\\" + "\"\\bfnrt".charAt(known)
                        : "\\u00" + HexFormat.of().withUpperCase().toHexDigits((byte) b);
                out.write(escape.getBytes(US_ASCII), 0, escape.length());
            }
        }
        out.write(data, plain, to);
        out.write('"');
    }
}
