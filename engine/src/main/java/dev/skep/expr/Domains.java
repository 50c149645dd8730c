package dev.skep.expr;

import static java.util.Objects.requireNonNull;

import dev.skep.filter.Domain;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Reads from a predicate which values of each column can pass it. */
public final class Domains {
    private Domains() {}

    /** Columns about which the predicate says nothing usable are left out. */
    public static Map<Column, Domain> of(Expr predicate) {
        Map<Column, Domain> domains = new LinkedHashMap<>();
        for (Expr conjunct : Exprs.conjuncts(predicate)) {
            ofConjunct(conjunct).forEach((column, domain) -> domains.merge(column, domain, Domain::intersect));
        }
        return domains;
    }

    private static Map<Column, Domain> ofConjunct(Expr conjunct) {
        Comparison comparison = Comparison.of(conjunct);
        if (comparison != null && comparison.operand() instanceof Column column) {
            Object value = comparison.value();
            return Map.of(
                    column,
                    comparison.operator().equals("=")
                            ? Domain.anyOf(List.of(value))
                            : Domain.between(
                                    comparison.boundsBelow() ? value : null, comparison.boundsAbove() ? value : null));
        }
        if (conjunct instanceof In(Column column, var candidates)
                && !column.type().isNested()) {
            List<Object> values = new ArrayList<>();
            for (Literal candidate : candidates) {
                if (candidate.value() != null) {
                    values.add(candidate.value());
                }
            }
            return Map.of(column, Domain.anyOf(values));
        }
        if (conjunct instanceof Call call
                && call.arguments().size() == 1
                && call.arguments().getFirst() instanceof Column column) {
            return switch (call.name()) {
                case "isnull" -> Map.of(column, Domain.ONLY_NULL);
                case "isnotnull" -> Map.of(column, Domain.between(null, null));
                default -> Map.of();
            };
        }
        if (conjunct instanceof Or(var terms)) {
            Map<Column, Domain> common = of(terms.getFirst());
            for (int i = 1; i < terms.size() && !common.isEmpty(); i++) {
                Map<Column, Domain> next = of(terms.get(i));
                common.keySet().retainAll(next.keySet());
                common.replaceAll((column, domain) -> domain.span(requireNonNull(next.get(column))));
            }
            return common;
        }
        return Map.of();
    }
}
