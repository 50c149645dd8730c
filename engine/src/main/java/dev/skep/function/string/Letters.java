package dev.skep.function.string;

import dev.skep.function.Binding;
import dev.skep.function.Invocation;
import dev.skep.function.Scalar;
import dev.skep.function.Slice;
import dev.skep.vector.Bytes;
import dev.skep.vector.BytesBuilder;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Upper and lower case, and how words sound. */
final class Letters {
    /** The Soundex digit of each letter; 0 for the vowels, which part equal digits, and - for H and W, which do not. */
    private static final String SOUNDEX = "0123012-02245501262301-202";

    private Letters() {}

    @Scalar(
            name = {"upper", "ucase"},
            doc = "The text in upper case.",
            example = "upper('Hive')",
            gives = "HIVE")
    static Binding upper(Invocation call) {
        return keepingType(call);
    }

    @Scalar(name = "upper", lenient = true)
    static void upper(Slice text, BytesBuilder out) {
        if (!flipAscii(text, 'a', out)) {
            out.add(text.toString().toUpperCase(Locale.ROOT));
        }
    }

    @Scalar(
            name = {"lower", "lcase"},
            doc = "The text in lower case.",
            example = "lower('Hive')",
            gives = "hive")
    static Binding lower(Invocation call) {
        return keepingType(call);
    }

    @Scalar(name = "lower", lenient = true)
    static void lower(Slice text, BytesBuilder out) {
        if (!flipAscii(text, 'A', out)) {
            out.add(text.toString().toLowerCase(Locale.ROOT));
        }
    }

    @Scalar(
            name = "initcap",
            doc = "The text with each word's first letter in upper case, and the others in lower case.",
            example = "initcap('tHE hive')",
            gives = "The Hive")
    static Binding initcap(Invocation call) {
        call.requireText(0);
        return call.overload();
    }

    @Scalar(name = "initcap")
    static String initcap(String text) {
        char[] letters = text.toLowerCase(Locale.ROOT).toCharArray();
        for (int i = 0; i < letters.length; i++) {
            if (i == 0 || Character.isWhitespace(letters[i - 1])) {
                letters[i] = Character.toTitleCase(letters[i]);
            }
        }
        return new String(letters);
    }

    @Scalar(
            name = "soundex",
            doc = "The four-character Soundex code of the text's letters; NULL if one is not from A to Z.",
            example = "soundex('Miller')",
            gives = "M460")
    static Binding soundex(Invocation call) {
        call.requireText(0);
        return call.overload();
    }

    @Scalar(name = "soundex")
    static @Nullable String soundex(String text) {
        StringBuilder code = new StringBuilder(4);
        char last = 0;
        for (int i = 0; i < text.length() && code.length() < 4; i++) {
            char letter = Character.toUpperCase(text.charAt(i));
            if (!Character.isLetter(letter)) {
                continue;
            }
            if (letter > 'Z') {
                return null;
            }
            char digit = SOUNDEX.charAt(letter - 'A');
            if (code.isEmpty()) {
                code.append(letter);
            } else if (digit > '0' && digit != last) {
                code.append(digit);
            }
            last = digit == '-' ? last : digit;
        }
        return code.isEmpty() ? "" : code.repeat('0', 4 - code.length()).toString();
    }

    private static Binding keepingType(Invocation call) {
        call.requirePrimitives();
        Binding binding = call.overload();
        return call.type(0).isText() ? binding.taking(call.types()).returning(call.type(0)) : binding;
    }

    /** Adds the text with the case of the 26 letters from {@code first} on changed, unless it is not all ASCII. */
    private static boolean flipAscii(Slice text, char first, BytesBuilder out) {
        byte[] data = text.data();
        int length = text.length();
        byte[] target = out.room(length + 8L);
        int at = out.position();
        long fromFirst = (0x80 - first) * Utf8.LOW_BITS;
        long pastLast = (0x80 - first - 26) * Utf8.LOW_BITS;
        long all = 0;
        for (int i = 0; i < length; i += 8) {
            long word = length - i >= 8
                    ? Bytes.word(data, text.start() + i)
                    : Bytes.partialWord(data, text.start() + i, length - i);
            all |= word;
            Bytes.putWord(target, at + i, word ^ (((word + fromFirst) & ~(word + pastLast) & Utf8.HIGH_BITS) >>> 2));
        }
        if ((all & Utf8.HIGH_BITS) != 0) {
            return false;
        }
        out.moveTo(at + length);
        out.finish();
        return true;
    }
}
