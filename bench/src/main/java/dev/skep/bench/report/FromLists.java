package dev.skep.bench.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Rewrites a query with the tables of each FROM clause in the opposite order. */
final class FromLists {
    private static final Pattern TOKEN =
            Pattern.compile("(?s)--[^\\n]*|/\\*.*?\\*/|'[^']*'|`[^`]*`|[\\w.]+|[<>=!|]+|\\S");
    private static final Set<String> ENDS =
            Set.of("where", "group", "having", "order", "limit", "union", "intersect", "except");

    private final List<String> tokens;
    private int next;

    private FromLists(String sql) {
        tokens = TOKEN.matcher(sql)
                .results()
                .map(MatchResult::group)
                .filter(token -> !token.startsWith("--") && !token.startsWith("/*"))
                .toList();
    }

    /** A clause that has a JOIN keeps its order, since its conditions see only the tables before them. */
    static String reverse(String sql) {
        return new FromLists(sql).group();
    }

    /** The text up to the parenthesis that closes the current one. */
    private String group() {
        List<String> text = new ArrayList<>();
        while (!peek().equals(")")) {
            text.add(peek().equals("from") ? fromClause() : item());
        }
        return String.join(" ", text);
    }

    private String item() {
        String token = tokens.get(next++);
        if (!token.equals("(")) {
            return token;
        }
        String inside = group();
        next++;
        return "(" + inside + ")";
    }

    private String fromClause() {
        String keyword = item();
        List<String> tables = new ArrayList<>(List.of(""));
        boolean joins = false;
        while (!peek().equals(")") && !ENDS.contains(peek())) {
            joins |= peek().equals("join");
            String item = item();
            tables.add(item.equals(",") ? "" : tables.removeLast() + " " + item);
        }
        return keyword + String.join(",", joins ? tables : tables.reversed());
    }

    /** The end of the text closes the outermost parenthesis. */
    private String peek() {
        return next < tokens.size() ? tokens.get(next).toLowerCase(Locale.ROOT) : ")";
    }
}
