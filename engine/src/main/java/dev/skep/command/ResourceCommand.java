package dev.skep.command;

import dev.skep.error.ErrorCode;
import dev.skep.error.SkepException;
import dev.skep.syntax.tree.Statement.Resource;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;

/** ADD, DELETE and LIST of jars, and of the files that TRANSFORM scripts find in their working folder. */
record ResourceCommand(Resource statement) implements Command {
    @Override
    public Result run(CommandContext context) {
        if (statement.kind() == Resource.Kind.ARCHIVE) {
            if (statement.action() == Resource.Action.ADD) {
                throw SkepException.notSupported("ADD ARCHIVE");
            }
            return Result.NONE;
        }
        boolean jars = statement.kind() == Resource.Kind.JAR;
        Set<String> added =
                jars ? context.state().userFunctions().jars() : context.state().files();
        List<String> paths = statement.paths().stream()
                .map(path -> jars ? UserFunctions.locationOf(path, context.settings()) : absolute(path))
                .toList();
        switch (statement.action()) {
            case ADD -> {
                paths.forEach(path -> check(path, context));
                added.addAll(paths);
            }
            case DELETE -> added.removeIf(path -> paths.isEmpty() || paths.contains(path));
            case LIST -> {
                return Result.lines(
                        "resource",
                        added.stream()
                                .filter(path -> paths.isEmpty() || paths.contains(path))
                                .toList());
            }
        }
        return Result.NONE;
    }

    @Override
    public void rehearse(CommandContext context) {
        run(context).close();
    }

    /** Scripts add jars for SerDes that Skep has built in, so a missing jar fails a script only when a class is named. */
    private void check(String path, CommandContext context) {
        if (statement.kind() == Resource.Kind.FILE) {
            if (!Files.exists(Path.of(path))) {
                throw new SkepException(ErrorCode.NOT_FOUND, path + " does not exist");
            }
        } else if (UserFunctions.isLocal(path) && !Files.exists(Path.of(path))) {
            context.warnings().add(path + " does not exist. That matters only if CREATE FUNCTION names a class of it");
        }
    }

    private static String absolute(String path) {
        return Path.of(path.replaceFirst("^file:(//)?", ""))
                .toAbsolutePath()
                .normalize()
                .toString();
    }
}
