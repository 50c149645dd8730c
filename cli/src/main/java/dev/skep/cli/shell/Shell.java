package dev.skep.cli.shell;

import dev.skep.cli.script.Client;
import dev.skep.session.Version;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Set;
import java.util.regex.Pattern;
import org.jline.reader.EndOfFileException;
import org.jline.reader.LineReader;
import org.jline.reader.LineReaderBuilder;
import org.jline.reader.UserInterruptException;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;
import org.jspecify.annotations.Nullable;

/** Reads statements from a terminal until the user leaves. A failure or Ctrl-C ends only the statement. */
final class Shell {
    static final Pattern ASKS_FOR_HELP = Pattern.compile("(?i)\\s*(help|\\?)\\s*;?\\s*");
    private static final String HELP = """
            A statement ends with ';'. Some to start with:
              SHOW DATABASES;  SHOW TABLES;  DESCRIBE FORMATTED t [column];
              DESCRIBE 'file.csv';  SELECT * FROM 'file.csv' LIMIT 10;
              CREATE TABLE t AS SELECT * FROM 'file.csv';  EXPLAIN ANALYZE SELECT ...;
              SHOW FUNCTIONS;  DESCRIBE FUNCTION name;  SET -v;  source script.hql;
            Tab completes, Ctrl-R searches the history, Ctrl-C cancels, Ctrl-D leaves.""";

    private Shell() {}

    static void run(Client client) throws IOException {
        try (Terminal terminal = TerminalBuilder.builder()
                .system(true)
                .dumb(true)
                .graphemeCluster(false)
                .build()) {
            terminal.handle(Terminal.Signal.INT, _ -> client.cancel());
            client.output.fitTo(terminal::getWidth);
            LineReader reader = lineReader(terminal, client);
            client.output.note(
                    "Skep " + Version.NAME + ". End a statement with ';'. Ctrl-D leaves, and 'help' says more.");
            while (!client.hasQuit()) {
                try {
                    String text = reader.readLine(client.prompt());
                    if (ASKS_FOR_HELP.matcher(text).matches()) {
                        client.output.note(HELP);
                    } else {
                        client.run(text);
                    }
                } catch (UserInterruptException _) {
                    // Ctrl-C at the prompt drops what was typed.
                } catch (EndOfFileException _) {
                    return;
                }
            }
        }
    }

    private static LineReader lineReader(Terminal terminal, Client client) {
        return LineReaderBuilder.builder()
                .terminal(terminal)
                .appName("skep")
                .parser(new StatementParser())
                .completer(new PathCompleter(new NameCompleter(client::endpoint)))
                .variable(
                        LineReader.HISTORY_FILE, privateFile(Path.of(System.getProperty("user.home"), ".skep_history")))
                .variable(LineReader.SECONDARY_PROMPT_PATTERN, "%P > ")
                .variable(LineReader.HISTORY_SIZE, 10_000)
                .variable(LineReader.HISTORY_IGNORE, "!connect*")
                .option(LineReader.Option.DISABLE_EVENT_EXPANSION, true)
                .option(LineReader.Option.CASE_INSENSITIVE, true)
                .option(LineReader.Option.INSERT_TAB, true)
                .build();
    }

    /** A statement may hold a key or a password. Null, for a history in memory, if the file cannot be had. */
    static @Nullable Path privateFile(Path file) {
        Set<PosixFilePermission> ownerOnly = PosixFilePermissions.fromString("rw-------");
        try {
            return Files.exists(file)
                    ? Files.setPosixFilePermissions(file, ownerOnly)
                    : Files.createFile(file, PosixFilePermissions.asFileAttribute(ownerOnly));
        } catch (IOException | UnsupportedOperationException _) {
            return null;
        }
    }
}
