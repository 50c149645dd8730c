package dev.skep.cli.shell;

import dev.skep.session.Directory;
import dev.skep.session.Failure;
import dev.skep.session.Session;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import org.jline.reader.Candidate;
import org.jline.reader.Completer;
import org.jline.reader.LineReader;
import org.jline.reader.ParsedLine;

/** Offers what fits after the previous word: databases, tables, settings, or columns, functions and keywords. */
record NameCompleter(Session session) implements Completer {
    @Override
    public void complete(LineReader reader, ParsedLine line, List<Candidate> candidates) {
        List<String> words =
                line.words().stream().map(word -> word.toLowerCase(Locale.ROOT)).toList();
        String previous = line.wordIndex() == 0 ? "" : words.get(line.wordIndex() - 1);
        try {
            for (String name : names(words, previous, line.word())) {
                candidates.add(
                        new Candidate(name, name, null, null, null, null, !name.endsWith(".") && !name.endsWith("(")));
            }
        } catch (Failure _) {
            // Nothing is offered; running the statement will say what is wrong.
        }
    }

    Set<String> names(List<String> words, String previous, String typed) {
        Directory directory = session.directory();
        Set<String> names = new TreeSet<>();
        String qualifier = typed.substring(0, typed.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
        switch (previous) {
            case "use", "database", "schema" -> names.addAll(directory.databases());
            case "set", "reset" -> names.addAll(directory.settings());
            case "from", "join", "table", "update", "into", "desc", "describe", "formatted", "partitions", "view" -> {
                String database =
                        qualifier.isEmpty() ? session.database() : qualifier.substring(0, qualifier.length() - 1);
                directory.tableNames(database).forEach(table -> names.add(qualifier + table));
                directory.databases().forEach(other -> names.add(other + "."));
            }
            default -> {
                for (String word : words) {
                    int dot = word.indexOf('.');
                    directory
                            .table(dot < 0 ? session.database() : word.substring(0, dot), word.substring(dot + 1))
                            .ifPresent(table ->
                                    table.allColumns().forEach(column -> names.add(qualifier + column.name())));
                }
                boolean lowerCase = !typed.isEmpty() && Character.isLowerCase(typed.charAt(0));
                directory.keywords().forEach(word -> names.add(lowerCase ? word.toLowerCase(Locale.ROOT) : word));
                directory.functions().stream()
                        .filter(name -> Character.isLetter(name.charAt(0)))
                        .forEach(name -> names.add(name + "("));
            }
        }
        return names;
    }
}
