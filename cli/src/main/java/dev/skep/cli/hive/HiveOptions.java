package dev.skep.cli.hive;

import dev.skep.cli.script.Arguments;
import dev.skep.cli.script.ClientOptions;
import dev.skep.cli.script.UsageException;
import dev.skep.session.Input;

/** The arguments of {@code skep} and {@code hive}. */
final class HiveOptions extends ClientOptions {
    private static final String OPTIONS = """

              --warehouse DIR          where the tables are (default: $SKEP_WAREHOUSE, or ./skep-warehouse)
              --database NAME          the database to start in
              -i FILE                  runs a script first, also before the shell
              -d, --hivevar KEY=VALUE  defines ${KEY} and ${hivevar:KEY}
              --hiveconf KEY=VALUE     as SET KEY=VALUE
              --force                  goes on after a statement fails
              -S, --silent             prints no timings and no progress
              -v, --verbose            prints each statement before it runs
              --version, -h, --help

            Rows go to standard output and all else to standard error. SKEP_JAVA_OPTS holds options for the JVM.""";

    static final String SKEP_USAGE = """
            usage: skep [options]                     the interactive shell, or a script on standard input
                   skep [options] -e SQL | -f FILE    runs the statements, in the order given
                   skep check FILE...                 lists what would fail in scripts, without running them
                   skep server                        serves HiveServer2's clients and the web console
                   skep --classpath                   prints the class path of the JDBC driver
                   skep --prepare                     makes the start-up cache now
            """ + OPTIONS;

    static final String HIVE_USAGE = """
            usage: hive [options]                     the interactive shell, or a script on standard input
                   hive [options] -e SQL | -f FILE    runs the statements, in the order given
                   hive --service beeline | hiveserver2
            """ + OPTIONS;

    boolean force;
    boolean silent;
    boolean verbose;

    HiveOptions(Arguments arguments) throws UsageException {
        for (String option = arguments.next(); option != null; option = arguments.next()) {
            switch (option) {
                case "-e" -> inputs.add(new Input(arguments.value(), false));
                case "-f" -> inputs.add(new Input(arguments.value(), true));
                case "-i" -> preludes.add(new Input(arguments.value(), true));
                case "--force" -> force = true;
                case "-S", "--silent", "-silent" -> silent = true;
                case "-v", "--verbose", "-verbose" -> verbose = true;
                case "-h", "-H", "--help", "-help" -> help = true;
                case "--version" -> version = true;
                default -> session.read(option, arguments);
            }
        }
    }
}
