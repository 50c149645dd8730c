package dev.skep.fuzz;

import java.util.List;
import java.util.stream.Collectors;

/** Random window calls whose answers do not depend on how an engine breaks ties. */
record Windows(Choices choices, Expressions expressions) {
    /** A call that treats peers alike. */
    String overPeers(Kind kind) {

        if (choices.oneIn(4)) {
            return expressions.aggregate(kind, " OVER (" + partition() + ")");
        }
        Term key = choices.of(expressions.columns());
        String order = order(List.of(key));
        if (kind == Kind.INTEGER && choices.oneIn(3)) {
            return choices.of("rank()", "dense_rank()") + " OVER (" + order + ")";
        }
        String frame = choices.oneIn(2) ? frame("RANGE", key.kind().isNumber()) : "";
        return expressions.aggregate(kind, " OVER (" + order + frame + ")");
    }

    /** A call that orders by every column, so that only identical rows tie. A query may have one. */
    String overRows(Kind kind) {
        String keys = order(expressions.columns());
        String over = " OVER (" + keys + ")";
        String framed = " OVER (" + keys + frame("ROWS", true) + ")";
        // Hive converts a default to the type of the value, and takes 2.0 for a decimal without a fraction.
        String value = "CAST(%s AS %s)".formatted(expressions.value(kind, 0), kind.type());
        return switch (choices.below(kind == Kind.INTEGER ? 6 : 4)) {
            case 0, 1 -> expressions.aggregate(kind, framed);
            case 2 ->
                "%s(%s%s)%s"
                        .formatted(
                                choices.of("first_value", "last_value"),
                                value,
                                choices.of("", Dialect.either(", true", " IGNORE NULLS")),
                                framed);
            case 3 ->
                "%s(%s, %d%s)%s"
                        .formatted(
                                choices.of("lag", "lead"),
                                value,
                                choices.below(3),
                                choices.oneIn(2) ? ", " + kind.literal(choices) : "",
                                over);
            case 4 -> "row_number()" + over;
            default -> "ntile(" + (1 + choices.below(4)) + ")" + over;
        };
    }

    /** A comparison of a row's rank with a small number. */
    String rankTest() {
        String function = choices.of("row_number", "rank", "dense_rank");
        List<Term> keys =
                function.equals("row_number") ? expressions.columns() : List.of(choices.of(expressions.columns()));
        return "%s() OVER (%s) %s %d".formatted(function, order(keys), expressions.comparison(), choices.below(4));
    }

    private String order(List<Term> keys) {
        String direction = expressions.direction();
        return keys.stream()
                .map(key -> key.sql() + direction)
                .collect(Collectors.joining(", ", partition() + "ORDER BY ", ""));
    }

    private String partition() {
        return choices.oneIn(2)
                ? "PARTITION BY " + choices.of(expressions.columns()).sql() + " "
                : "";
    }

    private String frame(String unit, boolean offsets) {
        List<String> bounds = offsets
                ? List.of(
                        "UNBOUNDED PRECEDING",
                        "9 PRECEDING",
                        "2 PRECEDING",
                        "1 PRECEDING",
                        "CURRENT ROW",
                        "1 FOLLOWING",
                        "3 FOLLOWING",
                        "UNBOUNDED FOLLOWING")
                : List.of("UNBOUNDED PRECEDING", "CURRENT ROW", "UNBOUNDED FOLLOWING");
        int start = choices.below(bounds.size() - 1);
        int first = Math.max(start, 1);
        return " %s BETWEEN %s AND %s"
                .formatted(unit, bounds.get(start), bounds.get(first + choices.below(bounds.size() - first)));
    }
}
