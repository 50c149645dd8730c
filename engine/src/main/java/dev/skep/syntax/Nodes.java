package dev.skep.syntax;

import dev.skep.error.ErrorCode;
import dev.skep.error.Position;
import dev.skep.error.SkepException;
import dev.skep.syntax.HiveQlParser.CommentContext;
import dev.skep.syntax.HiveQlParser.IdentifierContext;
import dev.skep.syntax.HiveQlParser.IdentifiersContext;
import dev.skep.syntax.HiveQlParser.NameListContext;
import dev.skep.syntax.HiveQlParser.PatternContext;
import dev.skep.syntax.HiveQlParser.PropertiesContext;
import dev.skep.syntax.HiveQlParser.PropertyContext;
import dev.skep.syntax.HiveQlParser.TableNameContext;
import dev.skep.syntax.tree.Identifier;
import dev.skep.syntax.tree.TableName;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.misc.Interval;
import org.antlr.v4.runtime.tree.TerminalNode;
import org.jspecify.annotations.Nullable;

/** Reads the leaves of a parse tree: names, strings, numbers and positions. */
public final class Nodes {
    private Nodes() {}

    public static Position position(ParserRuleContext node) {
        return new Position(node.start.getStartIndex(), node.stop.getStopIndex() + 1);
    }

    public static Position position(Token token) {
        return new Position(token.getStartIndex(), Math.max(token.getStartIndex(), token.getStopIndex() + 1));
    }

    static Position span(Position first, Position last) {
        return new Position(first.start(), last.end());
    }

    public static SkepException error(Token token, String message) {
        return new SkepException(ErrorCode.SYNTAX, position(token), message);
    }

    public static SkepException error(ParserRuleContext node, String message) {
        return new SkepException(ErrorCode.SYNTAX, position(node), message);
    }

    /** The node as it was typed, with its spaces and comments. */
    public static String source(ParserRuleContext node) {
        return node.start.getInputStream().getText(Interval.of(node.start.getStartIndex(), node.stop.getStopIndex()));
    }

    public static String lowerCase(Token token) {
        return token.getText().toLowerCase(Locale.ROOT);
    }

    /** A keyword in upper case, under its main spelling. */
    static String keyword(Token token) {
        return HiveQlParser.VOCABULARY.getSymbolicName(token.getType());
    }

    public static Identifier identifier(IdentifierContext node) {
        String text = node.start.getText();
        if (node.start.getType() != HiveQlParser.QUOTED_WORD) {
            return new Identifier(text, false, position(node));
        }
        if (text.length() == 2) {
            throw error(node, "a name cannot be empty");
        }
        String quote = text.substring(0, 1);
        return new Identifier(
                text.substring(1, text.length() - 1).replace(quote.repeat(2), quote), true, position(node));
    }

    public static List<Identifier> identifiers(@Nullable IdentifiersContext node) {
        return node == null ? List.of() : each(node.identifier(), Nodes::identifier);
    }

    public static List<Identifier> names(@Nullable NameListContext node) {
        return node == null ? List.of() : identifiers(node.identifiers());
    }

    public static TableName tableName(TableNameContext node) {
        List<String> parts = each(node.identifier(), part -> identifier(part).name());
        if (parts.stream().anyMatch(part -> part.contains("."))) {
            throw error(node, "a table's name cannot contain '.'. Quote the database and the table apart: `db`.`t`");
        }
        return new TableName(parts.size() == 2 ? parts.getFirst() : null, parts.getLast(), position(node));
    }

    public static String string(Token token) {
        return StringLiterals.unquote(token.getText());
    }

    public static String string(TerminalNode node) {
        return string(node.getSymbol());
    }

    public static @Nullable String optionalString(@Nullable Token token) {
        return token == null ? null : string(token);
    }

    public static @Nullable String comment(@Nullable CommentContext node) {
        return node == null ? null : string(node.STRING());
    }

    /** What follows LIKE in a SHOW, with or without quotes. */
    public static String pattern(PatternContext node) {
        return node.STRING() != null
                ? string(node.STRING())
                : identifier(node.identifier()).text();
    }

    public static long wholeNumber(Token token) {
        try {
            return Long.parseLong(token.getText());
        } catch (NumberFormatException e) {
            throw error(token, "expected a whole number of at most " + Long.MAX_VALUE);
        }
    }

    static int smallNumber(TerminalNode node) {
        long value = wholeNumber(node.getSymbol());
        if (value > Integer.MAX_VALUE) {
            throw error(node.getSymbol(), "expected a whole number of at most " + Integer.MAX_VALUE);
        }
        return (int) value;
    }

    /** Keys and values in the order written; a key without a value has an empty one. */
    public static Map<String, String> properties(@Nullable PropertiesContext node) {
        if (node == null) {
            return Map.of();
        }
        Map<String, String> properties = new LinkedHashMap<>();
        for (PropertyContext property : node.property()) {
            properties.put(string(property.STRING(0)), property.EQ() == null ? "" : string(property.STRING(1)));
        }
        return Collections.unmodifiableMap(properties);
    }

    /** True if the first keyword was written, false if the second was, and null if neither. */
    static @Nullable Boolean choice(@Nullable TerminalNode yes, @Nullable TerminalNode no) {
        return (yes == null && no == null) ? null : yes != null;
    }

    /** Builds each node. A loop, since a stream would spend several stack frames on each level of nesting. */
    public static <N, T> List<T> each(List<N> nodes, Function<N, T> builder) {
        List<T> built = new ArrayList<>(nodes.size());
        for (N node : nodes) {
            built.add(builder.apply(node));
        }
        return List.copyOf(built);
    }

    public static <N, T> @Nullable T optional(@Nullable N node, Function<N, T> builder) {
        return node == null ? null : builder.apply(node);
    }

    /** For the default of a switch over the alternatives of a rule, whose classes are not sealed. */
    public static AssertionError unexpected(ParserRuleContext node) {
        return new AssertionError(node.getClass().getSimpleName());
    }
}
