package dev.skep.jdbc;

import dev.skep.command.Commands;
import dev.skep.error.SkepException;
import dev.skep.jdbc.SkepStatement.Queued;
import dev.skep.session.Script;
import dev.skep.session.StatementText;
import dev.skep.syntax.tree.Destination;
import dev.skep.syntax.tree.QueryBody;
import dev.skep.syntax.tree.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A statement with question marks, into which literals are written. */
final class Template {
    /** Bounds the syntax tree of one joined INSERT. */
    private static final int MAX_JOINED_CHARACTERS = 1 << 20;

    private final StatementText statement;
    private final List<Integer> placeholders;

    Template(StatementText statement) {
        this.statement = statement;
        placeholders = Script.placeholders(statement.sql());
    }

    int parameters() {
        return placeholders.size();
    }

    StatementText with(List<String> literals) {
        return statement.withSql(fill(0, statement.sql().length(), literals).strip());
    }

    private String fill(int from, int to, List<String> literals) {
        StringBuilder sql = new StringBuilder();
        int copied = from;
        for (int i = 0; i < literals.size(); i++) {
            int at = placeholders.get(i);
            if (at >= from && at < to) {
                // The blanks keep a literal from joining its neighbours, as -1 would make a comment after a minus.
                sql.append(statement.sql(), copied, at)
                        .append(' ')
                        .append(literals.get(i))
                        .append(' ');
                copied = at + 1;
            }
        }
        return sql.append(statement.sql(), copied, to).toString();
    }

    /** The statements of a batch. Each INSERT writes a file, so rows in a run for one destination become one INSERT. */
    List<Queued> withEach(List<List<String>> batch) {
        int row = batch.size() > 1 ? startOfOnlyRow() : -1;
        if (row < 0) {
            return batch.stream().map(literals -> new Queued(with(literals), 1)).toList();
        }
        List<Queued> joined = new ArrayList<>();
        int end = statement.sql().length();
        for (int next = 0; next < batch.size(); ) {
            String head = fill(0, row, batch.get(next));
            StringBuilder sql = new StringBuilder(head);
            int first = next;
            do {
                sql.append(next == first ? "" : ", ").append(fill(row, end, batch.get(next)));
                next++;
            } while (next < batch.size()
                    && sql.length() < MAX_JOINED_CHARACTERS
                    && head.equals(fill(0, row, batch.get(next))));
            joined.add(new Queued(statement.withSql(sql.toString()), next - first));
        }
        return joined;
    }

    /** Where the row is, if the statement is INSERT INTO with a VALUES of one row at its end; otherwise -1. */
    private int startOfOnlyRow() {
        // A digit for each question mark keeps the positions.
        StringBuilder sql = new StringBuilder(statement.sql());
        placeholders.forEach(at -> sql.setCharAt(at, '0'));
        try {
            if (Commands.parse(sql.toString(), false) instanceof Statement.Insert(Destination.Table into, var query)
                    && !into.overwrite()
                    && query.body() instanceof QueryBody.Values values
                    && values.rows().size() == 1
                    && values.position().end() == sql.length()) {
                Matcher keyword = Pattern.compile("(?i)VALUES\\s*(?=\\()").matcher(sql);
                return keyword.region(values.position().start(), sql.length()).lookingAt() ? keyword.end() : -1;
            }
        } catch (SkepException _) {
            // A variable may be what does not parse. A true mistake is reported when the statement runs.
        }
        return -1;
    }
}
