package dev.skep.session;

import dev.skep.error.ErrorCode;
import dev.skep.error.Position;
import dev.skep.error.SkepException;
import org.jspecify.annotations.Nullable;

/** Why a statement failed, as its user should see it: the message starts with the place in the script, if known. */
public final class Failure extends RuntimeException {

    private static final long serialVersionUID = 1;
    private static final int EXCERPT_WIDTH = 100;

    private final ErrorCode code;
    private final String excerpt;
    private final transient @Nullable Span span;

    /** A stretch of a script, for an editor to mark. Lines and columns count from 1, and columns in chars. */
    public record Span(int line, int column, int length) {}

    private Failure(String place, SkepException cause) {
        this(place, cause, "", null);
    }

    private Failure(String place, SkepException cause, String excerpt, @Nullable Span span) {
        super(place + cause.getMessage(), cause);
        this.code = cause.code();
        this.excerpt = excerpt;
        this.span = span;
    }

    public static Failure of(Throwable cause) {
        return cause instanceof Failure failure ? failure : new Failure("", SkepException.from(cause));
    }

    /** A failure of the statement. One that is a {@code Failure} already has its place. */
    public static Failure of(Throwable thrown, StatementText statement) {
        if (thrown instanceof Failure placed) {
            return placed;
        }
        SkepException cause = SkepException.from(thrown);
        String file = statement.file() == null ? "" : statement.file() + ":";
        Position position = cause.position();
        String sql = statement.sql();
        if (position == null || position.start() > sql.length()) {
            return new Failure(file.isEmpty() ? "" : file + statement.line() + ": ", cause);
        }
        int start = Math.max(0, position.start());
        int lineStart = sql.lastIndexOf('\n', start - 1) + 1;
        int lineEnd = sql.indexOf('\n', start) < 0 ? sql.length() : sql.indexOf('\n', start);
        int line = statement.line()
                + (int) sql.chars().limit(start).filter(c -> c == '\n').count();
        int column = sql.codePointCount(lineStart, start) + (lineStart == 0 ? statement.column() : 1);
        String excerpt =
                underline(line, sql.substring(lineStart, lineEnd), start - lineStart, position.end() - lineStart);
        Span span = new Span(
                line,
                start - lineStart + (lineStart == 0 ? statement.column() : 1),
                Math.max(0, position.end() - start));
        return new Failure(file + line + ":" + column + ": ", cause, excerpt, span);
    }

    /** Of a long line, as generated SQL has, only the part around the place is shown. */
    private static String underline(int number, String line, int start, int end) {
        int from = line.length() <= EXCERPT_WIDTH ? 0 : Math.max(0, start - EXCERPT_WIDTH / 2);
        int to = Math.min(line.length(), from + EXCERPT_WIDTH);
        String before = (from > 0 ? "..." : "") + line.substring(from, start);
        String shown = before + line.substring(start, to) + (to < line.length() ? "..." : "");
        String margin = " ".repeat(Math.max(0, 5 - Integer.toString(number).length())) + number;
        return "\n" + margin + " | " + shown.replace('\t', ' ').stripTrailing()
                + "\n" + " ".repeat(margin.length()) + " | " + " ".repeat(before.codePointCount(0, before.length()))
                + "^".repeat(Math.max(1, line.codePointCount(start, Math.clamp(end, start, to))));
    }

    public ErrorCode code() {
        return code;
    }

    /** The line at fault and a line that underlines the place, each after a line break; or nothing. */
    public String excerpt() {
        return excerpt;
    }

    /** The text at fault, if known. */
    public @Nullable Span span() {
        return span;
    }

    /** Whether the fault is Skep's own. */
    public boolean isInternal() {
        return code == ErrorCode.INTERNAL;
    }
}
