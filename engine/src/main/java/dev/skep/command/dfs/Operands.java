package dev.skep.command.dfs;

import dev.skep.command.Result;
import dev.skep.config.Settings;
import dev.skep.error.ErrorCode;
import dev.skep.error.SkepException;
import dev.skep.storage.Globs;
import dev.skep.storage.Locations;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** The options and the paths that follow an action. */
final class Operands {
    final List<String> paths;
    private final String action;
    private final List<String> options;
    private final Settings settings;

    Operands(List<String> words, Settings settings) {
        this.settings = settings;
        action = "dfs " + words.getFirst();
        options = words.stream().skip(1).takeWhile(word -> word.startsWith("-")).toList();
        paths = words.subList(1 + options.size(), words.size());
    }

    /** Returns the work, if the action has these options and enough paths. */
    Supplier<Result> check(String allowed, int leastPaths, Supplier<Result> work) {
        for (String option : options) {
            if (!List.of(allowed.split(" ")).contains(option)) {
                throw SkepException.notSupported(action + " " + option);
            }
        }
        if (paths.size() < leastPaths) {
            throw new SkepException(
                    ErrorCode.SYNTAX, action + (leastPaths == 1 ? " needs a path" : " needs two operands"));
        }
        for (String path : paths) {
            // What is left of the path could be the folder above the one that was meant.
            if (path.contains("${")) {
                throw refusal(path + " has a variable that is not defined");
            }
        }
        return work;
    }

    boolean has(String option) {
        return options.contains(option);
    }

    Item item(String text, boolean local) {
        return new Item(local ? Locations.local(text, settings) : Locations.resolve(text, settings), text);
    }

    /** What all the paths match. */
    List<Item> existing() {
        return existing(paths, false);
    }

    List<Item> existing(List<String> patterns, boolean local) {
        List<Item> items = new ArrayList<>();
        for (String pattern : patterns) {
            List<Item> matches = matches(pattern, local);
            if (matches.isEmpty()) {
                throw new SkepException(ErrorCode.FILE_NOT_FOUND, action + ": no file or folder matches " + pattern);
            }
            items.addAll(matches);
        }
        return items;
    }

    List<Item> matches(String pattern, boolean local) {
        Item whole = item(pattern, local);
        List<Item> items = new ArrayList<>();
        for (Path match : Globs.expand(whole.path(), true)) {
            if (match.equals(whole.path())) {
                items.add(whole);
            } else if (!isOrLiesInSystem(match)) {
                items.add(new Item(match, spelled(match, whole)));
            }
        }
        return items;
    }

    static boolean isOrLiesInSystem(Path path) {
        Path parent = path.getParent();
        return Item.isSystem(path) || (parent != null && isOrLiesInSystem(parent));
    }

    /** The pattern, with the names that have wildcards replaced by those of the match. */
    private static String spelled(Path match, Item pattern) {
        String[] names = pattern.shown().split("/");
        int count = match.getNameCount();
        for (int back = 1; back <= Math.min(count, names.length); back++) {
            if (names[names.length - back].equals(
                    pattern.path().getName(count - back).toString())) {
                names[names.length - back] = match.getName(count - back).toString();
            }
        }
        return String.join("/", names);
    }

    SkepException refusal(String reason) {
        return SkepException.invalid(action + ": " + reason);
    }
}
