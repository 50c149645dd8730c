package dev.skep.command.dfs;

import dev.skep.command.Command;
import dev.skep.command.CommandContext;
import dev.skep.command.Result;
import dev.skep.error.ErrorCode;
import dev.skep.error.SkepException;
import dev.skep.storage.Disk;
import java.util.List;
import java.util.function.Supplier;

/** Finds the action that a {@code dfs} statement names, and checks its options before anything is touched. */
public record DfsCommand(List<String> words) implements Command {
    static final String COLUMN = "DFS Output";

    private static final String COPY_OPTIONS = "-f -p -d -l";
    private static final String ACTIONS =
            "-ls, -mkdir, -rm, -rmdir, -cp, -mv, -put, -get, -getmerge, -cat, -text, -touchz, -test, -du, -count and -chmod";

    @Override
    public Result run(CommandContext context) {
        return action(context).get();
    }

    @Override
    public void rehearse(CommandContext context) {
        var _ = action(context);
    }

    private Supplier<Result> action(CommandContext context) {
        if (words.isEmpty() || !words.getFirst().startsWith("-")) {
            throw new SkepException(ErrorCode.SYNTAX, "dfs needs one of " + ACTIONS);
        }
        Operands given = new Operands(words, context.settings());
        Reports reports = new Reports(given);
        Disk disk = new Disk();
        Guard guard = new Guard(given, disk, context);
        Edits edits = new Edits(given, disk, guard);
        Copies copies = new Copies(given, disk, guard);
        return switch (words.getFirst()) {
            case "-ls" -> given.check("-R -d -h -C", 0, () -> reports.list(given.has("-R")));
            case "-lsr" -> given.check("-d -h", 0, () -> reports.list(true));
            case "-du" -> given.check("-s -h", 1, reports::usage);
            case "-count" -> given.check("-h", 1, reports::count);
            case "-test" -> given.check("-e -d -f -s -z", 1, reports::test);
            case "-cat" -> given.check("", 1, () -> new FileLines(given.existing(), false));
            case "-text" -> given.check("", 1, () -> new FileLines(given.existing(), true));
            case "-mkdir" -> given.check("-p", 1, edits::createFolders);
            case "-touchz" -> given.check("", 1, edits::createEmptyFiles);
            case "-rm" -> given.check("-r -R -f -skipTrash", 1, () -> edits.remove(given.has("-r") || given.has("-R")));
            case "-rmr" -> given.check("-f -skipTrash", 1, () -> edits.remove(true));
            case "-rmdir" -> given.check("", 1, edits::removeEmptyFolders);
            case "-cp" -> given.check(COPY_OPTIONS, 2, () -> copies.copy(false, false));
            case "-put", "-copyFromLocal" -> given.check(COPY_OPTIONS, 2, () -> copies.copy(true, false));
            case "-get", "-copyToLocal" -> given.check(COPY_OPTIONS, 2, () -> copies.copy(false, true));
            case "-mv" -> given.check("", 2, () -> copies.move(false));
            case "-moveFromLocal" -> given.check("", 2, () -> copies.move(true));
            case "-getmerge" -> given.check("-nl", 2, copies::merge);
            case "-chmod" -> given.check("-R", 2, edits::changeMode);
            default ->
                throw new SkepException(
                        ErrorCode.NOT_SUPPORTED, "dfs " + words.getFirst() + " is not supported. Skep has " + ACTIONS);
        };
    }
}
