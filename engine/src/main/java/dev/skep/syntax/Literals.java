package dev.skep.syntax;

import static dev.skep.syntax.Nodes.each;
import static dev.skep.syntax.Nodes.error;
import static dev.skep.syntax.Nodes.lowerCase;
import static dev.skep.syntax.Nodes.position;
import static dev.skep.syntax.Nodes.string;

import dev.skep.syntax.HiveQlParser.ConstantContext;
import dev.skep.syntax.HiveQlParser.SignedConstantContext;
import dev.skep.syntax.tree.Expression;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import org.antlr.v4.runtime.Token;

/** Builds constants. */
final class Literals {
    private Literals() {}

    static Expression build(ConstantContext node) {
        if (node.CHARSET() != null) {
            return new Expression.StringLiteral(inCharset(node), position(node));
        }
        if (node.typeName != null) {
            return new Expression.TypedLiteral(TypeBuilder.named(node.typeName), string(node.stop), position(node));
        }
        if (node.getChildCount() > 1) {
            return new Expression.StringLiteral(String.join("", each(node.STRING(), Nodes::string)), position(node));
        }
        return build(node.start);
    }

    /** A constant that is one token. */
    static Expression build(Token token) {
        return switch (token.getType()) {
            case HiveQlParser.NUMBER -> number(token);
            case HiveQlParser.STRING -> new Expression.StringLiteral(string(token), position(token));
            case HiveQlParser.NULL -> new Expression.NullLiteral(position(token));
            default -> new Expression.BooleanLiteral(token.getType() == HiveQlParser.TRUE, position(token));
        };
    }

    static Expression build(SignedConstantContext node) {
        if (node.constant() == null) {
            return new Expression.Call(lowerCase(node.start), List.of(), position(node));
        }
        Expression value = build(node.constant());
        return node.DASH() == null ? value : new Expression.Operator("negative", List.of(value), position(node));
    }

    /** A string's content, or any other constant as it was written. */
    static String text(SignedConstantContext node) {
        return switch (build(node)) {
            case Expression.StringLiteral string -> string.value();
            case Expression.TypedLiteral typed -> typed.text();
            default -> node.getText();
        };
    }

    private static Expression number(Token token) {
        String text = token.getText();
        int end = text.length();
        while (Character.isLetter(text.charAt(end - 1))) {
            end--;
        }
        String suffix = text.substring(end).toUpperCase(Locale.ROOT);
        if (!text.endsWith(suffix) && !suffix.equals("D")) {
            throw Nodes.error(token, "the suffix of a number must be in capitals: " + suffix);
        }
        return new Expression.NumberLiteral(text.substring(0, end), suffix, position(token));
    }

    private static String inCharset(ConstantContext node) {
        try {
            Charset charset = Charset.forName(node.start.getText().substring(1));
            byte[] bytes = node.HEX() != null
                    ? HexFormat.of().parseHex(node.HEX().getText().substring(2))
                    : string(node.stop).getBytes(StandardCharsets.UTF_8);
            return new String(bytes, charset);
        } catch (IllegalArgumentException e) {
            throw error(node, "expected the name of a character set, and then whole bytes");
        }
    }
}
