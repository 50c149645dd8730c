package dev.skep.function.string;

import static dev.skep.type.Primitive.STRING;
import static dev.skep.type.Primitive.VOID;

import dev.skep.function.Binding;
import dev.skep.function.Invocation;
import dev.skep.function.Scalar;
import dev.skep.function.Slice;
import dev.skep.type.ArrayType;
import dev.skep.type.CharType;
import dev.skep.type.Type;
import dev.skep.type.VarcharType;
import dev.skep.vector.BytesBuilder;
import dev.skep.vector.BytesVector;
import dev.skep.vector.FlatVector;
import dev.skep.vector.ListVector;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The functions that put strings together. */
final class Joining {
    private static final byte[] NULL_ELEMENT = {'n', 'u', 'l', 'l'};

    private Joining() {}

    @Scalar(
            name = "concat",
            usage = "concat(a, ...), a || b",
            doc = "The arguments one after another; NULL if one is NULL.",
            example = "concat('a', 1, 'b')",
            gives = "a1b")
    static Binding concat(Invocation call) {
        call.requirePrimitives();
        List<Type> parameters = new ArrayList<>();
        for (Type type : call.types()) {
            parameters.add(type.isText() ? type : STRING);
        }
        if (parameters.isEmpty()) {
            return Binding.constant(parameters, STRING, "");
        }
        return call.overload(parameters).taking(parameters).returning(concatenatedType(parameters));
    }

    @Scalar(name = "concat")
    static void concat(BytesBuilder out, Slice... parts) {
        for (Slice part : parts) {
            part.writeTo(out);
        }
        out.finish();
    }

    @Scalar(
            name = "concat_ws",
            usage = "concat_ws(separator, a, ...)",
            doc =
                    "The strings, and the elements of the arrays, with the separator between them. NULL arguments are left out.",
            example = "concat_ws('-', 'a', NULL, array('b', 'c'))",
            gives = "a-b-c")
    static Binding concatWithSeparator(Invocation call) {
        call.requireCount(2, Integer.MAX_VALUE);
        List<Type> parameters = new ArrayList<>();
        for (int i = 0; i < call.count(); i++) {
            if (i > 0 && call.type(i) instanceof ArrayType(var element) && (element.isText() || element == VOID)) {
                parameters.add(new ArrayType(STRING));
            } else {
                call.requireText(i);
                parameters.add(STRING);
            }
        }
        return new Binding(parameters, STRING, Joining::join);
    }

    @Scalar(
            name = "lpad",
            doc = "The text, cut to the length or filled up to it on the left; NULL if the filling is empty.",
            example = "lpad('7', 3, '0')",
            gives = "007")
    static Binding leftPad(Invocation call) {
        return padding(call);
    }

    @Scalar(name = "lpad")
    static void leftPad(Slice text, int length, Slice filling, BytesBuilder out) {
        pad(text, length, filling, true, out);
    }

    @Scalar(
            name = "rpad",
            doc = "The text, cut to the length or filled up to it on the right; NULL if the filling is empty.",
            example = "rpad('ab', 5, '.')",
            gives = "ab...")
    static Binding rightPad(Invocation call) {
        return padding(call);
    }

    @Scalar(name = "rpad")
    static void rightPad(Slice text, int length, Slice filling, BytesBuilder out) {
        pad(text, length, filling, false, out);
    }

    @Scalar(name = "repeat", doc = "The text n times.", example = "repeat('ab', 3)", gives = "ababab")
    static void repeat(Slice text, int n, BytesBuilder out) {
        if (n > 0 && text.length() > 0) {
            out.room((long) n * text.length());
            for (int i = 0; i < n; i++) {
                text.writeTo(out);
            }
        }
        out.finish();
    }

    @Scalar(name = "space", doc = "n blanks.", example = "concat('a', space(2), 'b')", gives = "a  b")
    static void space(int n, BytesBuilder out) {
        int length = Math.max(n, 0);
        Arrays.fill(out.room(length), out.position(), out.position() + length, (byte) ' ');
        out.moveTo(out.position() + length);
        out.finish();
    }

    private static Binding padding(Invocation call) {
        call.requireCount(3, 3);
        call.requirePrimitives();
        return call.overload(STRING, call.type(1), STRING);
    }

    /** CHAR and VARCHAR keep their kind while their lengths together fit it. */
    private static Type concatenatedType(List<Type> types) {
        long total = 0;
        boolean allChar = true;
        for (Type type : types) {
            total += type instanceof CharType(int length)
                    ? length
                    : type instanceof VarcharType(int length) ? length : Integer.MAX_VALUE;
            allChar &= type instanceof CharType;
        }
        if (total > (allChar ? CharType.MAX_LENGTH : VarcharType.MAX_LENGTH)) {
            return STRING;
        }
        return allChar ? new CharType((int) total) : new VarcharType((int) total);
    }

    private static FlatVector join(FlatVector[] arguments, int size) {
        BytesVector separators = (BytesVector) arguments[0];
        BytesBuilder out = new BytesBuilder(size);
        for (int row = 0; row < size; row++) {
            if (separators.isNull(row)) {
                out.addNull();
                continue;
            }
            boolean first = true;
            for (int i = 1; i < arguments.length; i++) {
                if (arguments[i].isNull(row)) {
                    continue;
                }
                if (!first) {
                    write(separators, row, out);
                }
                first = false;
                if (arguments[i] instanceof ListVector lists) {
                    joinElements(lists, separators, row, out);
                } else {
                    write((BytesVector) arguments[i], row, out);
                }
            }
            out.finish();
        }
        return out.build();
    }

    private static void joinElements(ListVector lists, BytesVector separators, int row, BytesBuilder out) {
        BytesVector elements = (BytesVector) lists.elements();
        for (int i = lists.start(row); i < lists.end(row); i++) {
            if (i > lists.start(row)) {
                write(separators, row, out);
            }
            if (elements.isNull(i)) {
                out.write(NULL_ELEMENT, 0, NULL_ELEMENT.length);
            } else {
                write(elements, i, out);
            }
        }
    }

    private static void write(BytesVector texts, int row, BytesBuilder out) {
        out.append(texts.data(), texts.start(row), texts.end(row));
    }

    private static void pad(Slice text, int length, Slice filling, boolean left, BytesBuilder out) {
        if (length < 0 || filling.length() == 0) {
            out.addNull();
            return;
        }
        int end = Utf8.advance(text.data(), text.start(), text.end(), length);
        int missing = length - Utf8.count(text.data(), text.start(), end);
        if (!left) {
            text.write(text.start(), end, out);
        }
        if (filling.length() == 1) {
            Arrays.fill(out.room(missing), out.position(), out.position() + missing, filling.data()[filling.start()]);
            out.moveTo(out.position() + missing);
        } else {
            int each = Math.max(Lengths.length(filling), 1);
            for (; missing > 0; missing -= each) {
                filling.write(
                        filling.start(), Utf8.advance(filling.data(), filling.start(), filling.end(), missing), out);
            }
        }
        if (left) {
            text.write(text.start(), end, out);
        }
        out.finish();
    }
}
