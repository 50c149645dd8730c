package dev.skep.analyze.query;

import dev.skep.analyze.scope.Analysis;
import dev.skep.error.SkepException;
import dev.skep.expr.Column;
import dev.skep.expr.Expr;
import dev.skep.plan.Plan;
import dev.skep.plan.Project;
import dev.skep.syntax.tree.Identifier;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Names the columns of a query that is read as a table. */
final class DerivedTables {
    private DerivedTables() {}

    /** The plan with the given names for its first columns. */
    static Plan rename(Plan plan, List<Identifier> names, Analysis analysis) {
        List<Column> columns = plan.output();
        if (names.isEmpty()) {
            return withoutRepeats(plan, analysis);
        }
        if (names.size() > columns.size()) {
            throw SkepException.invalid(
                    names.get(columns.size()).position(),
                    names.size() + " names are given to " + columns.size() + " columns");
        }
        List<Column> renamed = new ArrayList<>();
        for (int i = 0; i < columns.size(); i++) {
            renamed.add(analysis.column(
                    i < names.size() ? names.get(i).name() : columns.get(i).name(),
                    columns.get(i).type()));
        }
        return new Project(plan, renamed, List.copyOf(columns));
    }

    /** A column that is selected twice is not ambiguous: Hive names the second one after its position. */
    private static Plan withoutRepeats(Plan plan, Analysis analysis) {
        if (!(plan instanceof Project(Plan input, List<Column> output, List<Expr> expressions))) {
            return plan;
        }
        Map<String, Expr> first = new HashMap<>();
        List<Column> columns = new ArrayList<>(output);
        for (int i = 0; i < columns.size(); i++) {
            if (expressions.get(i).equals(first.putIfAbsent(columns.get(i).name(), expressions.get(i)))) {
                columns.set(i, analysis.column("_col" + i, columns.get(i).type()));
            }
        }
        return new Project(input, columns, expressions);
    }
}
