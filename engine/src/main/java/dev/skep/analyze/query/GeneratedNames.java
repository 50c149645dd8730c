package dev.skep.analyze.query;

import dev.skep.analyze.scope.Analysis;
import dev.skep.config.LanguageSettings;
import dev.skep.syntax.tree.Expression;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** Names the items of a select list that have no name of their own. */
final class GeneratedNames {
    private static final int LONGEST_STEM = 20;

    private GeneratedNames() {}

    /** {@code _c2} for the third item, or {@code max_pay_2} if a script has asked for names of functions. */
    static String of(Expression item, int position, Analysis analysis) {
        if (item instanceof Expression.Call && analysis.setting(LanguageSettings.FUNCTION_LABELS)) {
            String stem = words(item)
                    .replaceAll("\\W+", " ")
                    .strip()
                    .replace(' ', '_')
                    .toLowerCase(Locale.ROOT);
            return stem.substring(0, Math.min(stem.length(), LONGEST_STEM)) + "_" + position;
        }
        return analysis.setting(LanguageSettings.COLUMN_LABEL) + position;
    }

    private static String words(Expression expression) {
        return switch (expression) {
            case Expression.Call call -> call.name() + " " + words(call.arguments());
            case Expression.Operator operator -> words(operator.operands());
            case Expression.Cast cast -> words(cast.value());
            case Expression.Name name -> name.identifier().text();
            case Expression.Field field ->
                words(field.base()) + " " + field.field().text();
            case Expression.Subscript subscript -> words(List.of(subscript.base(), subscript.index()));
            case Expression.NumberLiteral number -> number.digits();
            case Expression.StringLiteral string -> string.value();
            default -> "";
        };
    }

    private static String words(List<Expression> expressions) {
        return expressions.stream().map(GeneratedNames::words).collect(Collectors.joining(" "));
    }
}
