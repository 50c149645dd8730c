package dev.skep.function.cast;

import static dev.skep.type.Primitive.BINARY;
import static dev.skep.type.Primitive.BOOLEAN;
import static dev.skep.type.Primitive.STRING;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.skep.function.Kernel;
import dev.skep.type.CharType;
import dev.skep.type.Layout;
import dev.skep.type.Type;
import dev.skep.vector.BytesVector;
import dev.skep.vector.LongVector;
import dev.skep.vector.text.CharText;
import dev.skep.vector.text.ValuePrinter;
import java.time.ZoneId;

/** Conversions to STRING, CHAR, VARCHAR and BINARY. */
final class TextCasts {
    private TextCasts() {}

    static Kernel kernel(Type from, Type to, ZoneId zone) {
        if (from.isNested()) {
            return (arguments, _) -> Display.of(from, arguments[0], zone);
        }
        Kernel text = Casts.UNCHANGED;
        if (from == BOOLEAN) {
            text = (arguments, size) -> truthValues((LongVector) arguments[0], size);
        } else if (from.layout() != Layout.BYTES || (from instanceof CharType && to == BINARY)) {
            ValuePrinter printer = new ValuePrinter(from, zone);
            text = (arguments, _) -> printer.printAll(arguments[0]);
        }
        return to == STRING || to == BINARY
                ? text
                : Casts.chain(text, (arguments, size) -> cut((BytesVector) arguments[0], size, to));
    }

    /** Hive prints truth values in lower case, but casts them to upper case. */
    private static BytesVector truthValues(LongVector truths, int size) {
        int[] starts = new int[size];
        int[] ends = new int[size];
        for (int i = 0; i < size; i++) {
            starts[i] = truths.get(i) != 0 ? 0 : 4;
            ends[i] = truths.get(i) != 0 ? 4 : 9;
        }
        return new BytesVector(size, truths.nulls(), "TRUEFALSE".getBytes(UTF_8), starts, ends);
    }

    private static BytesVector cut(BytesVector texts, int size, Type to) {
        int[] ends = new int[size];
        for (int i = 0; i < size; i++) {
            ends[i] = CharText.end(to, texts.data(), texts.start(i), texts.end(i));
        }
        return new BytesVector(size, texts.nulls(), texts.data(), texts.starts(), ends);
    }
}
