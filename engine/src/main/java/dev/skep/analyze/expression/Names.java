package dev.skep.analyze.expression;

import dev.skep.analyze.scope.Scope;
import dev.skep.error.ErrorCode;
import dev.skep.error.SkepException;
import dev.skep.error.Spelling;
import dev.skep.expr.Expr;
import dev.skep.syntax.tree.Expression;
import dev.skep.syntax.tree.Identifier;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Resolves the names in an expression.
 *
 * @param scopes searched in order; a clause after SELECT has both the input's columns and the select list's aliases
 * @param correlation the query around this one, searched last
 */
public record Names(List<Scope> scopes, @Nullable Correlation correlation) {
    public Names(Scope scope, @Nullable Correlation correlation) {
        this(List.of(scope), correlation);
    }

    public Expr column(Identifier name) {
        Expr found = find(null, name);
        if (found == null) {
            throw notFound(null, name);
        }
        return found;
    }

    /** {@code a.b}: column b of table a, or else field b of column a. */
    public Expr dotted(Identifier first, Identifier second) {
        Expr found = find(first.name(), second);
        if (found != null) {
            return found;
        }
        Expr holder = find(null, first);
        if (holder != null && (holder.type().isNested() || !hasTable(first.name()))) {
            return Fields.select(holder, second);
        }
        throw hasTable(first.name()) ? notFound(first.name(), second) : noSuchTable(first);
    }

    /** The columns that {@code *} or {@code table.*} stands for. */
    public List<Scope.Entry> star(Expression.Star star) {
        Identifier table = star.table();
        List<Scope.Entry> entries = scopes.getFirst().star(table == null ? null : table.name());
        if (entries.isEmpty()) {
            throw table != null
                    ? noSuchTable(table)
                    : SkepException.invalid(star.position(), "'*' needs a FROM clause");
        }
        return entries;
    }

    private @Nullable Expr find(@Nullable String table, Identifier name) {
        Expr own = findOwn(table, name);
        if (own != null || correlation == null) {
            return own;
        }
        Expr outer = correlation.outer().names().findOwn(table, name);
        if (outer == null && correlation.outer().names().find(table, name) != null) {
            throw SkepException.invalid(
                    name.position(),
                    "a subquery can read only the query just around it, and '" + name.name() + "' is further out");
        }
        return outer == null ? null : correlation.parameter(outer);
    }

    private @Nullable Expr findOwn(@Nullable String table, Identifier name) {
        for (Scope scope : scopes) {
            Expr found = scope.find(table, name);
            if (found != null) {
                return found;
            }
        }
        return null;
    }

    private boolean hasTable(String table) {
        return tables().contains(table)
                || (correlation != null && correlation.outer().names().hasTable(table));
    }

    private Set<String> tables() {
        Set<String> tables = new LinkedHashSet<>();
        scopes.forEach(scope -> tables.addAll(scope.tables()));
        return tables;
    }

    private SkepException notFound(@Nullable String table, Identifier name) {
        List<String> candidates = scopes.stream()
                .flatMap(scope -> scope.star(table).stream())
                .map(Scope.Entry::name)
                .toList();
        Set<String> tables = table != null ? Set.of(table) : tables();
        String place = tables.isEmpty()
                ? "is not known here"
                : tables.stream().collect(Collectors.joining("' or '", "is not in table '", "'"));
        return new SkepException(
                ErrorCode.COLUMN_NOT_FOUND,
                name.position(),
                "column '" + name.name() + "' " + place + Spelling.didYouMean(name.name(), candidates));
    }

    private SkepException noSuchTable(Identifier table) {
        return new SkepException(
                ErrorCode.COLUMN_NOT_FOUND,
                table.position(),
                "no table here is called '" + table.name() + "'" + Spelling.didYouMean(table.name(), tables()));
    }
}
