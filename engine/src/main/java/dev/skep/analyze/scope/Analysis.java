package dev.skep.analyze.scope;

import dev.skep.config.LanguageSettings;
import dev.skep.config.Setting;
import dev.skep.expr.Column;
import dev.skep.expr.Columns;
import dev.skep.expr.Expr;
import dev.skep.expr.Exprs;
import dev.skep.expr.Literal;
import dev.skep.function.FunctionContext;
import dev.skep.function.Functions;
import dev.skep.type.Primitive;
import dev.skep.type.Type;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What all the parts of one statement's analysis share. */
public final class Analysis {
    private final Environment environment;
    private final Columns columns;
    private final Set<Column> parameters;
    private final @Nullable Expansion expansion;
    private final Map<Column, String> qualifiers = new HashMap<>();
    private final Set<Expr> partitionColumns = new HashSet<>();
    private final Set<String> paths = new HashSet<>();
    private final Set<Expr> seeds = new HashSet<>();

    public Analysis(Environment environment, Columns columns) {
        this(environment, columns, new HashSet<>(), null);
    }

    private Analysis(Environment environment, Columns columns, Set<Column> parameters, @Nullable Expansion expansion) {
        this.environment = environment;
        this.columns = columns;
        this.parameters = parameters;
        this.expansion = expansion;
    }

    /** The same analysis, reporting the names that it resolves to the given expansion, or to none. */
    public Analysis expanding(@Nullable Expansion into) {
        return new Analysis(environment, columns, parameters, into);
    }

    /** Runs the action if a view is being defined. */
    public void expand(Consumer<Expansion> action) {
        if (expansion != null) {
            action.accept(expansion);
        }
    }

    public Environment environment() {
        return environment;
    }

    public FunctionContext context() {
        return environment.context();
    }

    public <T> T setting(Setting<T> setting) {
        return context().settings().get(setting);
    }

    public Column column(String name, Type type) {
        return columns.create(name, type);
    }

    /** A column that stands, in a subquery, for a value of the query around it. */
    public Column parameter(String name, Type type) {
        Column parameter = column(name, type);
        parameters.add(parameter);
        return parameter;
    }

    public boolean isParameter(Column column) {
        return parameters.contains(column);
    }

    /** Notes that a column of a select list was written with its table, or came from a {@code *}. */
    public void qualify(Column column, String table) {
        qualifiers.put(column, table);
    }

    /** Notes that a file's path stands in for an alias. It would make labels unreadable. */
    public void notePath(String path) {
        paths.add(path);
    }

    /** What a client sees as the name of a result's column. */
    public String label(Column column) {
        String table = qualifiers.get(column);
        return table != null && !paths.contains(table) && setting(LanguageSettings.QUALIFIED_LABELS)
                ? table + "." + column.name()
                : column.name();
    }

    /** A seed of its own for a call of {@code rand()} that was written without one. */
    public Expr seed() {
        Expr seed = Literal.bigint(Functions.seed(context(), uniqueNumber()));
        seeds.add(seed);
        return seed;
    }

    /** The expression without those seeds, so that it equals another that was written the same way. */
    public Expr unseeded(Expr expression) {
        if (seeds.isEmpty()) {
            return expression;
        }
        return expression instanceof Literal && seeds.contains(expression)
                ? Literal.nullOf(Primitive.BIGINT)
                : Exprs.mapChildren(expression, this::unseeded);
    }

    /** Notes a table's partition column, or what {@code SELECT *} makes of one. */
    public void notePartitionColumn(Column column) {
        partitionColumns.add(column);
    }

    public boolean isPartitionColumn(Expr value) {
        return value instanceof Column && partitionColumns.contains(value);
    }

    public Column copy(Column model) {
        Column copy = columns.copy(model);
        if (isPartitionColumn(model)) {
            notePartitionColumn(copy);
        }
        return copy;
    }

    public List<Column> copies(List<Column> models) {
        return models.stream().map(this::copy).toList();
    }

    /** A number that the statement has not used. It is drawn from the columns' ids, which all its analyzers share. */
    public int uniqueNumber() {
        return columns.create("unused", Primitive.VOID).id();
    }
}
