package dev.skep.cli;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The command line's arguments. They are read by hand, as a parser library takes longer to load than a query. */
final class Options {
    static final String USAGE = """
            usage: skep [options]                     the interactive shell, or a script on standard input
                   skep [options] -e SQL | -f FILE    runs the statements, in the order given

              --warehouse DIR          where the tables are (default: ./skep-warehouse)
              --database NAME          the database to start in
              -i FILE                  runs a script first, also before the shell
              -d, --hivevar KEY=VALUE  defines ${KEY} and ${hivevar:KEY}
              --hiveconf KEY=VALUE     as SET KEY=VALUE
              --force                  goes on after a statement fails
              -S, --silent             prints no timings and no progress
              -v, --verbose            prints each statement before it runs
              --classpath              prints the class path of the JDBC driver
              --prepare                builds Skep and its start-up cache now
              --version, -h, --help

            Rows go to standard output and all else to standard error. SKEP_JAVA_OPTS holds options for the JVM.
            """;

    /** Statements, or the path of a file of them. */
    record Input(String value, boolean isFile) {}

    /** The arguments make no sense. */
    static final class UsageException extends Exception {
        private static final long serialVersionUID = 1;

        UsageException(String message) {
            super(message);
        }
    }

    final List<Input> preludes = new ArrayList<>();
    final List<Input> inputs = new ArrayList<>();
    final Map<String, String> settings = new LinkedHashMap<>();
    final Map<String, String> variables = new LinkedHashMap<>();
    String warehouse = "skep-warehouse";

    @Nullable
    String database;

    boolean force;
    boolean silent;
    boolean verbose;
    boolean help;
    boolean version;

    Options(String... arguments) throws UsageException {
        Deque<String> rest = new ArrayDeque<>();
        for (String argument : arguments) {
            rest.add(argument);
        }
        while (!rest.isEmpty()) {
            String option = rest.pop();
            int equals = option.indexOf('=');
            if (option.startsWith("--") && equals > 0) {
                rest.push(option.substring(equals + 1));
                option = option.substring(0, equals);
            }
            read(option, rest);
        }
    }

    private void read(String option, Deque<String> rest) throws UsageException {
        switch (option) {
            case "-e" -> inputs.add(new Input(value(option, rest), false));
            case "-f" -> inputs.add(new Input(value(option, rest), true));
            case "-i" -> preludes.add(new Input(value(option, rest), true));
            case "--warehouse" -> warehouse = value(option, rest);
            case "--database", "-database" -> database = value(option, rest);
            case "--hiveconf", "-hiveconf" -> assign(settings, option, rest);
            case "--hivevar", "-hivevar", "--define", "-define", "-d" -> assign(variables, option, rest);
            case "--force" -> force = true;
            case "-S", "--silent" -> silent = true;
            case "-v", "--verbose" -> verbose = true;
            case "-h", "-H", "--help" -> help = true;
            case "--version" -> version = true;
            default ->
                throw new UsageException(
                        option.startsWith("-")
                                ? "there is no option " + option
                                : "'" + option + "' needs -e before it if it is SQL, or -f if it is a file");
        }
    }

    private static String value(String option, Deque<String> rest) throws UsageException {
        if (rest.isEmpty()) {
            throw new UsageException(option + " needs a value");
        }
        return rest.pop();
    }

    private static void assign(Map<String, String> map, String option, Deque<String> rest) throws UsageException {
        String assignment = value(option, rest);
        int equals = assignment.indexOf('=');
        if (equals < 1) {
            throw new UsageException(option + " needs KEY=VALUE, not '" + assignment + "'");
        }
        map.put(assignment.substring(0, equals), assignment.substring(equals + 1));
    }
}
