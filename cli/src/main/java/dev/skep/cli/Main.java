package dev.skep.cli;

import dev.skep.cli.beeline.BeelineClient;
import dev.skep.cli.check.CheckCommand;
import dev.skep.cli.hive.HiveClient;
import dev.skep.cli.print.Output;
import dev.skep.cli.script.Arguments;
import dev.skep.cli.script.UsageException;
import dev.skep.cli.shell.StandardInput;
import dev.skep.server.ServerCommand;
import dev.skep.session.Session;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Starts the command that the first argument names. The launcher adds that argument for hive and beeline. */
public final class Main {
    private static final List<String> COMMANDS = List.of("hive", "beeline", "check", "server");

    private Main() {}

    public static void main(String[] arguments) {
        Session.preload();
        // The launcher knows which streams are terminals. Finding out here would load the JDK's line editor.
        String terminals = System.getProperty("skep.terminals", "");
        Output output = new Output(
                new FileOutputStream(FileDescriptor.out),
                terminals.contains("1"),
                new FileOutputStream(FileDescriptor.err),
                terminals.contains("2"));
        System.exit(run(List.of(arguments), new StandardInput(System.in, terminals.contains("0")), output));
    }

    /** Returns the exit status. */
    public static int run(List<String> arguments, StandardInput in, Output output) {
        List<String> rest = new ArrayList<>(arguments);
        String command = !rest.isEmpty() && COMMANDS.contains(rest.getFirst()) ? rest.removeFirst() : "skep";
        try {
            if (command.equals("hive") && rest.size() > 1 && rest.getFirst().equals("--service")) {
                command = service(rest.get(1));
                rest = rest.subList(2, rest.size());
            }
            return switch (command) {
                case "beeline" -> BeelineClient.run(new Arguments(rest), in, output);
                case "check" -> CheckCommand.run(new Arguments(rest), output);
                case "server" -> ServerCommand.run(rest.toArray(String[]::new));
                default -> HiveClient.run(new Arguments(rest), command.equals("hive"), in, output);
            };
        } catch (UsageException e) {
            String name = command.equals("check") ? "skep check" : command;
            output.note("FAILED: " + e.getMessage() + ". '" + name + " --help' lists the options.");
            // Beeline has its two codes the other way round.
            return command.equals("beeline") ? 1 : 2;
        } catch (IOException | RuntimeException e) {
            output.fail(e);
            return command.equals("beeline") ? 2 : 1;
        }
    }

    private static String service(String name) throws UsageException {
        return switch (name) {
            case "cli" -> "hive";
            case "beeline" -> "beeline";
            case "hiveserver2" -> "server";
            default -> throw new UsageException("the services are cli, beeline and hiveserver2, not " + name);
        };
    }
}
