package dev.skep.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.skep.config.ShellSettings;
import dev.skep.session.Cursor;
import dev.skep.session.Failure;
import dev.skep.session.RunningStatement;
import dev.skep.session.Script;
import dev.skep.session.Session;
import dev.skep.session.StatementText;
import java.io.BufferedReader;
import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Runs scripts and prints what they give. Handles the commands of Hive's client: source, quit and {@code !}. */
public final class ScriptRunner {
    private static final int MAX_SOURCE_DEPTH = 32;

    private final Session session;
    private final Options options;
    private final Output output;
    private volatile @Nullable RunningStatement running;
    private int depth;
    private boolean quit;

    ScriptRunner(Session session, Options options, Output output) {
        this.session = session;
        this.options = options;
        this.output = output;
    }

    /** Whether the shell should take this line as it is. */
    public static boolean needsNoSemicolon(String line) {
        return line.startsWith("!") || isQuit(line);
    }

    private static boolean isQuit(String command) {
        return command.length() <= "!quit".length()
                && List.of("quit", "exit", "!q", "!quit", "!exit").contains(command.toLowerCase(Locale.ROOT));
    }

    public boolean hasQuit() {
        return quit;
    }

    /** Stops the statement that is running, from another thread. */
    public void cancel() {
        RunningStatement execution = running;
        if (execution != null) {
            execution.cancel();
        }
    }

    boolean run(List<Options.Input> inputs) throws IOException {
        boolean succeeded = true;
        for (Options.Input input : inputs) {
            if (succeeded || goesOn()) {
                succeeded &= input.isFile()
                        ? runFile(input.value())
                        : run(new Script(new StringReader(input.value()), null));
            }
        }
        return succeeded;
    }

    private boolean goesOn() {
        return options.force || session.settings().get(ShellSettings.IGNORE_ERRORS);
    }

    private boolean runFile(String path) throws IOException {
        if (depth == MAX_SOURCE_DEPTH) {
            output.note("FAILED: scripts are nested " + depth + " deep at " + path + ". Does it source itself?");
            return false;
        }
        depth++;
        try (InputStream in = new FileInputStream(path)) {
            return run(in, path);
        } catch (FileNotFoundException e) {
            output.note("FAILED: cannot read the script " + e.getMessage());
            return false;
        } finally {
            depth--;
        }
    }

    boolean run(InputStream in, @Nullable String name) throws IOException {
        return run(new Script(new BufferedReader(new InputStreamReader(in, UTF_8)), name));
    }

    /** Returns whether every statement succeeded. Stops at the first that does not, unless told to go on. */
    public boolean run(Script script) throws IOException {
        boolean succeeded = true;
        while (!quit && (succeeded || goesOn())) {
            StatementText statement = script.next();
            if (statement == null) {
                break;
            }
            try {
                succeeded &= run(statement);
            } catch (Failure failure) {
                output.out.flush();
                output.fail(failure);
                succeeded = false;
            }
        }
        return succeeded;
    }

    private boolean run(StatementText statement) throws IOException {
        String sql = statement.sql();
        if (options.verbose) {
            output.note(sql + ";");
        }
        if (isQuit(sql)) {
            quit = true;
        } else if (sql.startsWith("!")) {
            return runProgram(sql.substring(1));
        } else if (statement.startsWith("source")) {
            return runFile(session.substitute(sql.substring("source".length()).strip()));
        } else {
            execute(statement);
        }
        return true;
    }

    /** As in Hive, no shell is involved: blanks separate the words, and a variable's value stays inside its word. */
    private boolean runProgram(String command) throws IOException {
        List<String> words = new ArrayList<>();
        for (String word : command.strip().split("\\s+")) {
            words.add(session.substitute(word));
        }
        try {
            Process process = new ProcessBuilder(words)
                    .redirectError(ProcessBuilder.Redirect.INHERIT)
                    .start();
            process.getOutputStream().close();
            process.getInputStream().transferTo(output.out);
            output.out.flush();
            if (process.onExit().join().exitValue() == 0) {
                return true;
            }
            output.note("FAILED: " + words.getFirst() + " exited with status " + process.exitValue());
        } catch (IOException e) {
            output.note("FAILED: " + e.getMessage());
        }
        return false;
    }

    private void execute(StatementText statement) throws IOException {
        long start = System.nanoTime();
        RunningStatement execution = session.prepare(statement);
        ProgressBar progress = new ProgressBar(execution, output);
        long rows;
        try (execution) {
            running = execution;
            if (output.errIsTerminal && !options.silent) {
                progress.start();
            }
            execution.start();
            rows = execution.columns().isEmpty() ? 0 : print(execution);
            output.out.flush();
        } finally {
            running = null;
            progress.stop();
            for (String warning : execution.takeWarnings()) {
                output.note("WARNING: " + warning);
            }
        }
        if (!options.silent && !execution.isSessionCommand()) {
            output.note(timeTaken((System.nanoTime() - start) / 1_000_000, rows));
        }
    }

    private long print(RunningStatement result) throws IOException {
        if (result.isSessionCommand()) {
            return result.printTo(output.out);
        }
        if (output.outIsTerminal) {
            return new TablePrinter(output.out).print(result);
        }
        if (session.settings().get(ShellSettings.PRINT_HEADER)) {
            output.print(String.join(
                    "\t", result.columns().stream().map(Cursor.Column::name).toList()));
        }
        return result.printTo(output.out);
    }

    /** Spelled out by hand: a formatter would add its own loading time to every start. */
    static String timeTaken(long millis, long rows) {
        String thousandths = Long.toString(1000 + millis % 1000).substring(1);
        return "Time taken: " + millis / 1000 + "." + thousandths + " seconds"
                + (rows == 0 ? "" : ", Fetched: " + rows + " row(s)");
    }
}
