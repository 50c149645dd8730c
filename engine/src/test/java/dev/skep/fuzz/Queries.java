package dev.skep.fuzz;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Random queries with one right answer as a multiset of rows. Result columns are named c0, c1 and so on. */
final class Queries {
    private static final int MAX_DEPTH = 2;

    private record From(String sql, List<Term> columns) {}

    private final Choices choices;
    private final Map<String, List<Kind>> shared = new LinkedHashMap<>();
    private int aliases;

    private Queries(Choices choices) {
        this.choices = choices;
    }

    static String generate(Choices choices) {
        Queries queries = new Queries(choices);
        String with = "";
        if (choices.oneIn(6)) {
            List<Kind> kinds = queries.kinds();
            with = "WITH w AS (" + queries.query(kinds, 1) + ") ";
            queries.shared.put("w", kinds);
        }
        return with + queries.query(queries.kinds(), MAX_DEPTH);
    }

    private List<Kind> kinds() {
        List<Kind> kinds = new ArrayList<>();
        for (int left = choices.below(3); left >= 0; left--) {
            kinds.add(Kind.any(choices));
        }
        return kinds;
    }

    private String query(List<Kind> kinds, int depth) {
        if (depth > 0 && choices.oneIn(7)) {
            String operator = choices.of("UNION ALL", "UNION", "INTERSECT", "EXCEPT", "INTERSECT ALL", "EXCEPT ALL");
            return "SELECT * FROM (%s) %s %s SELECT * FROM (%s) %s"
                    .formatted(query(kinds, depth - 1), alias(), operator, query(kinds, depth - 1), alias());
        }
        String select = select(kinds, depth, List.of());
        if (!choices.oneIn(8)) {
            return select;
        }
        Expressions directions = new Expressions(choices, List.of());
        StringJoiner keys = new StringJoiner(", ");
        for (int i = 0; i < kinds.size(); i++) {
            keys.add("c" + i + directions.direction());
        }
        return select + " ORDER BY " + keys + " LIMIT " + choices.of("3", "1", "0", "2 OFFSET 1");
    }

    /** With {@code outer} columns, a subquery that may refer to them in its WHERE. */
    private String select(List<Kind> kinds, int depth, List<Term> outer) {
        From from = from(depth);
        Expressions inputs = new Expressions(choices, from.columns());
        String rest = " FROM " + from.sql() + where(inputs, depth, outer);
        int shape = choices.below(10);
        if (shape >= 7) {
            return grouped(kinds, inputs, rest, outer.isEmpty());
        }
        Windows windows = new Windows(choices, inputs);
        List<String> items = new ArrayList<>();
        for (Kind kind : kinds) {
            if (shape >= 5 && outer.isEmpty() && (items.isEmpty() || choices.oneIn(2))) {
                items.add(shape == 6 && items.isEmpty() ? windows.overRows(kind) : windows.overPeers(kind));
            } else {
                items.add(depth > 0 && choices.oneIn(10) ? subquery(kind, inputs, depth - 1) : inputs.value(kind, 2));
            }
        }
        String qualify = shape == 3 && outer.isEmpty() ? " QUALIFY " + windows.rankTest() : "";
        return "SELECT " + (shape == 4 ? "DISTINCT " : "") + named(items) + rest + qualify;
    }

    private String grouped(List<Kind> kinds, Expressions inputs, String rest, boolean uncorrelated) {
        Set<Term> chosen = new LinkedHashSet<>();
        for (int left = choices.below(4); left > 0; left--) {
            chosen.add(choices.of(inputs.columns()));
        }
        List<Term> keys = List.copyOf(chosen);
        int sets = keys.isEmpty() || !uncorrelated ? 0 : choices.below(9);
        String grouping = switch (sets) {
            case 6 -> " GROUP BY ROLLUP(" + Term.list(keys) + ")";
            case 7 -> " GROUP BY CUBE(" + Term.list(keys) + ")";
            case 8 ->
                " GROUP BY " + Dialect.either(Term.list(keys), "") + " GROUPING SETS ((" + Term.list(keys) + "), ("
                        + (keys.size() > 1 ? keys.getLast().sql() : "") + "))";
            default -> keys.isEmpty() ? "" : " GROUP BY " + Term.list(keys);
        };
        List<Term> measures = new ArrayList<>();
        kinds.forEach(kind -> measures.add(new Term(inputs.aggregate(kind, ""), kind)));
        if (sets >= 6) {
            measures.add(new Term("grouping(" + keys.getFirst().sql() + ")", Kind.INTEGER));
        }
        Expressions groups = new Expressions(choices, Term.concat(keys, measures));
        List<String> items = new ArrayList<>();
        for (Kind kind : kinds) {
            if (keys.isEmpty() && items.isEmpty()) {
                items.add(measures.getFirst().sql());
            } else {
                items.add(
                        !keys.isEmpty() && uncorrelated && choices.oneIn(8)
                                ? new Windows(choices, groups).overPeers(kind)
                                : groups.value(kind, 1));
            }
        }
        String having = "";
        if (choices.oneIn(3)) {
            Term measure = measures.getFirst();
            having = " HAVING "
                    + (choices.oneIn(4)
                            ? measure.sql() + " " + groups.comparison() + " "
                                    + scalarSubquery(measure.kind(), 0, List.of())
                            : groups.predicate(1));
        }
        return "SELECT " + named(items) + rest + grouping + having;
    }

    private static String named(List<String> items) {
        return IntStream.range(0, items.size())
                .mapToObj(i -> items.get(i) + " AS c" + i)
                .collect(Collectors.joining(", "));
    }

    private String where(Expressions inputs, int depth, List<Term> outer) {
        List<String> terms = new ArrayList<>();
        for (int left = outer.isEmpty() ? 0 : choices.of(List.of(1, 1, 1, 2)); left > 0; left--) {
            terms.add(link(inputs.columns(), outer));
        }
        if (choices.oneIn(3)) {
            terms.add(inputs.predicate(2));
        }
        if (depth > 0 && choices.oneIn(4)) {
            String test = subqueryTest(inputs, depth - 1);
            terms.add(choices.oneIn(4) ? "(" + test + " OR " + inputs.predicate(0) + ")" : test);
        }
        return terms.isEmpty() ? "" : " WHERE " + String.join(" AND ", terms);
    }

    /** Compares a value from each side, mostly for equality. */
    private String link(List<Term> left, List<Term> right) {
        Kind kind = choices.oneIn(3)
                ? Kind.INTEGER
                : choices.of(left.size() < right.size() ? left : right).kind();
        Expressions first = new Expressions(choices, left);
        Expressions second = new Expressions(choices, right);
        return switch (choices.below(8)) {
            case 5 -> first.column(kind) + " " + first.comparison() + " " + second.column(kind);
            case 6 -> "(" + first.column(kind) + " IS NOT DISTINCT FROM " + second.column(kind) + ")";
            case 7 -> first.value(kind, 1) + " = " + second.value(kind, 1);
            default -> first.column(kind) + " = " + second.column(kind);
        };
    }

    private String subquery(Kind kind, Expressions inputs, int depth) {
        return choices.oneIn(2)
                ? "CASE %s WHEN true THEN %s WHEN false THEN %s END"
                        .formatted(
                                "(" + subqueryTest(inputs, depth) + ")", inputs.value(kind, 0), kind.literal(choices))
                : scalarSubquery(kind, depth, inputs.columns());
    }

    private String subqueryTest(Expressions inputs, int depth) {
        Kind kind = Kind.any(choices);
        int form = choices.below(5);
        if (form == 3) {
            return inputs.value(kind, 0) + " " + inputs.comparison() + " "
                    + scalarSubquery(kind, depth, inputs.columns());
        }
        String subquery =
                choices.oneIn(2) ? select(List.of(kind), depth, inputs.columns()) : query(List.of(kind), depth);
        if (form == 4) {
            return "%s %s (%s)"
                    .formatted(
                            inputs.value(kind, 0),
                            choices.of("> ANY", "<= ALL", "= ANY", "<> ALL", ">= SOME", "< ALL"),
                            subquery);
        }
        return form == 0
                ? inputs.not() + "EXISTS (" + subquery + ")"
                : inputs.value(kind, 1) + " " + inputs.not() + "IN (" + subquery + ")";
    }

    private String scalarSubquery(Kind kind, int depth, List<Term> outer) {
        From from = from(depth);
        Expressions inputs = new Expressions(choices, from.columns());
        return "(SELECT " + inputs.aggregate(kind, "") + " FROM " + from.sql()
                + where(inputs, depth, choices.oneIn(2) ? outer : List.of()) + ")";
    }

    private From from(int depth) {
        From from = source(depth);
        for (int left = choices.of(depth == 0 ? List.of(0, 0, 1) : List.of(0, 0, 1, 1, 2, 3)); left > 0; left--) {
            from = join(from, source(choices.oneIn(2) ? depth : 0));
        }
        return from;
    }

    private From join(From left, From right) {
        List<Term> both = Term.concat(left.columns(), right.columns());
        String kind = choices.of("", "LEFT", "RIGHT", "FULL", "LEFT", "", "CROSS", "SEMI", "ANTI");
        if (kind.equals("CROSS")) {
            return new From(left.sql() + " CROSS JOIN " + right.sql(), both);
        }
        String condition = link(left.columns(), right.columns());
        if (choices.oneIn(3)) {
            condition += choices.of(" AND ", " AND ", " OR ")
                    + (choices.oneIn(3)
                            ? link(left.columns(), right.columns())
                            : new Expressions(choices, both).predicate(1));
        }
        boolean filters = kind.equals("SEMI") || kind.equals("ANTI");
        return new From(
                "%s %s JOIN %s ON %s"
                        .formatted(
                                left.sql(),
                                filters ? Dialect.either("LEFT " + kind, kind) : kind,
                                right.sql(),
                                condition),
                filters ? left.columns() : both);
    }

    private From source(int depth) {
        String alias = alias();
        if (depth > 0 && choices.oneIn(3)) {
            List<Kind> kinds = kinds();
            return derived("(" + query(kinds, depth - 1) + ")", alias, kinds);
        }
        if (choices.oneIn(12)) {
            return exploded(alias);
        }
        if (!shared.isEmpty() && choices.oneIn(2)) {
            Map.Entry<String, List<Kind>> table = choices.of(List.copyOf(shared.entrySet()));
            return derived(table.getKey(), alias, table.getValue());
        }
        return new From(
                Tables.name(choices) + " " + alias,
                Tables.COLUMNS.stream()
                        .map(column -> new Term(alias + "." + column.sql(), column.kind()))
                        .toList());
    }

    /** A table's integers beside the elements of an array that is made of them, or that is NULL. */
    private From exploded(String alias) {
        boolean outer = choices.oneIn(2);
        String array = "CASE WHEN x.b THEN " + Dialect.either("array(x.i, x.j, 1)", "[x.i, x.j, 1]") + " END";
        String view = Dialect.either(
                        outer ? "LATERAL VIEW OUTER explode(" : "LATERAL VIEW explode(",
                        outer ? "LEFT JOIN unnest(" : "JOIN unnest(")
                + array
                + Dialect.either(") e AS v", ") e(v) ON true");
        return derived(
                "(SELECT x.i AS c0, e.v AS c1 FROM " + Tables.name(choices) + " x " + view + ")",
                alias,
                List.of(Kind.INTEGER, Kind.INTEGER));
    }

    private static From derived(String sql, String alias, List<Kind> kinds) {
        return new From(
                sql + " " + alias,
                IntStream.range(0, kinds.size())
                        .mapToObj(i -> new Term(alias + ".c" + i, kinds.get(i)))
                        .toList());
    }

    private String alias() {
        return "a" + aliases++;
    }
}
