package dev.skep.analyze.query;

import dev.skep.analyze.expression.Binder;
import dev.skep.analyze.scope.Analysis;
import dev.skep.analyze.scope.Scope;
import dev.skep.config.LanguageSettings;
import dev.skep.error.ErrorCode;
import dev.skep.error.Position;
import dev.skep.error.SkepException;
import dev.skep.expr.Expr;
import dev.skep.syntax.tree.Expression;
import dev.skep.syntax.tree.Identifier;
import dev.skep.syntax.tree.QueryBody;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BinaryOperator;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import org.jspecify.annotations.Nullable;

/** The items of a SELECT, with {@code *} and column patterns expanded. */
final class SelectList {
    private final List<String> names = new ArrayList<>();
    private final List<Expr> values = new ArrayList<>();
    private final List<Position> positions = new ArrayList<>();
    private final List<Naming> namings = new ArrayList<>();

    /** How an item came by its name, from the strongest claim on it to the weakest. */
    private enum Naming {
        ALIAS,
        COLUMN,
        DERIVED
    }

    void add(QueryBody.Item item, Binder binder) {
        Expression expression = item.expression();
        if (item.aliases().size() > 1) {
            throw Analysis.invalid(
                    item.aliases().get(1).position(), "only a function that makes rows takes several aliases");
        }
        List<Scope.Entry> expanded = expand(expression, binder);
        if (expanded == null) {
            add(name(item, binder.analysis()), naming(item), binder.bind(expression), expression.position());
            item.aliases()
                    .forEach(
                            alias -> binder.analysis().expand(text -> text.name(alias.position(), null, alias.text())));
        } else {
            binder.analysis().expand(text -> text.star(expression.position(), expanded));
            expanded.forEach(entry -> add(entry.name(), Naming.COLUMN, entry.value(), expression.position()));
        }
    }

    List<String> names() {
        return names;
    }

    List<Expr> values() {
        return values;
    }

    Position position(int item) {
        return positions.get(item);
    }

    /** The items by their names. A name that several have goes to those with the strongest claim. */
    Scope aliases() {
        Map<String, Naming> strongest = new HashMap<>();
        for (int i = 0; i < names.size(); i++) {
            strongest.merge(names.get(i), namings.get(i), BinaryOperator.minBy(Comparator.naturalOrder()));
        }
        List<Scope.Entry> entries = new ArrayList<>();
        for (int i = 0; i < names.size(); i++) {
            if (strongest.get(names.get(i)) == namings.get(i)) {
                entries.add(new Scope.Entry(null, names.get(i), values.get(i), Scope.Visibility.NORMAL));
            }
        }
        return new Scope(entries);
    }

    private static Naming naming(QueryBody.Item item) {
        if (!item.aliases().isEmpty()) {
            return Naming.ALIAS;
        }
        return item.expression() instanceof Expression.Cast ? Naming.DERIVED : Naming.COLUMN;
    }

    private void add(String name, Naming naming, Expr value, Position position) {
        namings.add(naming);
        names.add(name);
        values.add(value);
        positions.add(position);
    }

    private String name(QueryBody.Item item, Analysis analysis) {
        if (!item.aliases().isEmpty()) {
            return item.aliases().getFirst().name();
        }
        // Hive names the cast of a column after the column.
        return switch (item.expression() instanceof Expression.Cast cast ? cast.value() : item.expression()) {
            case Expression.Name(Identifier column) -> column.name();
            case Expression.Field(var _, Identifier field, var _) -> field.name();
            default -> analysis.setting(LanguageSettings.COLUMN_LABEL) + names.size();
        };
    }

    /** The columns that an item stands for, or null if it is an ordinary expression. */
    private static @Nullable List<Scope.Entry> expand(Expression item, Binder binder) {
        return switch (item) {
            case Expression.Star star -> binder.names().star(star);
            case Expression.Name(Identifier pattern) when isPattern(pattern, binder) -> matching(null, pattern, binder);
            case Expression.Field(Expression.Name(Identifier table), Identifier pattern, var _)
            when isPattern(pattern, binder) -> matching(table, pattern, binder);
            default -> null;
        };
    }

    private static boolean isPattern(Identifier name, Binder binder) {
        return name.quoted()
                && binder.analysis()
                        .setting(LanguageSettings.QUOTED_IDENTIFIERS)
                        .equalsIgnoreCase("none")
                && !name.text().matches("\\w+");
    }

    private static List<Scope.Entry> matching(@Nullable Identifier table, Identifier regex, Binder binder) {
        Predicate<String> matches;
        try {
            matches = Pattern.compile(regex.text(), Pattern.CASE_INSENSITIVE).asMatchPredicate();
        } catch (PatternSyntaxException e) {
            throw Analysis.invalid(regex.position(), "this is not a regular expression: " + e.getDescription());
        }
        List<Scope.Entry> found = binder.names().star(new Expression.Star(table, regex.position())).stream()
                .filter(entry -> matches.test(entry.name()))
                .toList();
        if (found.isEmpty()) {
            throw new SkepException(ErrorCode.COLUMN_NOT_FOUND, regex.position(), "no column matches this pattern");
        }
        return found;
    }
}
