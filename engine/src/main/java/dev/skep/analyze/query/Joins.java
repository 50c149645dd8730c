package dev.skep.analyze.query;

import dev.skep.analyze.expression.Calls;
import dev.skep.analyze.expression.Clause;
import dev.skep.analyze.expression.Names;
import dev.skep.analyze.expression.Place;
import dev.skep.analyze.scope.Scope;
import dev.skep.analyze.scope.Source;
import dev.skep.error.Position;
import dev.skep.error.SkepException;
import dev.skep.expr.Cast;
import dev.skep.expr.Coalesce;
import dev.skep.expr.Expr;
import dev.skep.expr.Exprs;
import dev.skep.plan.Join;
import dev.skep.plan.Plan;
import dev.skep.syntax.tree.Expression;
import dev.skep.syntax.tree.Identifier;
import dev.skep.syntax.tree.QueryBody;
import dev.skep.syntax.tree.Relation;
import dev.skep.type.Type;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Plans joins. */
public record Joins(Block block) {
    static Set<String> mapJoinHints(List<QueryBody.Hint> hints) {
        Set<String> aliases = new HashSet<>();
        for (QueryBody.Hint hint : hints) {
            if (hint.name().equals("mapjoin")) {
                aliases.addAll(hint.arguments());
            }
        }
        return aliases;
    }

    public Source on(Join.Kind kind, Source left, Source right, Expression condition) {
        Scope both = both(left.scope(), right.scope(), condition.position());
        Expr bound = block.binder(both, Clause.scalar(Place.JOIN_CONDITION)).predicate(condition);
        return new Source(new Join(kind, left.plan(), right.plan(), bound), kind.outputsRight() ? both : left.scope());
    }

    Source plan(Relation.Join join, Source left, Source right, Set<String> mapJoined) {
        warnOfMisreadKind(join);
        Join.Kind kind = Join.Kind.valueOf(join.kind().name());
        Source joined = join.on() != null ? on(kind, left, right, join.on()) : using(kind, left, right, join);
        if (!isHinted(left, mapJoined) && !isHinted(right, mapJoined)) {
            return joined;
        }
        Expr condition = ((Join) joined.plan()).condition();
        return new Source(
                new Join(kind, left.plan(), right.plan(), condition, null, Join.Strategy.SHARED), joined.scope());
    }

    /** The names of both sides, which must not share an alias. */
    static Scope both(Scope left, Scope right, Position position) {
        Set<String> taken = left.tables();
        for (String table : right.tables()) {
            if (taken.contains(table)) {
                throw SkepException.invalid(
                        position, "two tables here are called '" + table + "'. Give one another alias");
            }
        }
        return left.plus(right);
    }

    /** To Hive, the NATURAL, SEMI or ANTI of other dialects is the alias of the table before it. */
    private void warnOfMisreadKind(Relation.Join join) {
        Relation before = join.left() instanceof Relation.Join earlier ? earlier.right() : join.left();
        Identifier alias = before instanceof Relation.Table table ? table.alias() : null;
        if (alias != null
                && !alias.quoted()
                && Set.of("natural", "semi", "anti").contains(alias.name())) {
            String remedy = alias.name().equals("natural")
                    ? "JOIN ... USING"
                    : "LEFT " + alias.name().toUpperCase(Locale.ROOT) + " JOIN";
            block.analysis()
                    .environment()
                    .warnings()
                    .add("'" + alias.text() + "' is read as a table's alias, not as a kind of join. Write " + remedy);
        }
    }

    private static boolean isHinted(Source side, Set<String> mapJoined) {
        return !mapJoined.isEmpty() && mapJoined.containsAll(side.scope().tables());
    }

    /** A join on the columns of USING, if any. Each of them comes once in {@code *}, and first. */
    private Source using(Join.Kind kind, Source left, Source right, Relation.Join join) {
        Scope both = both(left.scope(), right.scope(), join.position());
        List<Expr> equalities = new ArrayList<>();
        List<Scope.Entry> entries = new ArrayList<>();
        for (Identifier name : join.using()) {
            Expr first = new Names(left.scope(), null).column(name);
            Expr second = new Names(right.scope(), null).column(name);
            equalities.add(new Calls(block.analysis()).scalar("=", first, second));
            entries.add(new Scope.Entry(null, name.name(), merge(kind, first, second), Scope.Visibility.NORMAL));
        }
        List<String> merged = Identifier.names(join.using());
        for (Scope.Entry entry : both.entries()) {
            entries.add(merged.contains(entry.name()) ? entry.with(Scope.Visibility.QUALIFIED) : entry);
        }
        Plan plan = new Join(kind, left.plan(), right.plan(), Exprs.and(equalities));
        return new Source(plan, kind.outputsRight() ? new Scope(entries) : left.scope());
    }

    private Expr merge(Join.Kind kind, Expr left, Expr right) {
        if (kind != Join.Kind.FULL) {
            return kind == Join.Kind.RIGHT ? right : left;
        }
        Type type = Calls.commonType(left.type(), right.type());
        return new Coalesce(List.of(Cast.to(type, left), Cast.to(type, right)));
    }
}
