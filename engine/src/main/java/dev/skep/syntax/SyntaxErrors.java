package dev.skep.syntax;

import dev.skep.error.Spelling;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.antlr.v4.runtime.DefaultErrorStrategy;
import org.antlr.v4.runtime.InputMismatchException;
import org.antlr.v4.runtime.NoViableAltException;
import org.antlr.v4.runtime.Parser;
import org.antlr.v4.runtime.RecognitionException;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.atn.ATNState;
import org.antlr.v4.runtime.atn.Transition;
import org.antlr.v4.runtime.misc.IntervalSet;

/** Stops at the first syntax error and says what is wrong, and where it can, what was expected. */
final class SyntaxErrors extends DefaultErrorStrategy {
    private static final int MOST_ALTERNATIVES_LISTED = 6;

    @Override
    public void reportError(Parser parser, RecognitionException e) {
        Token token = e.getOffendingToken();
        if (parser.getContext().getParent() instanceof HiveQlParser.SubqueryRelationContext subquery
                && subquery.RPAREN() != null) {
            throw Nodes.error(token, "a subquery in FROM needs an alias after its closing parenthesis");
        }
        Token before = parser.getTokenStream().get(Math.max(0, token.getTokenIndex() - 1));
        if (before.getType() == HiveQlParser.CHARSET) {
            token = before;
        }
        IntervalSet expected = e instanceof NoViableAltException failed && failed.getDeadEndConfigs() != null
                ? expectedAtDeadEnd(failed)
                : e.getExpectedTokens();
        if ((before.getType() == HiveQlParser.DATE || before.getType() == HiveQlParser.TIMESTAMP)
                && expected.contains(HiveQlParser.STRING)
                && expected.size() <= MOST_ALTERNATIVES_LISTED) {
            throw Nodes.error(
                    before, "a string must follow '" + before.getText() + "'" + ifItIsAName(before.getText()));
        }
        throw Nodes.error(token, describe(token, expected) + remedy(parser, token));
    }

    /** For what other dialects allow. */
    private static String remedy(Parser parser, Token token) {
        boolean afterWith = parser.getTokenStream().get(0).getType() == HiveQlParser.WITH;
        if (afterWith && token.getType() == HiveQlParser.MERGE) {
            return ". MERGE takes no WITH: write the query after USING, in parentheses";
        }
        return switch (parser.getContext()) {
            case HiveQlParser.AssignmentContext _
            when token.getType() == HiveQlParser.DOT -> ". Name the column without its table";
            case HiveQlParser.AssignmentContext _, HiveQlParser.MergeClauseContext _
            when token.getText().equals("*") -> ". List the columns one by one";
            default ->
                token.getType() == HiveQlParser.WORD
                                && parser.getRuleInvocationStack().contains("partitionSpec")
                        ? ". A partition is named by constants"
                        : "";
        };
    }

    @Override
    public Token recoverInline(Parser parser) {
        throw new InputMismatchException(parser);
    }

    @Override
    public void sync(Parser parser) {}

    /** What could have come where looking ahead failed, which may be well past where it began. */
    private static IntervalSet expectedAtDeadEnd(NoViableAltException failure) {
        var expected = new IntervalSet();
        for (ATNState state : failure.getDeadEndConfigs().getStates()) {
            for (Transition transition : state.getTransitions()) {
                expected.addAll(transition.label());
            }
        }
        return expected;
    }

    private static String describe(Token token, IntervalSet expected) {
        String text = token.getText();
        if (token.getType() == HiveQlParser.STRAY && "'\"`‘’“”".contains(text)) {
            return "this quote is never closed";
        }
        if (token.getType() == HiveQlParser.CHARSET) {
            return "a name that begins with '_' needs backquotes: `" + text + "`";
        }
        String found = token.getType() == Token.EOF
                ? "the statement ends too soon"
                : "unexpected " + (token.getType() == HiveQlParser.STRING ? "string" : "'" + text + "'");
        String message = found + expectation(expected);
        if (text.equals("/") && !expected.contains(HiveQlParser.CASE)) {
            return message + ". If this is a path, put all of it in quotes";
        }
        if (token.getType() == HiveQlParser.WORD && !expected.contains(HiveQlParser.WORD)) {
            List<String> keywords = expected.toList().stream()
                    .filter(Tokenizer::isKeyword)
                    .map(SyntaxErrors::name)
                    .toList();
            return message + Spelling.didYouMean(text.toUpperCase(Locale.ROOT), keywords);
        }
        if (Tokenizer.isKeyword(token.getType())
                && token.getType() != HiveQlParser.AS
                && expected.contains(HiveQlParser.QUOTED_WORD)) {
            return message + ifItIsAName(text);
        }
        return message;
    }

    private static String ifItIsAName(String word) {
        return ". If this is a name, write `" + word + "`, because the word is reserved";
    }

    private static String expectation(IntervalSet expected) {
        if (expected.contains(HiveQlParser.CASE)) {
            return "; expected an expression";
        }
        if (expected.contains(HiveQlParser.UNIONTYPE) && !expected.contains(HiveQlParser.QUOTED_WORD)) {
            return "; expected a type";
        }
        if (expected.contains(HiveQlParser.QUOTED_WORD)) {
            // Where a comma would do, the name could only be an alias, which is seldom what is missing.
            return expected.contains(HiveQlParser.COMMA) ? "" : "; expected a name";
        }
        if (expected.isNil() || expected.size() > MOST_ALTERNATIVES_LISTED) {
            return "";
        }
        if (expected.contains(HiveQlParser.SELECT) && expected.contains(HiveQlParser.VALUES)) {
            return "; expected a query";
        }
        return expected.toList().stream()
                .sorted(Comparator.comparing(type -> type != Token.EOF && !Tokenizer.isKeyword(type)))
                .map(SyntaxErrors::name)
                .collect(Collectors.joining(" or ", "; expected ", ""));
    }

    private static String name(int type) {
        return switch (type) {
            case Token.EOF -> "the end of the statement";
            case HiveQlParser.STRING -> "a string";
            case HiveQlParser.NUMBER -> "a number";
            case HiveQlParser.WORD -> "a word";
            case HiveQlParser.EQ -> "'='";
            default -> HiveQlParser.VOCABULARY.getDisplayName(type);
        };
    }
}
