package dev.skep.analyze.query;

import dev.skep.catalog.Table;
import dev.skep.catalog.ViewText;
import dev.skep.error.SkepException;
import dev.skep.expr.Column;
import dev.skep.plan.Plan;
import dev.skep.plan.Project;
import dev.skep.syntax.Parser;
import dev.skep.syntax.tree.TableName;
import dev.skep.type.Field;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Replaces a view with the plan of its query. */
record Views(Block block) {
    Plan expand(Table view, TableName written) {
        if (block.views().contains(view.qualifiedName())) {
            throw SkepException.invalid(
                    written.position(), "view '" + view.qualifiedName() + "' is defined in terms of itself");
        }
        ViewText text = Objects.requireNonNull(view.view());
        try {
            Block inside = block.insideView(view.qualifiedName(), text.database());
            return asDeclared(Queries.plan(Parser.parseQuery(text.expanded()), inside), view.allColumns());
        } catch (SkepException e) {
            // The failure's own position is in the view's text, which the user does not see.
            throw new SkepException(
                    e.code(), written.position(), "in view '" + view.qualifiedName() + "': " + e.getMessage());
        }
    }

    private Plan asDeclared(Plan plan, List<Field> declared) {
        List<Column> found = plan.output();
        if (found.size() != declared.size()) {
            throw SkepException.invalid("its query now has %d columns instead of %d. Create it again"
                    .formatted(found.size(), declared.size()));
        }
        List<Column> output = new ArrayList<>();
        for (int i = 0; i < found.size(); i++) {
            output.add(
                    block.analysis().column(declared.get(i).name(), found.get(i).type()));
        }
        return new Project(plan, output, List.copyOf(found));
    }
}
