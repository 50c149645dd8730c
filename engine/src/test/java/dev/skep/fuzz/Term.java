package dev.skep.fuzz;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A column, or an expression, as it is written. */
record Term(String sql, Kind kind) {
    static List<Term> concat(List<Term> first, List<Term> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }

    static String list(List<Term> terms) {
        return terms.stream().map(Term::sql).collect(Collectors.joining(", "));
    }
}
