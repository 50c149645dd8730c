package dev.skep.analyze.scope;

import dev.skep.error.SkepException;
import dev.skep.expr.Column;
import dev.skep.expr.Expr;
import dev.skep.expr.Exprs;
import dev.skep.syntax.tree.Identifier;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The columns that an expression can name, in the order in which {@code *} lists them. */
public final class Scope {
    public static final Scope EMPTY = new Scope(List.of());

    /** A name, in lower case, and what it stands for. */
    public record Entry(@Nullable String table, String name, Expr value, Visibility visibility) {
        public Entry with(Visibility newVisibility) {
            return new Entry(table, name, value, newVisibility);
        }
    }

    public enum Visibility {
        NORMAL,
        /** A virtual column, which no {@code *} lists. */
        HIDDEN,
        /** A column that {@code *} lists, but whose bare name means another. */
        SHADOWED,
        /** One side of a USING column, which is reached only through its table. */
        QUALIFIED
    }

    private final List<Entry> entries;
    private @Nullable Map<String, List<Entry>> byName;

    public Scope(List<Entry> entries) {
        this.entries = entries;
    }

    public static Scope of(@Nullable String table, List<Column> columns) {
        return of(table, columns.stream().map(Column::name).toList(), columns);
    }

    public static Scope of(@Nullable String table, List<String> names, List<? extends Expr> values) {
        List<Entry> entries = new ArrayList<>(names.size());
        for (int i = 0; i < names.size(); i++) {
            entries.add(new Entry(table, names.get(i), values.get(i), Visibility.NORMAL));
        }
        return new Scope(entries);
    }

    public List<Entry> entries() {
        return entries;
    }

    public Scope plus(Scope other) {
        List<Entry> both = new ArrayList<>(entries);
        both.addAll(other.entries);
        return new Scope(both);
    }

    public Scope plusHidden(@Nullable String table, String name, Expr value) {
        return plus(new Scope(List.of(new Entry(table, name, value, Visibility.HIDDEN))));
    }

    /** The scope after GROUP BY, in which a key wins over another table's column of the same name. */
    public Scope preferring(Collection<Expr> keys) {
        Set<String> keyNames = new HashSet<>();
        entries.stream().filter(entry -> keys.contains(entry.value)).forEach(entry -> keyNames.add(entry.name));
        return new Scope(entries.stream()
                .map(entry -> keyNames.contains(entry.name)
                                && !keys.contains(entry.value)
                                && entry.visibility == Visibility.NORMAL
                        ? entry.with(Visibility.SHADOWED)
                        : entry)
                .toList());
    }

    /** The same names for other values. */
    public Scope substitute(Map<Column, ? extends Expr> replacements) {
        return new Scope(entries.stream()
                .map(entry -> new Entry(
                        entry.table, entry.name, Exprs.substitute(entry.value, replacements), entry.visibility))
                .toList());
    }

    /** The aliases of the tables, in order. */
    public Set<String> tables() {
        Set<String> tables = new LinkedHashSet<>();
        for (Entry entry : entries) {
            if (entry.table != null) {
                tables.add(entry.table);
            }
        }
        return tables;
    }

    /** What {@code *} lists, or {@code table.*}. */
    public List<Entry> star(@Nullable String table) {
        return entries.stream()
                .filter(entry -> table == null
                        ? entry.visibility == Visibility.NORMAL || entry.visibility == Visibility.SHADOWED
                        : table.equals(entry.table) && entry.visibility != Visibility.HIDDEN)
                .toList();
    }

    /** What a name stands for, or null if it is not here. Fails if it could stand for several things. */
    public @Nullable Expr find(@Nullable String table, Identifier column) {
        Entry found = null;
        for (Entry entry : index().getOrDefault(column.name(), List.of())) {
            boolean bare = entry.visibility == Visibility.NORMAL || entry.visibility == Visibility.HIDDEN;
            if (table == null ? !bare : !table.equals(entry.table)) {
                continue;
            }
            if (found != null && !found.value.equals(entry.value)) {
                throw ambiguous(column, found, entry);
            }
            found = entry;
        }
        return found == null ? null : found.value;
    }

    private Map<String, List<Entry>> index() {
        if (byName == null) {
            byName = HashMap.newHashMap(entries.size());
            for (Entry entry : entries) {
                byName.computeIfAbsent(entry.name, _ -> new ArrayList<>(1)).add(entry);
            }
        }
        return byName;
    }

    private static SkepException ambiguous(Identifier column, Entry first, Entry second) {
        String remedy = first.table == null || second.table == null || first.table.equals(second.table)
                ? "Give the columns of that name different aliases"
                : "Write %1$s.%3$s or %2$s.%3$s".formatted(first.table, second.table, column.name());
        return SkepException.invalid(column.position(), "column '" + column.name() + "' is ambiguous. " + remedy);
    }
}
