package dev.skep.cli;

import dev.skep.cli.shell.Shell;
import dev.skep.session.Session;
import dev.skep.session.Version;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Map;

/** The {@code skep} command. Exits with 0, with 1 if a statement failed, or with 2 for wrong arguments. */
public final class Main {
    private Main() {}

    public static void main(String[] arguments) {
        // The launcher knows which streams are terminals. Finding out here would load the JDK's line editor.
        String terminals = System.getProperty("skep.terminals", "");
        Output output = new Output(
                new FileOutputStream(FileDescriptor.out),
                terminals.contains("1"),
                new FileOutputStream(FileDescriptor.err),
                terminals.contains("2"));
        System.exit(run(arguments, System.in, terminals.contains("0"), output));
    }

    static int run(String[] arguments, InputStream in, boolean inIsTerminal, Output output) {
        Options options;
        try {
            options = new Options(arguments);
        } catch (Options.UsageException e) {
            output.note("FAILED: " + e.getMessage() + ". 'skep --help' lists the options.");
            return 2;
        }
        try (Session session = new Session(Path.of(options.warehouse))) {
            if (options.help || options.version) {
                output.print(options.help ? Options.USAGE.stripTrailing() : "Skep " + Version.NAME);
                return 0;
            }
            // On Ctrl-C or a kill, this rolls back the running statement and drops the temporary tables.
            Runtime.getRuntime().addShutdownHook(new Thread(session::close));
            ScriptRunner runner = new ScriptRunner(session, options, output);
            if (!prepare(session, runner, options)) {
                return 1;
            }
            if (!options.inputs.isEmpty()) {
                return runner.run(options.inputs) ? 0 : 1;
            }
            if (!inIsTerminal) {
                return runner.run(in, null) ? 0 : 1;
            }
            Shell.run(session, runner);
            return 0;
        } catch (IOException | RuntimeException e) {
            output.fail(e);
            return 1;
        }
    }

    private static boolean prepare(Session session, ScriptRunner runner, Options options) throws IOException {
        for (Map.Entry<String, String> variable : options.variables.entrySet()) {
            session.set("hivevar:" + variable.getKey(), variable.getValue());
        }
        for (Map.Entry<String, String> setting : options.settings.entrySet()) {
            session.set(setting.getKey(), setting.getValue());
        }
        if (options.database != null) {
            session.use(options.database);
        }
        return runner.run(options.preludes);
    }
}
