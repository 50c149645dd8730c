package dev.skep.function.string;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.skep.error.CancellableText;
import dev.skep.error.ErrorCode;
import dev.skep.error.SkepException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import org.jspecify.annotations.Nullable;

/**
 * Finds the matches of a Java regular expression in UTF-8, as byte positions. Plain text, and everyday patterns in most texts, are matched without the JDK's engine.
 */
public final class Regex {
    private static final String SPECIAL = "\\.[]{}()*+?^$|";

    /** A pattern that changes from row to row is not worth translating. */
    private static final int TEXTS_BEFORE_TRANSLATING = 32;

    private final String pattern;
    private final byte @Nullable [] literal;
    private final DecodedText decoded = new DecodedText();
    private final CharSequence input = new CancellableText(decoded);
    private @Nullable Matcher matcher;
    private @Nullable ByteMatcher translated;

    /** The translation, if it suits the current text. */
    private @Nullable ByteMatcher quick;

    private long texts;
    private byte[] data = {};
    private int limit;
    private int start;
    private int end;

    public Regex(String pattern) {
        this.pattern = pattern;
        literal = literal(pattern);
    }

    /** The one string that the pattern matches, if it is that simple. */
    byte @Nullable [] literal() {
        return literal;
    }

    public void reset(byte[] text, int from, int to) {
        data = text;
        end = from;
        limit = to;
        if (literal != null) {
            return;
        }
        if (++texts == TEXTS_BEFORE_TRANSLATING) {
            translated = BytePattern.compile(matcher().pattern().pattern());
        }
        quick = translated != null && translated.suits(text, from, to) ? translated : null;
        if (quick != null) {
            quick.reset(text, from, to);
        } else {
            decoded.read(text, from, to);
            matcher().reset(input);
        }
    }

    /** Moves to the next match. */
    public boolean find() {
        if (literal != null) {
            start = Utf8.indexOf(data, end, limit, literal, 0, literal.length);
            end = start + literal.length;
            return start >= 0;
        }
        if (quick != null) {
            boolean found = quick.find();
            start = quick.start(0);
            end = quick.end(0);
            return found;
        }
        if (!matcher().find()) {
            return false;
        }
        start = decoded.position(matcher().start());
        end = decoded.position(matcher().end());
        return true;
    }

    public int start() {
        return start;
    }

    public int end() {
        return end;
    }

    /** Where a group of the match starts; -1 if it took no part. */
    int start(int group) {
        if (group == 0) {
            return start;
        }
        if (group < 0 || group > groups()) {
            throw new SkepException(
                    ErrorCode.INVALID_VALUE, "the regular expression '" + pattern + "' has no group " + group);
        }
        if (quick != null) {
            return quick.start(group);
        }
        return matcher().start(group) < 0 ? -1 : decoded.position(matcher().start(group));
    }

    int end(int group) {
        if (group == 0) {
            return end;
        }
        return quick != null ? quick.end(group) : decoded.position(matcher().end(group));
    }

    int groups() {
        return literal != null ? 0 : matcher().groupCount();
    }

    @Nullable
    Integer group(String name) {
        return matcher().namedGroups().get(name);
    }

    private Matcher matcher() {
        if (matcher == null) {
            try {
                matcher = Pattern.compile(pattern).matcher("");
            } catch (PatternSyntaxException e) {
                throw new SkepException(
                        ErrorCode.INVALID_VALUE,
                        "'" + pattern + "' is not a regular expression: " + e.getDescription(),
                        e);
            }
        }
        return matcher;
    }

    private static byte @Nullable [] literal(String pattern) {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < pattern.length(); i++) {
            char c = pattern.charAt(i);
            if (c == '\\' && i + 1 < pattern.length()) {
                char escaped = pattern.charAt(++i);
                if (Character.isLetterOrDigit(escaped) && escaped != 't') {
                    return null;
                }
                text.append(escaped == 't' ? '\t' : escaped);
            } else if (SPECIAL.indexOf(c) >= 0) {
                return null;
            } else {
                text.append(c);
            }
        }
        return text.isEmpty() ? null : text.toString().getBytes(UTF_8);
    }
}
