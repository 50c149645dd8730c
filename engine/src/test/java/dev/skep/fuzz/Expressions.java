package dev.skep.fuzz;

import java.util.List;

/** Random expressions over some columns, which mean the same in both engines. */
record Expressions(Choices choices, List<Term> columns) {
    String column(Kind kind) {
        List<Term> fitting =
                columns.stream().filter(column -> column.kind() == kind).toList();
        return fitting.isEmpty() ? kind.literal(choices) : choices.of(fitting).sql();
    }

    String value(Kind kind, int depth) {
        return switch (choices.below(depth == 0 ? 7 : 14)) {
            case 5 -> kind.literal(choices);
            case 6 -> choices.oneIn(4) ? kind.nothing() : column(kind);
            case 7 -> "coalesce(%s, %s)".formatted(value(kind, depth - 1), value(kind, depth - 1));
            case 8 ->
                "CASE WHEN %s THEN %s%s END"
                        .formatted(
                                predicate(depth - 1),
                                value(kind, depth - 1),
                                choices.oneIn(2) ? " ELSE " + value(kind, depth - 1) : "");
            case 9 -> "nullif(%s, %s)".formatted(value(kind, depth - 1), value(kind, depth - 1));
            case 10, 11, 12 -> operation(kind, depth - 1);
            default -> column(kind);
        };
    }

    private String operation(Kind kind, int depth) {
        return switch (kind) {
            case INTEGER ->
                switch (choices.below(6)) {
                    case 3 -> "length(%s)".formatted(value(Kind.TEXT, depth));
                    case 4 -> "%s(%s)".formatted(choices.of("abs", "-"), value(kind, depth));
                    case 5 -> "(%s %% %s)".formatted(value(kind, depth), choices.of("2", "3"));
                    default ->
                        "(%s %s %s)".formatted(value(kind, depth), choices.of("+", "-", "*"), value(kind, depth));
                };
            case EXACT, REAL ->
                "(%s %s %s)"
                        .formatted(
                                value(kind, depth),
                                choices.of("+", "-"),
                                value(choices.oneIn(3) ? Kind.INTEGER : kind, depth));
            case TEXT ->
                switch (choices.below(4)) {
                    case 0 -> "upper(%s)".formatted(value(kind, depth));
                    case 1 -> "(%s || %s)".formatted(value(kind, depth), value(kind, depth));
                    case 2 -> "substr(%s, 1, 1)".formatted(value(kind, depth));
                    default -> "CAST(%s AS string)".formatted(value(Kind.INTEGER, depth));
                };
            case DAY -> "CAST(last_day(%s) AS date)".formatted(value(kind, depth));
            case SPARSE -> "CAST(%s AS bigint)".formatted(value(Kind.INTEGER, depth));
            case WIDE -> "-(%s)".formatted(value(kind, depth));
            case MOMENT -> column(kind);
            case TRUTH -> predicate(depth);
        };
    }

    String predicate(int depth) {
        Kind kind = Kind.any(choices);
        int inner = Math.max(0, depth - 1);
        return switch (choices.below(depth == 0 ? 8 : 13)) {
            case 1 -> "(%s IS %sNULL)".formatted(value(kind, inner), not());
            case 2 ->
                "(%s %sIN (%s, %s))"
                        .formatted(
                                value(kind, inner),
                                not(),
                                kind.literal(choices),
                                choices.oneIn(3) ? value(kind, 0) : kind.literal(choices));
            case 3 ->
                "(%s %sBETWEEN %s AND %s)".formatted(value(kind, inner), not(), kind.literal(choices), value(kind, 0));
            case 4 -> "(%s IS %sDISTINCT FROM %s)".formatted(value(kind, inner), not(), value(kind, inner));
            case 5 ->
                choices.oneIn(2)
                        ? "(%s %sLIKE %s)".formatted(value(Kind.TEXT, inner), not(), choices.of("'a%'", "'%b'", "'_'"))
                        : column(Kind.TRUTH);
            case 8, 9, 10 -> "(%s %s %s)".formatted(predicate(inner), choices.of("OR", "AND"), predicate(inner));
            case 11 -> "(NOT %s)".formatted(predicate(inner));
            case 12 -> "(%s IS %s%s)".formatted(predicate(inner), not(), choices.of("TRUE", "FALSE"));
            default ->
                "(%s %s %s)"
                        .formatted(
                                value(kind, inner),
                                comparison(),
                                value(kind.isNumber() && choices.oneIn(5) ? Kind.INTEGER : kind, inner));
        };
    }

    String comparison() {
        return choices.of("=", "<", ">=", "<>", "<=", ">");
    }

    String not() {
        return choices.of("", "NOT ");
    }

    /** A call of an aggregate function that gives this kind, followed by {@code over}. */
    String aggregate(Kind kind, String over) {
        String distinct = choices.oneIn(4) ? "DISTINCT " : "";
        return switch (choices.below(kind == Kind.INTEGER ? 7 : kind.isNumber() || kind == Kind.WIDE ? 4 : 2)) {
            case 0 -> "max(%s)%s".formatted(value(kind, 1), over);
            case 1 -> "min(%s)%s".formatted(value(kind, 1), over);
            case 2, 3 -> "sum(%s%s)%s".formatted(distinct, value(kind, 1), over);
            case 4 -> "count(*)" + over;
            case 5 -> "count(%s%s)%s".formatted(distinct, value(Kind.any(choices), 1), over);
            default -> "CAST(floor(8 * avg(%s%s)%s) AS int)".formatted(distinct, value(Kind.REAL, 1), over);
        };
    }

    String direction() {
        return choices.of(" ASC", " DESC") + choices.of(" NULLS LAST", " NULLS FIRST");
    }
}
