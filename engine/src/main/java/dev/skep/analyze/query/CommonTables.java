package dev.skep.analyze.query;

import dev.skep.analyze.scope.Source;
import dev.skep.error.SkepException;
import dev.skep.plan.Plan;
import dev.skep.syntax.tree.Query;
import dev.skep.syntax.tree.TableName;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The tables of one WITH clause. As in Hive, each is analyzed only if it is read, and may read those after it. */
public final class CommonTables {
    private final Map<String, Query.Cte> definitions = new HashMap<>();
    private final Map<String, SharedSource> planned = new HashMap<>();
    private final Set<String> underWay = new HashSet<>();
    private final Block around;

    CommonTables(List<Query.Cte> list, Block around) {
        this.around = around;
        for (Query.Cte definition : list) {
            if (definitions.put(definition.name().name(), definition) != null) {
                throw SkepException.invalid(
                        definition.name().position(),
                        "WITH defines '" + definition.name().name() + "' twice");
            }
        }
    }

    /** The rows of the table with this name, here or in a WITH clause further out; null if there is none. */
    @Nullable
    Plan read(TableName name) {
        Query.Cte definition = definitions.get(name.name());
        if (definition == null) {
            return around.commonTables() == null ? null : around.commonTables().read(name);
        }
        SharedSource source = planned.get(name.name());
        if (source == null) {
            if (!underWay.add(name.name())) {
                throw SkepException.invalid(
                        name.position(),
                        "'" + name
                                + "' is defined in terms of itself. To read a table of that name, write its database too");
            }
            Plan plan = Queries.plan(definition.query(), around.with(this).correlated(null));
            plan = DerivedTables.rename(plan, definition.columns(), around.analysis());
            underWay.remove(name.name());
            if (Rereading.pays(plan)) {
                return plan;
            }
            source = new SharedSource(Source.of(null, plan), around.analysis());
            planned.put(name.name(), source);
        }
        return source.use().plan();
    }
}
