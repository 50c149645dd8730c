package dev.skep.function.collection;

import static dev.skep.type.Primitive.STRING;

import dev.skep.function.Binding;
import dev.skep.function.Invocation;
import dev.skep.function.Scalar;
import dev.skep.type.ArrayType;
import dev.skep.type.Type;
import dev.skep.vector.Boxing;
import dev.skep.vector.BytesVector;
import dev.skep.vector.FlatVector;
import dev.skep.vector.VectorBuilder;
import java.text.BreakIterator;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;

/** Breaks prose into sentences and words. */
final class Sentences {
    private Sentences() {}

    @Scalar(
            name = "sentences",
            usage = "sentences(text [, language [, country]])",
            doc =
                    "A text's sentences, each as an array of its words, by the rules of a language such as 'fr'; English by default.",
            example = "sentences('Hello there! Come in.')",
            gives = "[[\"Hello\",\"there\"],[\"Come\",\"in\"]]")
    static Binding sentences(Invocation call) {
        call.requireCount(1, 3);
        call.requirePrimitives();
        Type result = new ArrayType(new ArrayType(STRING));
        return new Binding(Collections.nCopies(call.count(), STRING), result, (arguments, size) -> {
            VectorBuilder out = VectorBuilder.of(result, size);
            for (int row = 0; row < size; row++) {
                Locale locale = Locale.of(text(arguments, 1, row), text(arguments, 2, row));
                Boxing.add(out, result, arguments[0].isNull(row) ? null : split(text(arguments, 0, row), locale));
            }
            return out.build();
        });
    }

    private static String text(FlatVector[] arguments, int index, int row) {
        return index >= arguments.length || arguments[index].isNull(row)
                ? ""
                : ((BytesVector) arguments[index]).string(row);
    }

    private static List<List<String>> split(String text, Locale locale) {
        BreakIterator words = BreakIterator.getWordInstance(locale);
        return pieces(text, BreakIterator.getSentenceInstance(locale)).stream()
                .map(sentence -> pieces(sentence, words).stream()
                        .filter(word -> Character.isLetterOrDigit(word.charAt(0)))
                        .toList())
                .toList();
    }

    private static List<String> pieces(String text, BreakIterator breaks) {
        List<String> pieces = new ArrayList<>();
        breaks.setText(text);
        for (int start = 0; breaks.next() != BreakIterator.DONE; start = breaks.current()) {
            pieces.add(text.substring(start, breaks.current()));
        }
        return pieces;
    }
}
