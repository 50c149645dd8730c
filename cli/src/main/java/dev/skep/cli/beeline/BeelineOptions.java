package dev.skep.cli.beeline;

import dev.skep.cli.script.Arguments;
import dev.skep.cli.script.ClientOptions;
import dev.skep.cli.script.UsageException;
import dev.skep.error.SkepException;
import dev.skep.session.Input;
import java.io.Console;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** The arguments of {@code beeline}. */
final class BeelineOptions extends ClientOptions {
    static final String USAGE = """
            usage: beeline [-u URL] [options] [-e SQL | -f FILE]

              -u URL                      jdbc:hive2://HOST:PORT/DATABASE reaches a server. Without a host, or as
                                          jdbc:skep:DIR, the statements run in this process
              -n USER, -p PASSWORD        the login; -p alone asks for the password
              -w, --password-file FILE    reads the password from a file
              -i FILE                     runs a script first, also before the shell
              --hivevar KEY=VALUE         defines ${KEY} and ${hivevar:KEY}
              --hiveconf KEY=VALUE        as SET KEY=VALUE
              --warehouse DIR             where the tables are, for a URL without a host
              --outputformat=FORMAT       table, vertical, csv2, tsv2, dsv, json, jsonfile, csv or tsv
              --showHeader=false          leaves out the column names
              --delimiterForDSV=C         separates the values of dsv (default: |)
              --quote=true                csv2, tsv2 and dsv quote the values that need it
              --nullemptystring=true      prints NULL as nothing
              --escapeCRLF=true           prints line breaks in values as \\r and \\n
              --silent=true               prints no timings and no progress
              --force=true                goes on after a statement fails
              --version, -h, --help

            Commands: !connect URL [USER [PASSWORD]], !close, !tables, !columns TABLE, !run FILE, !sh PROGRAM,
                      !set NAME VALUE, !outputformat FORMAT, !help, !quit""";

    final Display display = new Display();

    @Nullable
    String url;

    @Nullable
    String user;

    @Nullable
    String password;

    BeelineOptions(Arguments arguments) throws UsageException {
        for (String option = arguments.next(); option != null; option = arguments.next()) {
            switch (option) {
                case "-u" -> url = arguments.value();
                case "-n" -> user = arguments.value();
                case "-p" -> password = arguments.hasValue() ? arguments.value() : askForPassword();
                case "-w", "--password-file" -> password = readPassword(arguments.value());
                case "-e" -> inputs.add(new Input(arguments.value(), false));
                case "-f", "--file" -> inputs.add(new Input(arguments.value(), true));
                case "-i", "--init" -> preludes.add(new Input(arguments.value(), true));
                // The driver's class, of which there is one.
                case "-d" -> arguments.value();
                case "-h", "--help" -> help = true;
                case "--version" -> version = true;
                case "--hivevar", "-hivevar", "--hiveconf", "-hiveconf", "--warehouse", "--database" ->
                    session.read(option, arguments);
                default -> readOther(option, arguments);
            }
        }
    }

    private void readOther(String word, Arguments arguments) throws UsageException {
        if (word.startsWith("--")) {
            display.set(word.substring(2), arguments.attachedOr("true"));
        } else if (url == null && word.startsWith("jdbc:")) {
            url = word;
        } else if (url == null || word.startsWith("-") || (user != null && password != null)) {
            throw arguments.unknown();
        } else if (user == null) {
            user = word;
        } else {
            password = word;
        }
    }

    @SuppressWarnings("SystemConsoleNull") // From JDK 25 on it is null again without a terminal.
    private static String askForPassword() throws UsageException {
        Console console = System.console();
        char[] typed = console == null ? null : console.readPassword("Password: ");
        if (typed == null) {
            throw new UsageException("-p needs a password, or a terminal to ask for one");
        }
        return new String(typed);
    }

    private static String readPassword(String file) {
        try {
            return Files.readString(Path.of(file)).strip();
        } catch (IOException e) {
            throw SkepException.io("read the password file " + file, e);
        }
    }
}
