package dev.skep.function.string;

import static dev.skep.type.Primitive.STRING;

import dev.skep.function.Binding;
import dev.skep.function.Invocation;
import dev.skep.function.Memo;
import dev.skep.function.Scalar;
import dev.skep.function.Slice;
import dev.skep.type.ArrayType;
import dev.skep.vector.BytesBuilder;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The functions that take a Java regular expression. */
final class Regexes {
    private Regexes() {}

    /** The second argument, compiled. */
    static final class Compiled extends Memo<Regex> {
        Compiled(Invocation call) {
            super(call, 1);
        }

        @Override
        protected Regex compile(String pattern) {
            return new Regex(pattern);
        }

        Regex on(Slice text, Slice pattern) {
            Regex regex = of(pattern);
            regex.reset(text.data(), text.start(), text.end());
            return regex;
        }
    }

    /** The last replacement, which depends on the pattern's groups too. */
    static final class Template {
        private @Nullable Replacement replacement;
        private @Nullable Regex regex;
        private byte[] source = {};

        Replacement of(Slice template, Regex current) {
            if (replacement == null || !current.equals(regex) || !template.holds(source)) {
                replacement = new Replacement(template.toString(), current);
                regex = current;
                source = template.copy();
            }
            return replacement;
        }
    }

    @Scalar(
            name = {"rlike", "regexp"},
            usage = "text RLIKE pattern",
            doc = "Whether some part of the text matches the pattern; false for an empty pattern.",
            example = "'hive 4' RLIKE '[0-9]+'",
            gives = "true")
    static Binding matches(Invocation call) {
        call.requireText(0, 1);
        return call.overload();
    }

    @Scalar(name = "rlike")
    static boolean matches(Slice text, Slice pattern, Compiled compiled) {
        return pattern.length() > 0 && compiled.on(text, pattern).find();
    }

    @Scalar(
            name = "regexp_extract",
            usage = "regexp_extract(text, pattern[, group])",
            doc = "A group, by default the first, of the pattern's first match; empty if there is no match.",
            example = "regexp_extract('100-200', '([0-9]+)-([0-9]+)', 2)",
            gives = "200")
    static void extract(Slice text, Slice pattern, int group, Compiled compiled, BytesBuilder out) {
        Regex regex = compiled.on(text, pattern);
        if (!regex.find()) {
            out.finish();
        } else if (regex.start(group) < 0) {
            out.addNull();
        } else {
            out.add(text.data(), regex.start(group), regex.end(group));
        }
    }

    @Scalar(name = "regexp_extract")
    static void extract(Slice text, Slice pattern, Compiled compiled, BytesBuilder out) {
        extract(text, pattern, 1, compiled, out);
    }

    @Scalar(
            name = "regexp_replace",
            doc = "The text with every match of the pattern replaced; $1 in the replacement is the first group.",
            example = "regexp_replace('100-200', '[0-9]+', '<$0>')",
            gives = "<100>-<200>")
    static void replace(
            Slice text, Slice pattern, Slice replacement, Compiled compiled, Template template, BytesBuilder out) {
        Regex regex = compiled.on(text, pattern);
        Replacement writer = null;
        int copied = text.start();
        while (regex.find()) {
            writer = writer == null ? template.of(replacement, regex) : writer;
            text.write(copied, regex.start(), out);
            writer.write(text, regex, out);
            copied = regex.end();
        }
        text.write(copied, text.end(), out);
        out.finish();
    }

    @Scalar(
            name = "split",
            usage = "split(text, pattern)",
            doc = "The pieces of the text between the pattern's matches, empty ones included.",
            example = "split('a,b,,c', ',')",
            gives = "[\"a\",\"b\",\"\",\"c\"]")
    static Binding split(Invocation call) {
        call.requireCount(2, 2);
        call.requirePrimitives();
        return new Binding(List.of(STRING, STRING), new ArrayType(STRING), new Splitter(new Compiled(call)));
    }
}
