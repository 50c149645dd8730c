package dev.skep.fuzz;

import java.util.List;

/** The types of generated values. Each has a few values, so that rows often match, and they add up without rounding. */
enum Kind {
    INTEGER("int", "1", "2", "0", "3", "-1", "7"),
    TEXT("string", "'a'", "'b'", "''", "'ab'", "'B'", "'a long text, past eight bytes'"),
    EXACT("decimal(5,1)", "1.0", "1.5", "-0.5", "2.0"),
    REAL("double", "CAST(1 AS double)", "CAST(0.5 AS double)", "CAST(-2 AS double)"),
    DAY("date", "DATE '2020-01-01'", "DATE '2020-01-02'", "DATE '1969-12-31'"),
    SPARSE(
            "bigint",
            "CAST(1 AS bigint)",
            "9223372036854775807",
            "-9223372036854775807",
            "4294967296",
            "CAST(0 AS bigint)"),
    WIDE(
            "decimal(30,1)",
            "CAST(1.5 AS decimal(30,1))",
            "18446744073709551617.5",
            "-99999999999999999999999999999.9",
            "922337203685477580.7"),
    MOMENT(
            "timestamp",
            "TIMESTAMP '2020-01-01 00:00:00.5'",
            "TIMESTAMP '1969-12-31 23:59:59.25'",
            "TIMESTAMP '2500-01-01 00:00:00.5'"),
    TRUTH("boolean", "true", "false");

    private final String type;

    @SuppressWarnings("ImmutableEnumChecker") // List.of cannot be changed.
    private final List<String> literals;

    Kind(String type, String... literals) {
        this.type = type;
        this.literals = List.of(literals);
    }

    /** Integers half of the time, as joins and arithmetic need them most. */
    static Kind any(Choices choices) {
        return choices.oneIn(2) ? choices.of(List.of(values())) : INTEGER;
    }

    String type() {
        return type;
    }

    String literal(Choices choices) {
        return choices.of(literals);
    }

    String nothing() {
        return "CAST(NULL AS " + type + ")";
    }

    boolean isNumber() {
        return this == INTEGER || this == EXACT || this == REAL;
    }
}
