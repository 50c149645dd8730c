package dev.skep.analyze.query;

import dev.skep.analyze.expression.Binder;
import dev.skep.analyze.scope.Analysis;
import dev.skep.analyze.scope.Scope;
import dev.skep.config.LanguageSettings;
import dev.skep.error.CancellableText;
import dev.skep.error.ErrorCode;
import dev.skep.error.Position;
import dev.skep.error.SkepException;
import dev.skep.expr.Column;
import dev.skep.expr.Expr;
import dev.skep.syntax.tree.Expression;
import dev.skep.syntax.tree.Identifier;
import dev.skep.syntax.tree.QueryBody;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import org.jspecify.annotations.Nullable;

/** The items of a SELECT, with {@code *} and column patterns expanded. */
final class SelectList {
    /** How an item came by its name, from the strongest claim on it to the weakest. */
    private enum Naming {
        ALIAS,
        COLUMN,
        DERIVED
    }

    /** One column of the result; {@code table} is what its label is qualified with. */
    record Item(@Nullable String table, String name, Naming naming, Expr value, Position position) {}

    private final List<Item> items = new ArrayList<>();
    private final BitSet expandedItems = new BitSet();

    void add(QueryBody.Item written, Binder binder) {
        Expression expression = written.expression();
        Analysis analysis = binder.analysis();
        if (written.aliases().size() > 1) {
            throw SkepException.invalid(
                    written.aliases().get(1).position(), "only a function that makes rows takes several aliases");
        }
        List<Scope.Entry> expanded = expand(expression, binder);
        if (expanded != null) {
            analysis.expand(text -> text.star(expression.position(), expanded));
            for (Scope.Entry entry : expanded) {
                expandedItems.set(items.size());
                items.add(new Item(entry.table(), entry.name(), Naming.COLUMN, entry.value(), expression.position()));
            }
        } else if (written.aliases().isEmpty()) {
            items.add(unnamed(expression, binder.bind(expression), analysis));
        } else {
            Identifier alias = written.aliases().getFirst();
            analysis.expand(text -> text.name(alias.position(), null, alias.text()));
            items.add(new Item(null, alias.name(), Naming.ALIAS, binder.bind(expression), expression.position()));
        }
    }

    List<Item> items() {
        return items;
    }

    List<Expr> values() {
        return items.stream().map(Item::value).toList();
    }

    /** New columns for the result. */
    List<Column> columns(Analysis analysis) {
        List<Column> columns = new ArrayList<>();
        for (Item item : items) {
            columns.add(analysis.column(item.name, item.value.type()));
            if (item.table != null) {
                analysis.qualify(columns.getLast(), item.table);
            }
        }
        return columns;
    }

    /** Those of the result's columns that a star took from partition columns stay such. */
    void notePartitionColumns(List<Column> columns, Analysis analysis) {
        expandedItems.stream()
                .filter(i -> analysis.isPartitionColumn(items.get(i).value))
                .forEach(i -> analysis.notePartitionColumn(columns.get(i)));
    }

    /** The items by their names. A name that several have goes to those with the strongest claim. */
    Scope aliases() {
        Map<String, Naming> strongest = new HashMap<>();
        items.forEach(item -> strongest.merge(item.name, item.naming, (a, b) -> a.compareTo(b) <= 0 ? a : b));
        return new Scope(items.stream()
                .filter(item -> strongest.get(item.name) == item.naming)
                .map(item -> new Scope.Entry(null, item.name, item.value, Scope.Visibility.NORMAL))
                .toList());
    }

    private Item unnamed(Expression expression, Expr value, Analysis analysis) {
        Position position = expression.position();
        // Hive names the cast of a column after the column.
        Expression named = expression instanceof Expression.Cast cast ? cast.value() : expression;
        Naming naming = expression instanceof Expression.Cast ? Naming.DERIVED : Naming.COLUMN;
        if (named instanceof Expression.Name(Identifier column)) {
            return new Item(null, column.name(), naming, value, position);
        }
        if (named instanceof Expression.Field(Expression base, Identifier field, var _)) {
            String table = naming == Naming.COLUMN
                            && value instanceof Column
                            && base instanceof Expression.Name(Identifier name)
                    ? name.name()
                    : null;
            return new Item(table, field.name(), naming, value, position);
        }
        return new Item(null, GeneratedNames.of(expression, items.size(), analysis), Naming.DERIVED, value, position);
    }

    /** The columns that an item stands for, or null if it is an ordinary expression. */
    private static @Nullable List<Scope.Entry> expand(Expression item, Binder binder) {
        if (item instanceof Expression.Star star) {
            return binder.names().star(star);
        }
        if (item instanceof Expression.Name(Identifier pattern) && isPattern(pattern, binder)) {
            return matching(null, pattern, binder);
        }
        if (item instanceof Expression.Field(Expression.Name(Identifier table), Identifier pattern, var _)
                && isPattern(pattern, binder)) {
            return matching(table, pattern, binder);
        }
        return null;
    }

    private static boolean isPattern(Identifier name, Binder binder) {
        return name.quoted()
                && binder.analysis()
                        .setting(LanguageSettings.QUOTED_IDENTIFIERS)
                        .equalsIgnoreCase("none")
                && !name.text().matches("\\w+");
    }

    private static List<Scope.Entry> matching(@Nullable Identifier table, Identifier regex, Binder binder) {
        Pattern pattern;
        try {
            pattern = Pattern.compile(regex.text(), Pattern.CASE_INSENSITIVE);
        } catch (PatternSyntaxException e) {
            throw SkepException.invalid(regex.position(), "this is not a regular expression: " + e.getDescription());
        }
        List<Scope.Entry> found = binder.names().star(new Expression.Star(table, regex.position())).stream()
                .filter(entry ->
                        pattern.matcher(new CancellableText(entry.name())).matches())
                .toList();
        if (found.isEmpty()) {
            throw new SkepException(ErrorCode.COLUMN_NOT_FOUND, regex.position(), "no column matches this pattern");
        }
        return found;
    }
}
