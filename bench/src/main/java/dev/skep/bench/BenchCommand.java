package dev.skep.bench;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Function;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Help.Visibility;
import picocli.CommandLine.Option;

/** The options and the exit status that all of the commands behind {@code bin/bench} have. */
@Command(sortOptions = false, showDefaultValues = true)
public abstract class BenchCommand implements Callable<Integer> {
    protected static final Path HOME = Path.of(System.getProperty("skep.home", "."));

    @Option(names = "--scale", description = "The TPC scale factor; 1 is about 1 GB of text.")
    protected double scale = 1;

    @Option(names = "--data", paramLabel = "DIR", description = "Where generated tables are kept between runs.")
    protected Path data = HOME.resolve("bench/data");

    @Option(
            names = "--only",
            split = ",",
            paramLabel = "NAME",
            showDefaultValue = Visibility.NEVER,
            description = "Runs only these queries, or rows of targets.")
    protected List<String> only = new ArrayList<>();

    @Option(names = "--warm-ups", paramLabel = "N", description = "Passes over the suite that are not counted.")
    protected int warmUps;

    @Option(names = "--runs", paramLabel = "N", description = "Runs whose median is reported.")
    protected int runs;

    @Option(
            names = "--set",
            paramLabel = "KEY=VALUE",
            showDefaultValue = Visibility.NEVER,
            description = "A setting for Skep.")
    protected List<String> settings = new ArrayList<>();

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Shows this help.")
    boolean help;

    /** Takes the defaults of two options. */
    protected BenchCommand(int warmUps, int runs) {
        this.warmUps = warmUps;
        this.runs = runs;
    }

    /** Returns how many pieces of work failed or had a wrong answer. */
    protected abstract int race() throws Exception;

    /** Returns the exit status. */
    public final int run(String... args) {
        return new CommandLine(this)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setExecutionExceptionHandler((failure, command, _) -> {
                    command.getErr().println("FAILED: " + failure);
                    return 1;
                })
                .execute(args);
    }

    @Override
    public final Integer call() throws Exception {
        if (runs < 1 || warmUps < 0 || scale <= 0) {
            throw new IllegalArgumentException("--runs and --scale must be positive, and --warm-ups at least 0");
        }
        return race() == 0 ? 0 : 1;
    }

    /** The items that {@code --only} names, or all if it names none. */
    protected final <T> List<T> chosen(List<T> all, Function<T, String> name) {
        List<String> names = all.stream().map(name).toList();
        if (!names.containsAll(only)) {
            throw new IllegalArgumentException("--only takes names from " + names);
        }
        return all.stream()
                .filter(item -> only.isEmpty() || only.contains(name.apply(item)))
                .toList();
    }
}
