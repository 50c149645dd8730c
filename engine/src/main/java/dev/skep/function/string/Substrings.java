package dev.skep.function.string;

import static dev.skep.type.Primitive.BINARY;

import dev.skep.function.Binding;
import dev.skep.function.Invocation;
import dev.skep.function.Scalar;
import dev.skep.function.Slice;
import dev.skep.function.Sql;

/** The functions that give a part of their argument, which they do without a copy. */
final class Substrings {
    private Substrings() {}

    @Scalar(
            name = {"substr", "substring", "mid"},
            usage = "substr(text, start[, length])",
            doc = "The characters, or bytes, from start on. The first is 1, and the last -1.",
            example = "substr('warehouse', 5, 3)",
            gives = "hou")
    static Slice substr(Slice text, long start, long length) {
        byte[] data = text.data();
        long skipped = start >= 0 ? Math.max(start - 1, 0) : Utf8.count(data, text.start(), text.end()) + start;
        if (skipped < 0 || length <= 0) {
            return text.moveTo(text.start(), text.start());
        }
        int from = skipped == 0 ? text.start() : Utf8.advance(data, text.start(), text.end(), skipped);
        return text.moveTo(from, Utf8.advance(data, from, text.end(), length));
    }

    @Scalar(name = "substr")
    static Slice substr(Slice text, long start) {
        return substr(text, start, Long.MAX_VALUE);
    }

    @Scalar(name = "substr", returns = "binary")
    static Slice bytes(@Sql(BINARY) Slice bytes, long start, long length) {
        long skipped = start >= 0 ? Math.max(start - 1, 0) : bytes.length() + start;
        int from = skipped < 0 || skipped > bytes.length() ? bytes.end() : bytes.start() + (int) skipped;
        return bytes.moveTo(from, from + Math.clamp(length, 0, bytes.end() - from));
    }

    @Scalar(name = "substr", returns = "binary")
    static Slice bytes(@Sql(BINARY) Slice bytes, long start) {
        return bytes(bytes, start, Long.MAX_VALUE);
    }

    @Scalar(
            name = "substring_index",
            doc =
                    "What comes before the delimiter's count-th occurrence; for a negative count, what follows it, counting from the end.",
            example = "substring_index('www.apache.org', '.', 2)",
            gives = "www.apache")
    static Binding substringIndex(Invocation call) {
        call.requireText(0, 1);
        return call.overload();
    }

    @Scalar(name = "substring_index")
    static Slice substringIndex(Slice text, Slice delimiter, int count) {
        byte[] data = text.data();
        if (count == 0 || delimiter.length() == 0) {
            return text.moveTo(text.start(), text.start());
        }
        if (count > 0) {
            int at = text.start() - 1;
            for (int found = 0; found < count; found++) {
                at = Utf8.indexOf(data, at + 1, text.end(), delimiter);
                if (at < 0) {
                    return text;
                }
            }
            return text.moveTo(text.start(), at);
        }
        // Hive looks from the left for this too, which matters where occurrences overlap.
        int occurrences = 0;
        for (int at = text.start();
                (at = Utf8.indexOf(data, at, text.end(), delimiter)) >= 0;
                at += delimiter.length()) {
            occurrences++;
        }
        int from = text.start();
        for (int skipped = 0; skipped <= occurrences + count; skipped++) {
            from = Utf8.indexOf(data, from, text.end(), delimiter) + delimiter.length();
        }
        return text.moveTo(from, text.end());
    }

    @Scalar(
            name = "trim",
            usage = "trim(text[, characters]), trim([LEADING | TRAILING | BOTH] [characters] FROM text)",
            doc = "The text without the blanks, or the given characters, at its ends.",
            example = "trim(BOTH 'x' FROM 'xxaxbx')",
            gives = "axb")
    static Binding trim(Invocation call) {
        call.requireText(0, 1);
        return call.overload();
    }

    @Scalar(name = "trim")
    static Slice trim(Slice text) {
        return rtrim(ltrim(text));
    }

    @Scalar(name = "trim")
    static Slice trim(Slice text, Slice characters) {
        return rtrim(ltrim(text, characters), characters);
    }

    @Scalar(
            name = "ltrim",
            usage = "ltrim(text[, characters])",
            doc = "The text without the blanks, or the given characters, at its start.",
            example = "ltrim('0042', '0')",
            gives = "42")
    static Binding ltrim(Invocation call) {
        call.requireText(0, 1);
        return call.overload();
    }

    @Scalar(name = "ltrim")
    static Slice ltrim(Slice text) {
        int at = text.start();
        while (at < text.end() && text.data()[at] == ' ') {
            at++;
        }
        return text.moveTo(at, text.end());
    }

    @Scalar(name = "ltrim")
    static Slice ltrim(Slice text, Slice characters) {
        while (text.length() > 0) {
            int next = Utf8.next(text.data(), text.start(), text.end());
            if (!contains(characters, text.data(), text.start(), next)) {
                break;
            }
            text.moveTo(next, text.end());
        }
        return text;
    }

    @Scalar(
            name = "rtrim",
            usage = "rtrim(text[, characters])",
            doc = "The text without the blanks, or the given characters, at its end.",
            example = "rtrim('1.500', '0')",
            gives = "1.5")
    static Binding rtrim(Invocation call) {
        call.requireText(0, 1);
        return call.overload();
    }

    @Scalar(name = "rtrim")
    static Slice rtrim(Slice text) {
        int at = text.end();
        while (at > text.start() && text.data()[at - 1] == ' ') {
            at--;
        }
        return text.moveTo(text.start(), at);
    }

    @Scalar(name = "rtrim")
    static Slice rtrim(Slice text, Slice characters) {
        while (text.length() > 0) {
            int last = Utf8.previous(text.data(), text.start(), text.end());
            if (!contains(characters, text.data(), last, text.end())) {
                break;
            }
            text.moveTo(text.start(), last);
        }
        return text;
    }

    private static boolean contains(Slice characters, byte[] data, int from, int to) {
        return Utf8.indexOf(characters.data(), characters.start(), characters.end(), data, from, to) >= 0;
    }
}
