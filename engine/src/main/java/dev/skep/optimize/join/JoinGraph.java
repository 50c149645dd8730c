package dev.skep.optimize.join;

import static java.util.Objects.requireNonNull;

import dev.skep.expr.Column;
import dev.skep.expr.Expr;
import dev.skep.expr.Exprs;
import dev.skep.optimize.estimate.Estimates;
import dev.skep.optimize.estimate.Selectivity;
import dev.skep.optimize.rule.EqualColumns;
import dev.skep.plan.Filter;
import dev.skep.plan.Join;
import dev.skep.plan.JoinKeys;
import dev.skep.plan.Plan;
import dev.skep.vector.Rows;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The relations of a tree of inner joins and the predicates between them. A set of relations is a mask of bits. */
final class JoinGraph {
    /** An order of joins: a single relation, or a probing and a building side. */
    record Tree(
            long relations, @Nullable Tree left, @Nullable Tree right) {}

    /** The equalities between two relations, which divide the size of their product by {@code divisor}. */
    private record Edge(int a, int b, double divisor) {}

    /** A conjunct that is not an equality of two columns, and the share of rows that it lets pass. */
    private record Condition(Expr predicate, long relations, double selectivity) {}

    private final List<Plan> relations;
    private final Estimates estimates;
    private final double[] rows;
    private final long[] neighbours;
    private final Map<Column, Integer> owners = new HashMap<>();
    private final List<Set<Column>> classes;
    private final List<Edge> edges = new ArrayList<>();
    private final List<Condition> conditions = new ArrayList<>();

    JoinGraph(List<Plan> relations, List<Expr> conjuncts, Estimates estimates) {
        this.relations = relations;
        this.estimates = estimates;
        rows = relations.stream().mapToDouble(estimates::rows).toArray();
        neighbours = new long[rows.length];
        for (int i = 0; i < rows.length; i++) {
            for (Column column : relations.get(i).output()) {
                owners.put(column, i);
            }
        }
        EqualColumns equal = new EqualColumns();
        Map<Long, List<JoinKeys.Pair>> keysOfPair = new LinkedHashMap<>();
        for (Expr conjunct : conjuncts) {
            if (!equal.add(conjunct)) {
                JoinKeys.Pair pair = JoinKeys.equality(conjunct);
                boolean isEdge = pair != null && addKey(pair.left(), pair.right(), keysOfPair);
                conditions.add(
                        new Condition(conjunct, relationsOf(conjunct), isEdge ? 1 : Selectivity.guess(conjunct)));
            }
        }
        classes = equal.classes();
        for (Set<Column> members : classes) {
            for (Column a : members) {
                members.stream().filter(b -> owner(a) < owner(b)).forEach(b -> addKey(a, b, keysOfPair));
            }
        }
        keysOfPair.forEach(this::addEdge);
        edges.sort(Comparator.comparingDouble(Edge::divisor).reversed());
    }

    private boolean addKey(Expr x, Expr y, Map<Long, List<JoinKeys.Pair>> keysOfPair) {
        long first = relationsOf(x);
        long second = relationsOf(y);
        if (Long.bitCount(first) != 1 || Long.bitCount(second) != 1 || first == second) {
            return false;
        }
        keysOfPair
                .computeIfAbsent(first | second, _ -> new ArrayList<>())
                .add(first < second ? new JoinKeys.Pair(x, y, false) : new JoinKeys.Pair(y, x, false));
        return true;
    }

    private void addEdge(long pair, List<JoinKeys.Pair> keys) {
        int a = Long.numberOfTrailingZeros(pair);
        int b = 63 - Long.numberOfLeadingZeros(pair);
        neighbours[a] |= 1L << b;
        neighbours[b] |= 1L << a;
        // With only two relations there is no order to choose, so their keys need not be looked at.
        edges.add(new Edge(a, b, rows.length == 2 ? 1 : estimates.keyValues(relations.get(a), relations.get(b), keys)));
    }

    private int owner(Column column) {
        return requireNonNull(owners.get(column));
    }

    private long relationsOf(Expr expression) {
        long mask = 0;
        for (Column column : Exprs.columns(expression)) {
            mask |= 1L << owner(column);
        }
        return mask;
    }

    int size() {
        return rows.length;
    }

    /** The relations that an equality ties to some of the given ones. */
    long neighbours(long set) {
        long found = 0;
        for (long rest = set; rest != 0; rest &= rest - 1) {
            found |= neighbours[Long.numberOfTrailingZeros(rest)];
        }
        return found;
    }

    /** The size of the join of a set. An edge that closes a cycle mostly repeats the others, so it is left out. */
    double rows(long set) {
        double size = 1;
        int[] parents = Rows.range(0, rows.length);
        for (long rest = set; rest != 0; rest &= rest - 1) {
            size *= rows[Long.numberOfTrailingZeros(rest)];
        }
        for (Edge edge : edges) {
            if ((set >>> edge.a & set >>> edge.b & 1) != 0 && root(parents, edge.a) != root(parents, edge.b)) {
                parents[root(parents, edge.a)] = root(parents, edge.b);
                size /= edge.divisor;
            }
        }
        for (Condition condition : conditions) {
            size *= (condition.relations & ~set) == 0 ? condition.selectivity : 1;
        }
        return Math.max(1, size);
    }

    private static int root(int[] parents, int relation) {
        int root = relation;
        while (parents[root] != root) {
            root = parents[root];
        }
        return root;
    }

    /** The joins of a tree, each with the conjuncts that can first be tested there. */
    Plan plan(Tree tree) {
        List<Expr> conjuncts = new ArrayList<>();
        if (tree.left == null || tree.right == null) {
            for (Set<Column> members : classes) {
                List<Column> own = within(members, tree.relations);
                own.stream().skip(1).forEach(other -> conjuncts.add(Exprs.test("=", own.getFirst(), other)));
            }
            conditions.stream()
                    .filter(condition -> (condition.relations & ~tree.relations) == 0)
                    .forEach(condition -> conjuncts.add(condition.predicate));
            return Filter.of(relations.get(Long.numberOfTrailingZeros(tree.relations)), conjuncts);
        }
        for (Set<Column> members : classes) {
            List<Column> left = within(members, tree.left.relations);
            List<Column> right = within(members, tree.right.relations);
            if (!left.isEmpty() && !right.isEmpty()) {
                conjuncts.add(Exprs.test("=", left.getFirst(), right.getFirst()));
            }
        }
        for (Condition condition : conditions) {
            long needed = condition.relations;
            if ((needed & ~tree.relations) == 0
                    && (needed & tree.left.relations) != 0
                    && (needed & tree.right.relations) != 0) {
                conjuncts.add(condition.predicate);
            }
        }
        Join join = new Join(Join.Kind.INNER, plan(tree.left), plan(tree.right), Exprs.and(conjuncts));
        if (rows.length > 2) {
            estimates.remember(join, rows(tree.relations));
        }
        return join;
    }

    private List<Column> within(Set<Column> members, long set) {
        return members.stream()
                .filter(column -> (set >>> owner(column) & 1) != 0)
                .toList();
    }
}
