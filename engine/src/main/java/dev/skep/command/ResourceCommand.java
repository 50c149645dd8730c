package dev.skep.command;

import dev.skep.error.ErrorCode;
import dev.skep.error.SkepException;
import dev.skep.syntax.tree.Statement.Resource;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;

/** ADD, DELETE and LIST of the files that TRANSFORM scripts find in their working folder. */
record ResourceCommand(Resource statement) implements Command {
    @Override
    public Result run(CommandContext context) {
        if (statement.kind() != Resource.Kind.FILE) {
            return otherKind(context);
        }
        Set<String> files = context.state().files();
        List<String> paths =
                statement.paths().stream().map(ResourceCommand::absolute).toList();
        switch (statement.action()) {
            case ADD -> {
                for (String path : paths) {
                    if (!Files.exists(Path.of(path))) {
                        throw new SkepException(ErrorCode.NOT_FOUND, path + " does not exist");
                    }
                }
                files.addAll(paths);
            }
            case DELETE -> files.removeIf(file -> paths.isEmpty() || paths.contains(file));
            case LIST -> {
                return Result.lines(
                        "resource",
                        files.stream()
                                .filter(file -> paths.isEmpty() || paths.contains(file))
                                .toList());
            }
        }
        return Result.NONE;
    }

    /** Scripts add jars for SerDes that Skep has built in, so a jar fails a script only when a class of it is named. */
    private Result otherKind(CommandContext context) {
        if (statement.action() == Resource.Action.ADD) {
            if (statement.kind() == Resource.Kind.ARCHIVE) {
                throw SkepException.notSupported("ADD ARCHIVE");
            }
            context.warnings().add("ADD JAR has no effect: Skep does not load SerDes or functions from jars");
        }
        return Result.NONE;
    }

    private static String absolute(String path) {
        return Path.of(path.replaceFirst("^file:(//)?", ""))
                .toAbsolutePath()
                .normalize()
                .toString();
    }
}
