package dev.skep.command.explain;

import static java.util.stream.Collectors.joining;

import dev.skep.expr.And;
import dev.skep.expr.Call;
import dev.skep.expr.Case;
import dev.skep.expr.Cast;
import dev.skep.expr.Coalesce;
import dev.skep.expr.Column;
import dev.skep.expr.Expr;
import dev.skep.expr.FieldAccess;
import dev.skep.expr.In;
import dev.skep.expr.Literal;
import dev.skep.expr.Or;
import dev.skep.function.cast.Display;
import dev.skep.plan.SortKey;
import dev.skep.type.ArrayType;
import dev.skep.type.Primitive;
import dev.skep.type.StructType;
import dev.skep.type.Type;
import dev.skep.vector.Boxing;
import java.time.ZoneId;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Expressions as Hive's plans spell them. */
final class ExprText {
    private final ZoneId zone;
    private final Map<Column, String> names = new HashMap<>();
    private final Map<String, Integer> uses = new HashMap<>();

    ExprText(ZoneId zone) {
        this.zone = zone;
    }

    String of(Expr expr) {
        return switch (expr) {
            case Column column -> names.computeIfAbsent(column, this::distinctName);
            case Literal literal -> literal(literal);
            case Call call -> call(call.name(), call.arguments());
            case Cast(Expr input, Type type) -> "CAST(" + of(input) + " AS " + type + ")";
            case And(List<Expr> terms) -> terms.stream().map(this::of).collect(joining(" and ", "(", ")"));
            case Or or -> or.children().stream().map(this::of).collect(joining(" or ", "(", ")"));
            case Coalesce(List<Expr> operands) -> "COALESCE(" + list(operands) + ")";
            case In(Expr value, List<Literal> candidates) -> "(" + of(value) + ") IN (" + list(candidates) + ")";
            case Case choice -> choice(choice);
            case FieldAccess(Expr input, int index) -> of(input) + "." + fieldName(input.type(), index);
        };
    }

    /** Later columns with the name of an earlier one are numbered, so that a join reads {@code (id = id#2)}. */
    private String distinctName(Column column) {
        int use = uses.merge(column.name(), 1, Integer::sum);
        return use == 1 ? column.name() : column.name() + "#" + use;
    }

    String list(List<? extends Expr> expressions) {
        return expressions.stream().map(this::of).collect(joining(", "));
    }

    /** Each as {@code a (type: int)}. */
    String typed(List<? extends Expr> expressions) {
        return expressions.stream()
                .map(expr -> of(expr) + " (type: " + expr.type() + ")")
                .collect(joining(", "));
    }

    String order(List<SortKey> keys) {
        return keys.stream()
                .map(key -> of(key.column())
                        + (key.descending() ? " DESC" : " ASC")
                        + (key.nullsFirst() ? " NULLS FIRST" : " NULLS LAST"))
                .collect(joining(", "));
    }

    private String literal(Literal literal) {
        Object value = literal.value();
        if (value == null) {
            return "null";
        }
        Type type = literal.type();
        String text = Display.of(type, Boxing.vector(type, List.of(value)), zone)
                .string(0)
                .replace("\n", "\\n");
        if (type.isNumeric() || type.isNested() || type == Primitive.BOOLEAN) {
            return text;
        }
        return (type.isText() ? "" : type.toString().toUpperCase(Locale.ROOT)) + "'" + text + "'";
    }

    private String call(String name, List<Expr> arguments) {
        boolean infix = !Character.isLetter(name.charAt(0))
                || List.of("like", "rlike", "div").contains(name);
        if (infix && arguments.size() == 2) {
            return "(" + of(arguments.getFirst()) + " " + name + " " + of(arguments.getLast()) + ")";
        }
        return switch (name) {
            case "isnull" -> list(arguments) + " is null";
            case "isnotnull" -> list(arguments) + " is not null";
            case "not" -> "(not " + list(arguments) + ")";
            case "negative" -> "(- " + list(arguments) + ")";
            case "index" -> of(arguments.getFirst()) + "[" + of(arguments.getLast()) + "]";
            default -> name + "(" + list(arguments) + ")";
        };
    }

    private String choice(Case choice) {
        StringBuilder text = new StringBuilder("CASE");
        for (int i = 0; i < choice.conditions().size(); i++) {
            text.append(" WHEN ")
                    .append(of(choice.conditions().get(i)))
                    .append(" THEN ")
                    .append(of(choice.results().get(i)));
        }
        return text + " ELSE " + of(choice.otherwise()) + " END";
    }

    private static String fieldName(Type holder, int index) {
        return holder instanceof ArrayType(Type element)
                ? fieldName(element, index)
                : ((StructType) holder).fields().get(index).name();
    }
}
