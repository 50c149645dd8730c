package dev.skep.function.string;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Translates a valid Java regular expression into the steps of an {@link ByteMatcher}. It takes the everyday ones:
 * characters and classes with any quantifier, groups that occur at most once, alternatives, {@code ^}, {@code $} and a
 * leading {@code (?i)}. Which characters a class holds is asked of the JDK.
 */
final class BytePattern {
    static final int ASCII = 128;
    static final int BYTES = 256;

    private static final int LONGEST = 1000;
    private static final String IGNORE_CASE = "(?i)";
    private static final Pattern ONE_CHARACTER = Pattern.compile("""
            \\[\\^?+(?:[^\\[\\]\\\\]|\\\\[^QEc])++] | \\\\[sSdDwWtnrf] | \\\\\\p{Punct} | \\\\[pP]\\{\\w+}
            | [\\x00-\\x7f&&[^\\\\\\[{()*+?^$|]]""", Pattern.COMMENTS);
    private static final Pattern QUANTIFIER = Pattern.compile("(?:([*+?])|\\{(\\d{1,6})(,(\\d{1,6})?)?})([?+]?)");

    /** A character or class that holds either all characters beyond ASCII or none, line breaks apart. */
    private static final Pattern BLIND_TO_OTHERS =
            Pattern.compile("(?:[\\x00-\\x7f&&[^\\\\]]|\\\\[sSdDwWtnrf\\p{Punct}])+");

    enum Kind {
        ONE,
        /** As many members as there are, between the least and the most, and none is given back. */
        RUN,
        GREEDY_RUN,
        LAZY_RUN,
        /** Tries the next step, and then the target. */
        FORK,
        JUMP,
        /** Notes the position in the slot that the target names. */
        MARK,
        BEGIN,
        END,
        ACCEPT
    }

    record Step(Kind kind, boolean[] members, int least, int most, int target) {
        static Step of(Kind kind, int target) {
            return new Step(kind, new boolean[0], 0, 0, target);
        }
    }

    private final String pattern;
    private final String flags;
    private final List<Step> steps = new ArrayList<>();
    private int at;
    private int groups;

    /** Whether the steps so far can take other characters than ASCII byte by byte. */
    private boolean takesOthers = true;

    private BytePattern(String pattern) {
        this.pattern = pattern;
        flags = pattern.startsWith(IGNORE_CASE) ? IGNORE_CASE : "";
        at = flags.length();
    }

    /** Null for a pattern that needs the JDK's engine. */
    static @Nullable ByteMatcher compile(String pattern) {
        BytePattern parser = new BytePattern(pattern);
        if (pattern.length() > LONGEST || !parser.alternatives() || parser.at < pattern.length()) {
            return null;
        }
        parser.steps.add(Step.of(Kind.ACCEPT, 0));
        return new ByteMatcher(parser.steps.toArray(Step[]::new), parser.groups, parser.takesOthers);
    }

    /** The targets of forks and jumps count from their own step, so that a fork can be put before finished steps. */
    private boolean alternatives() {
        int first = steps.size();
        while (at < pattern.length() && pattern.charAt(at) != '|' && pattern.charAt(at) != ')') {
            if (!element()) {
                return false;
            }
        }
        if (!take("|")) {
            return true;
        }
        steps.add(first, Step.of(Kind.FORK, steps.size() - first + 2));
        int jump = steps.size();
        boolean understood = alternatives();
        steps.add(jump, Step.of(Kind.JUMP, steps.size() - jump + 1));
        return understood;
    }

    private boolean element() {
        if (take("^")) {
            return steps.add(Step.of(Kind.BEGIN, 0));
        }
        if (take("$")) {
            return steps.add(Step.of(Kind.END, 0));
        }
        return take("(") ? group() : run();
    }

    private boolean group() {
        int first = steps.size();
        int number = take("?:") ? 0 : ++groups;
        if (!alternatives() || !take(")")) {
            return false;
        }
        if (number > 0) {
            steps.add(first, Step.of(Kind.MARK, 2 * number));
            steps.add(Step.of(Kind.MARK, 2 * number + 1));
        }
        if (take("?")) {
            steps.add(first, Step.of(Kind.FORK, steps.size() - first + 1));
        }
        return true;
    }

    private boolean run() {
        Matcher character = ONE_CHARACTER.matcher(pattern).region(at, pattern.length());
        if (!character.lookingAt()) {
            return false;
        }
        boolean[] members = members(character.group());
        takesOthers &= BLIND_TO_OTHERS.matcher(character.group()).matches();
        at = character.end();
        Matcher quantifier = QUANTIFIER.matcher(pattern).region(at, pattern.length());
        if (!quantifier.lookingAt()) {
            return add(new Step(Kind.ONE, members, 1, 1, 0));
        }
        at = quantifier.end();
        String sign = quantifier.group(1);
        int least = sign == null ? Integer.parseInt(quantifier.group(2)) : sign.equals("+") ? 1 : 0;
        int most = "?".equals(sign) ? 1 : Integer.MAX_VALUE;
        if (sign == null && quantifier.group(3) == null) {
            most = least;
        } else if (quantifier.group(4) != null) {
            most = Integer.parseInt(quantifier.group(4));
        }
        Kind kind = switch (quantifier.group(5)) {
            case "?" -> Kind.LAZY_RUN;
            case "+" -> Kind.RUN;
            default -> Kind.GREEDY_RUN;
        };
        return add(new Step(kind, members, least, most, 0));
    }

    /** A run that counts its characters would count the bytes of those beyond ASCII. */
    private boolean add(Step run) {
        takesOthers &= !run.members()[ASCII] || (run.least() <= 1 && run.most() == Integer.MAX_VALUE);
        return steps.add(run);
    }

    private boolean[] members(String character) {
        Matcher matcher = Pattern.compile(flags + character).matcher("");
        boolean[] members = new boolean[BYTES];
        for (int c = 0; c < ASCII; c++) {
            members[c] = matcher.reset(Character.toString(c)).matches();
        }
        Arrays.fill(members, ASCII, BYTES, matcher.reset("é").matches());
        return members;
    }

    private boolean take(String expected) {
        boolean found = pattern.startsWith(expected, at);
        at += found ? expected.length() : 0;
        return found;
    }
}
