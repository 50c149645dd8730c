package dev.skep.function.string;

import static dev.skep.function.string.BytePattern.ASCII;
import static dev.skep.function.string.BytePattern.BYTES;

import dev.skep.function.string.BytePattern.Kind;
import dev.skep.function.string.BytePattern.Step;
import java.io.ByteArrayOutputStream;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Finds the same matches as the JDK's engine, by backtracking over the bytes of a text that {@link #suits} it. */
final class ByteMatcher {
    private final Step[] steps;

    /** For each step, the characters at which the steps from it on can match. */
    private final boolean[][] openers;

    /** The start and the end of each group. */
    private final int[] slots;

    private final boolean anchored;
    private final boolean takesOthers;

    /** Whether a match begins with a run without bound, so that if none begins at its start, none does within it. */
    private final boolean opensWithRun;

    private final Step opening;

    /** The text that every match begins with. */
    private final byte[] prefix;

    /** If every match reaches the text's end, the characters that can lie between its start and there. */
    private final boolean @Nullable [] tail;

    private byte[] data = {};
    private int from;
    private int limit;
    private int next;

    ByteMatcher(Step[] steps, int groups, boolean takesOthers) {
        this.takesOthers = takesOthers;
        this.steps = steps;
        slots = new int[2 * groups + 2];
        openers = new boolean[steps.length][BYTES];
        for (int i = steps.length - 1; i >= 0; i--) {
            for (int c = 0; c < BYTES; c++) {
                openers[i][c] = !Utf8.isContinuation((byte) c) && opens(i, c);
            }
            if (steps[i].kind() == Kind.GREEDY_RUN && !gainsByGivingBack(i)) {
                steps[i] = new Step(Kind.RUN, steps[i].members(), steps[i].least(), steps[i].most(), 0);
            }
        }
        int first = 0;
        while (steps[first].kind() == Kind.MARK) {
            first++;
        }
        opening = steps[first];
        anchored = opening.kind() == Kind.BEGIN;
        opensWithRun = opening.most() == Integer.MAX_VALUE;
        prefix = prefix(steps);
        tail = anchored ? null : tail(steps);
    }

    private static boolean @Nullable [] tail(Step[] steps) {
        int end = steps.length - 2;
        while (end >= 0 && steps[end].kind() == Kind.MARK) {
            end--;
        }
        if (end < 0 || steps[end].kind() != Kind.END) {
            return null;
        }
        boolean[] members = new boolean[BYTES];
        members['\r'] = true;
        members['\n'] = true;
        for (int i = 0; i < end; i++) {
            Step step = steps[i];
            if ((step.kind() == Kind.FORK || step.kind() == Kind.JUMP) && i + step.target() > end) {
                return null;
            }
            for (int c = 0; c < step.members().length; c++) {
                members[c] |= step.members()[c];
            }
        }
        return members;
    }

    private boolean gainsByGivingBack(int run) {
        return IntStream.range(0, BYTES).anyMatch(c -> steps[run].members()[c] && openers[run + 1][c]);
    }

    private static byte[] prefix(Step[] steps) {
        ByteArrayOutputStream prefix = new ByteArrayOutputStream();
        for (Step step : steps) {
            if (step.kind() == Kind.MARK) {
                continue;
            }
            int[] members = IntStream.range(0, step.members().length)
                    .filter(c -> step.members()[c])
                    .toArray();
            if (members.length != 1 || step.least() != 1 || step.most() != 1) {
                break;
            }
            prefix.write(members[0]);
        }
        return prefix.toByteArray();
    }

    private boolean opens(int index, int c) {
        Step step = steps[index];
        return switch (step.kind()) {
            case ONE, RUN, GREEDY_RUN, LAZY_RUN -> step.members()[c] || (step.least() == 0 && openers[index + 1][c]);
            case FORK -> openers[index + 1][c] || openers[index + step.target()][c];
            case JUMP -> openers[index + step.target()][c];
            case MARK, BEGIN -> openers[index + 1][c];
            case END -> c == '\n' || c == '\r';
            case ACCEPT -> true;
        };
    }

    /** ASCII does, and for most patterns so do other characters of one UTF-16 unit that are no line breaks. */
    boolean suits(byte[] text, int start, int end) {
        if (Utf8.isAscii(text, start, end)) {
            return true;
        }
        for (int at = start; at < end && takesOthers; at++) {
            if (text[at] < 0) {
                int after = Utf8.next(text, at, end);
                int c = DecodedText.codePoint(text, at, after);
                if (c < ASCII || c >= 0xD800 || c == 0x85 || c == 0x2028 || c == 0x2029) {
                    return false;
                }
                at = after - 1;
            }
        }
        return takesOthers;
    }

    void reset(byte[] text, int start, int end) {
        data = text;
        from = start;
        next = start;
        limit = end;
    }

    /** Moves to the next match. */
    boolean find() {
        for (int slot = 2; slot < slots.length; slot++) {
            slots[slot] = -1;
        }
        byte[] text = data;
        boolean[] opener = openers[0];
        int last = anchored ? from : limit;
        for (int at = tail == null ? next : startOfTail(tail); at <= last; at++) {
            if (prefix.length > 0 && (at = Utf8.indexOf(text, at, limit, prefix, 0, prefix.length)) < 0) {
                return false;
            }
            while (at < last && !opener[text[at] & 0xff]) {
                at++;
            }
            if (matches(0, at)) {
                slots[0] = at;
                next = Math.max(slots[1], at + 1);
                return true;
            }
            if (opensWithRun) {
                at = endOfRun(opening, at);
            }
        }
        return false;
    }

    private int startOfTail(boolean[] members) {
        int at = Math.max(limit, next);
        while (at > next && members[data[at - 1] & 0xff]) {
            at--;
        }
        return at;
    }

    /** Where a group starts; -1 if it took no part. */
    int start(int group) {
        return slots[2 * group];
    }

    int end(int group) {
        return slots[2 * group + 1];
    }

    private boolean matches(int first, int start) {
        int at = start;
        for (int index = first; ; index++) {
            Step step = steps[index];
            Kind kind = step.kind();
            if (kind == Kind.ONE) {
                if (at == limit || !step.members()[data[at++] & 0xff]) {
                    return false;
                }
                continue;
            }
            if (kind == Kind.RUN) {
                int end = endOfRun(step, at);
                if (end - at < step.least()) {
                    return false;
                }
                at = end;
                continue;
            }
            switch (kind) {
                case GREEDY_RUN -> {
                    for (int end = endOfRun(step, at); end - at >= step.least(); end--) {
                        if (canOpen(index + 1, end) && matches(index + 1, end)) {
                            return true;
                        }
                    }
                    return false;
                }
                case LAZY_RUN -> {
                    return matchesLazily(index, at);
                }
                case FORK -> {
                    if (canOpen(index + 1, at) && matches(index + 1, at)) {
                        return true;
                    }
                    index += step.target() - 1;
                }
                case JUMP -> index += step.target() - 1;
                case MARK -> {
                    boolean matched = matches(index + 1, at);
                    if (matched) {
                        slots[step.target()] = at;
                    }
                    return matched;
                }
                case BEGIN, END -> {
                    if (kind == Kind.BEGIN ? at != from : !endsLastLine(at)) {
                        return false;
                    }
                }
                default -> {
                    slots[1] = at;
                    return true;
                }
            }
        }
    }

    private boolean matchesLazily(int index, int start) {
        Step step = steps[index];
        for (int at = start; ; at++) {
            if (at - start >= step.least() && canOpen(index + 1, at) && matches(index + 1, at)) {
                return true;
            }
            if (at == limit || at - start == step.most() || !step.members()[data[at] & 0xff]) {
                return false;
            }
        }
    }

    private boolean canOpen(int index, int at) {
        return at == limit || openers[index][data[at] & 0xff];
    }

    private int endOfRun(Step step, int start) {
        byte[] text = data;
        boolean[] members = step.members();
        int last = start + Math.min(step.most(), limit - start);
        int at = start;
        while (at < last && members[text[at] & 0xff]) {
            at++;
        }
        return at;
    }

    /** Java's {@code $} also matches before a line break that ends the text. */
    private boolean endsLastLine(int at) {
        return switch (limit - at) {
            case 0 -> true;
            case 1 -> data[at] == '\r' || (data[at] == '\n' && (at == from || data[at - 1] != '\r'));
            case 2 -> data[at] == '\r' && data[at + 1] == '\n';
            default -> false;
        };
    }
}
