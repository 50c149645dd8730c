package dev.skep.session;

import dev.skep.error.ErrorCode;
import dev.skep.error.SkepException;
import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Cuts text into statements at the semicolons outside quotes and comments. It reads no further than the end of the
 * statement asked for, so a program can feed it through a pipe and wait for each answer.
 */
public final class Script {
    private static final int END = -1;
    private static final int NOTHING = -2;
    private static final char BYTE_ORDER_MARK = '\uFEFF';

    private final Reader reader;
    private final @Nullable String file;
    private final boolean lineCommands;
    private int lookahead = NOTHING;
    private int line = 1;
    private int column = 1;
    private boolean terminated = true;

    /** The reader should be buffered. The file's name is for error messages. */
    public Script(Reader reader, @Nullable String file) {
        this(reader, file, false);
    }

    private Script(Reader reader, @Nullable String file, boolean lineCommands) {
        this.reader = reader;
        this.file = file;
        this.lineCommands = lineCommands;
    }

    /** As Beeline reads: between statements, {@code !} starts a command and {@code #} a comment, up to the line's end. */
    public static Script withLineCommands(Reader reader, @Nullable String file) {
        return new Script(reader, file, true);
    }

    /** All the statements of a text. */
    public static List<StatementText> split(String text) {
        return new Script(new StringReader(text), null).rest();
    }

    /** The one statement of a text, which may end in a semicolon. Any other number is a {@link Failure}. */
    public static StatementText single(String text) {
        List<StatementText> statements = split(text);
        if (statements.size() != 1) {
            throw Failure.of(
                    new SkepException(ErrorCode.SYNTAX, "expected one statement, but found " + statements.size()));
        }
        return statements.getFirst();
    }

    /** A string literal. A brace is escaped too, so that text which looks like a variable is not substituted. */
    public static String quote(String text) {
        return "'" + text.replace("\\", "\\\\").replace("'", "\\'").replace("{", "\\{") + "'";
    }

    /** Whether the text leaves no statement, quote or comment open. */
    public static boolean isComplete(String text) {
        Script script = new Script(new StringReader(text), null);
        script.rest();
        return script.terminated;
    }

    /** Where the question marks outside quotes and comments are, in a statement that {@link #next} returned. */
    public static List<Integer> placeholders(String statement) {
        List<Integer> offsets = new ArrayList<>();
        Script script = new Script(new StringReader(statement), null);
        StringBuilder text = new StringBuilder();
        while (script.peek() != END) {
            if (script.copyToken(text) && text.charAt(text.length() - 1) == '?') {
                offsets.add(text.length() - 1);
            }
        }
        return offsets;
    }

    /** Where a character first is outside comments, or -1. */
    static int indexOutsideComments(String statement, char wanted) {
        Script script = new Script(new StringReader(statement), null);
        StringBuilder text = new StringBuilder();
        while (script.peek() != END) {
            int from = text.length();
            int at = script.copyToken(text) ? text.indexOf(String.valueOf(wanted), from) : -1;
            if (at >= 0) {
                return at;
            }
        }
        return -1;
    }

    private List<StatementText> rest() {
        List<StatementText> statements = new ArrayList<>();
        for (StatementText statement = next(); statement != null; statement = next()) {
            statements.add(statement);
        }
        return statements;
    }

    /** The next statement, without the blanks and comments around it, or null at the end. */
    public @Nullable StatementText next() {
        StringBuilder text = new StringBuilder();
        int length = 0;
        int firstLine = line;
        int firstColumn = column;
        while (peek() != END) {
            if (length == 0) {
                text.setLength(0);
                firstLine = line;
                firstColumn = column;
            }
            if (lineCommands && length == 0 && (peek() == '!' || peek() == '#')) {
                copyLine(text);
                if (text.charAt(0) == '!') {
                    return new StatementText(
                            text.toString().strip().replaceFirst(";$", ""), file, firstLine, firstColumn);
                }
            } else if (peek() == ';') {
                read();
                terminated = true;
                if (length > 0) {
                    break;
                }
            } else if (copyToken(text)) {
                length = text.length();
                terminated = false;
            }
        }
        return length == 0 ? null : new StatementText(text.substring(0, length), file, firstLine, firstColumn);
    }

    /** Copies a quoted string, a comment or one character. Returns false for blanks and comments. */
    private boolean copyToken(StringBuilder text) {
        char c = (char) read();
        if (c == '\\' && peek() == ';') {
            text.append((char) read());
            return true;
        }
        text.append(c);
        if (c == '-' && peek() == '-') {
            copyLine(text);
            return false;
        }
        if (c == '/' && peek() == '*' && !takesRawText(text)) {
            return !copyBlockComment(text);
        }
        if (quoteKind(c) != 0) {
            copyQuoted(text, c);
        }
        return !isBlank(c);
    }

    private void copyLine(StringBuilder text) {
        while (peek() != END && peek() != '\n') {
            text.append((char) read());
        }
    }

    static boolean isBlank(char c) {
        return Character.isWhitespace(c) || Character.isSpaceChar(c) || c == BYTE_ORDER_MARK;
    }

    /** In the value of a setting or in a command on files, a slash and a star are part of a path. */
    private static boolean takesRawText(StringBuilder text) {
        StatementText start = new StatementText(text.substring(0, Math.min(text.length(), 4)));
        return text.charAt(0) == '!' || start.startsWith("set") || start.startsWith("dfs");
    }

    /** Returns whether the comment was closed. One that is not is left for the parser to report. */
    private boolean copyBlockComment(StringBuilder text) {
        text.append((char) read());
        while (peek() != END) {
            char c = (char) read();
            text.append(c);
            if (c == '*' && peek() == '/') {
                text.append((char) read());
                return true;
            }
        }
        return false;
    }

    private void copyQuoted(StringBuilder text, char opening) {
        // Between straight quotes a curly one is text. After a curly one, either shape closes.
        boolean curly = opening != quoteKind(opening);
        while (peek() != END) {
            char c = (char) read();
            text.append(c);
            if (c == opening || (curly && quoteKind(c) == quoteKind(opening))) {
                return;
            }
            if (c == '\\' && opening != '`' && peek() != END) {
                text.append((char) read());
            }
        }
    }

    private static char quoteKind(char c) {
        return switch (c) {
            case '\'', '‘', '’' -> '\'';
            case '"', '“', '”' -> '"';
            case '`' -> '`';
            default -> 0;
        };
    }

    private int peek() {
        if (lookahead == NOTHING) {
            try {
                lookahead = reader.read();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        return lookahead;
    }

    private int read() {
        int c = peek();
        lookahead = NOTHING;
        if (c == '\n') {
            line++;
            column = 1;
        } else if (c != BYTE_ORDER_MARK) {
            column++;
        }
        return c;
    }
}
