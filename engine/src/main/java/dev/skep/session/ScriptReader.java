package dev.skep.session;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.skep.error.ErrorCode;
import dev.skep.error.Position;
import dev.skep.error.SkepException;
import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.LineNumberReader;
import java.io.Reader;
import java.io.StringReader;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CodingErrorAction;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Walks the statements of scripts, following {@code source} and stopping at {@code quit}. The methods that run
 * something return whether all of it succeeded.
 */
public abstract class ScriptReader {
    private static final int MAX_SOURCE_DEPTH = 32;

    /** Stands for bytes that are not UTF-8. The usual U+FFFD would not do, as scripts that clean data contain it. */
    private static final char UNDECODED = '\uFFFF';

    private int depth;
    private boolean quit;

    /** Runs a statement, or a command that starts with {@code !}. */
    protected abstract boolean execute(StatementText statement) throws IOException;

    protected abstract void fail(Failure failure) throws IOException;

    /** Whether a script goes on after a failure. */
    protected abstract boolean goesOn();

    protected abstract String substitute(String text);

    protected Script script(Reader reader, @Nullable String name) {
        return new Script(reader, name);
    }

    /** Whether a shell should take this line as it is. */
    public static boolean needsNoSemicolon(String line) {
        return line.startsWith("!") || isQuit(line);
    }

    private static boolean isQuit(String command) {
        return command.length() <= "!quit".length()
                && List.of("quit", "exit", "!q", "!quit", "!exit").contains(command.toLowerCase(Locale.ROOT));
    }

    public final boolean hasQuit() {
        return quit;
    }

    protected final void resume() {
        quit = false;
    }

    public final boolean run(List<Input> inputs) throws IOException {
        boolean succeeded = true;
        for (Input input : inputs) {
            if (succeeded || goesOn()) {
                try {
                    succeeded &= input.isFile() ? runFile(input.value()) : run(input.value());
                } catch (SkepException e) {
                    fail(Failure.of(e));
                    succeeded = false;
                }
            }
        }
        return succeeded;
    }

    public final boolean run(String text) throws IOException {
        return run(script(new StringReader(text), null));
    }

    public final boolean run(InputStream in, @Nullable String name) throws IOException {
        CharsetDecoder decoder =
                UTF_8.newDecoder().onMalformedInput(CodingErrorAction.REPLACE).replaceWith(String.valueOf(UNDECODED));
        // This reader makes a line feed of every kind of line end.
        return run(script(new LineNumberReader(new InputStreamReader(in, decoder)), name));
    }

    protected final boolean runFile(String path) throws IOException {
        if (depth == MAX_SOURCE_DEPTH) {
            // Going on would double the work at each level of a script that sources itself twice.
            quit = true;
            throw new SkepException(
                    ErrorCode.LIMIT_EXCEEDED,
                    "scripts are nested " + depth + " deep at " + path + ". Does it source itself?");
        }
        depth++;
        try (InputStream in = new FileInputStream(path.replaceFirst("^file:(//)?", ""))) {
            return run(in, path);
        } catch (FileNotFoundException e) {
            throw new SkepException(ErrorCode.NOT_FOUND, "cannot read the script " + e.getMessage(), e);
        } finally {
            depth--;
        }
    }

    private boolean run(Script script) throws IOException {
        boolean succeeded = true;
        while (!quit && (succeeded || goesOn())) {
            StatementText statement = script.next();
            if (statement == null) {
                break;
            }
            try {
                succeeded &= run(statement);
            } catch (Failure | SkepException e) {
                fail(Failure.of(e, statement));
                succeeded = false;
            }
        }
        return succeeded;
    }

    private boolean run(StatementText statement) throws IOException {
        String sql = statement.sql();
        int undecoded = sql.indexOf(UNDECODED) < 0 ? -1 : Script.indexOutsideComments(sql, UNDECODED);
        if (undecoded >= 0) {
            throw new SkepException(
                    ErrorCode.SYNTAX,
                    new Position(undecoded, undecoded + 1),
                    "the script is not UTF-8 text. Save it as UTF-8");
        }
        if (isQuit(sql)) {
            quit = true;
            return true;
        }
        return statement.startsWith("source")
                ? runFile(substitute(sql.substring("source".length()).strip()))
                : execute(statement);
    }
}
