package dev.skep.function.string;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.skep.error.ErrorCode;
import dev.skep.error.SkepException;
import dev.skep.function.Slice;
import dev.skep.vector.BytesBuilder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** What regexp_replace writes for a match: text, and groups that {@code $1} or {@code ${name}} names. */
final class Replacement {
    /** The text before each group, and after the last. */
    private final byte[][] texts;

    private final int[] groups;

    Replacement(String template, Regex regex) {
        List<byte[]> pieces = new ArrayList<>();
        int[] numbers = new int[template.length()];
        StringBuilder text = new StringBuilder();
        int at = 0;
        while (at < template.length()) {
            char c = template.charAt(at++);
            if (c != '\\' && c != '$') {
                text.append(c);
            } else if (at == template.length()) {
                throw invalid(template);
            } else if (c == '\\') {
                text.append(template.charAt(at++));
            } else {
                int end = referenceEnd(template, at, regex);
                Integer group = template.charAt(at) == '{'
                        ? regex.group(template.substring(at + 1, end - 1))
                        : Integer.valueOf(template.substring(at, end));
                if (group == null) {
                    throw invalid(template);
                }
                numbers[pieces.size()] = group;
                pieces.add(text.toString().getBytes(UTF_8));
                text.setLength(0);
                at = end;
            }
        }
        groups = Arrays.copyOf(numbers, pieces.size());
        pieces.add(text.toString().getBytes(UTF_8));
        texts = pieces.toArray(new byte[0][]);
    }

    void write(Slice text, Regex match, BytesBuilder out) {
        for (int i = 0; i < groups.length; i++) {
            out.write(texts[i], 0, texts[i].length);
            int start = match.start(groups[i]);
            if (start >= 0) {
                text.write(start, match.end(groups[i]), out);
            }
        }
        for (byte b : texts[groups.length]) {
            out.write(b);
        }
    }

    /** As in Java, a number takes further digits only while it names a group. */
    private static int referenceEnd(String template, int from, Regex regex) {
        int brace = template.indexOf('}', from);
        if (template.charAt(from) == '{' && brace > 0) {
            return brace + 1;
        }
        int end = from;
        while (end < template.length()
                && template.charAt(end) >= '0'
                && template.charAt(end) <= '9'
                && (end == from || Integer.parseInt(template, from, end + 1, 10) <= regex.groups())) {
            end++;
        }
        if (end == from) {
            throw invalid(template);
        }
        return end;
    }

    private static SkepException invalid(String template) {
        return new SkepException(
                ErrorCode.INVALID_VALUE,
                "in the replacement '" + template + "', $ must name a group, and a backslash must escape a character");
    }
}
