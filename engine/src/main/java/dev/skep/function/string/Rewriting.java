package dev.skep.function.string;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.skep.function.Binding;
import dev.skep.function.Invocation;
import dev.skep.function.Scalar;
import dev.skep.function.Slice;
import dev.skep.vector.Bytes;
import dev.skep.vector.BytesBuilder;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The functions that replace or rearrange characters. */
final class Rewriting {
    private Rewriting() {}

    /** What each character of translate's second argument turns into, kept while the arguments stay the same. */
    static final class Translation {
        private static final int ASCII = 128;

        private final byte[] @Nullable [] ascii = new byte[ASCII][];
        private final Map<Integer, byte[]> others = new HashMap<>();
        private byte[] from = {};
        private byte[] to = {};

        void prepare(Slice newFrom, Slice newTo) {
            if (newFrom.holds(from) && newTo.holds(to)) {
                return;
            }
            from = newFrom.copy();
            to = newTo.copy();
            Arrays.fill(ascii, null);
            others.clear();
            int[] sources = newFrom.toString().codePoints().toArray();
            int[] targets = newTo.toString().codePoints().toArray();
            // Backwards, so that the first mention of a character wins.
            for (int i = sources.length - 1; i >= 0; i--) {
                byte[] target =
                        i < targets.length ? Character.toString(targets[i]).getBytes(UTF_8) : new byte[0];
                if (sources[i] < ASCII) {
                    ascii[sources[i]] = target;
                } else {
                    others.put(sources[i], target);
                }
            }
        }

        byte @Nullable [] of(byte[] data, int start, int end) {
            if (data[start] >= 0) {
                return ascii[data[start]];
            }
            return others.isEmpty() ? null : others.get(new String(data, start, end - start, UTF_8).codePointAt(0));
        }
    }

    @Scalar(
            name = "replace",
            doc = "The text with every occurrence of old replaced.",
            example = "replace('a-b-c', '-', '+')",
            gives = "a+b+c")
    static void replace(Slice text, Slice old, Slice replacement, BytesBuilder out) {
        int from = text.start();
        if (old.length() == 0) {
            replacement.writeTo(out);
            while (from < text.end()) {
                int next = Utf8.next(text.data(), from, text.end());
                text.write(from, next, out);
                replacement.writeTo(out);
                from = next;
            }
        } else {
            for (int at; (at = Utf8.indexOf(text.data(), from, text.end(), old)) >= 0; from = at + old.length()) {
                text.write(from, at, out);
                replacement.writeTo(out);
            }
            text.write(from, text.end(), out);
        }
        out.finish();
    }

    @Scalar(
            name = "translate",
            doc =
                    "The text with each character of from replaced by the one at its position in to, or dropped if there is none.",
            example = "translate('abcd', 'abc', '12')",
            gives = "12d")
    static Binding translate(Invocation call) {
        call.requireText(0, 1, 2);
        return call.overload();
    }

    @Scalar(name = "translate")
    static void translate(Slice text, Slice from, Slice to, Translation translation, BytesBuilder out) {
        translation.prepare(from, to);
        byte[] data = text.data();
        // One byte may become a character of four.
        byte[] target = out.room(4L * text.length());
        int written = out.position();
        int at = text.start();
        while (at < text.end()) {
            int next = data[at] >= 0 ? at + 1 : Utf8.next(data, at, text.end());
            byte[] replacement = translation.of(data, at, next);
            if (replacement == null) {
                while (at < next) {
                    target[written++] = data[at++];
                }
            } else {
                for (byte b : replacement) {
                    target[written++] = b;
                }
                at = next;
            }
        }
        out.moveTo(written);
        out.finish();
    }

    @Scalar(name = "reverse", doc = "The characters from last to first.", example = "reverse('abc')", gives = "cba")
    static void reverse(Slice text, BytesBuilder out) {
        byte[] data = text.data();
        byte[] target = out.room(text.length());
        int written = out.position();
        int end = text.end();
        while (end - 8 >= text.start() && (Bytes.word(data, end - 8) & Utf8.HIGH_BITS) == 0) {
            Bytes.putWord(target, written, Long.reverseBytes(Bytes.word(data, end - 8)));
            written += 8;
            end -= 8;
        }
        while (end > text.start()) {
            int start = Utf8.previous(data, text.start(), end);
            for (int i = start; i < end; i++) {
                target[written++] = data[i];
            }
            end = start;
        }
        out.moveTo(written);
        out.finish();
    }

    @Scalar(
            name = "quote",
            lenient = true,
            doc = "The text as a string literal.",
            example = "quote(\"it's\")",
            gives = "'it\\'s'")
    static String quote(String text) {
        return "'" + text.replace("'", "\\'") + "'";
    }
}
