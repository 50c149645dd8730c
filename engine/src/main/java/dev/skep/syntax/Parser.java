package dev.skep.syntax;

import dev.skep.error.SkepException;
import dev.skep.syntax.tree.Expression;
import dev.skep.syntax.tree.Query;
import dev.skep.syntax.tree.Statement;
import dev.skep.type.Type;
import java.util.Set;
import org.antlr.v4.runtime.CommonTokenStream;

/** Parses HiveQL. Every method throws a {@link SkepException} with a position if the text is not valid. */
public final class Parser {
    private Parser() {}

    /** Parses one statement, which may end with a semicolon. With {@code standardQuotes}, double quotes enclose names. */
    public static Statement parse(String text, boolean standardQuotes, UtilityReader utilities) {
        StatementLimits.checkLength(text);
        var tokens = new CommonTokenStream(new Tokenizer(text, standardQuotes));
        Statement resource = ResourceCommands.parse(text, tokens);
        if (resource != null) {
            return resource;
        }
        try {
            var queries = new QueryBuilder(tokens);
            return new StatementBuilder(queries, utilities)
                    .build(new ParseTrees(tokens, queries).parse(HiveQlParser::wholeStatement));
        } catch (SkepException e) {
            return ForeignStatements.recognize(text.substring(tokens.get(0).getStartIndex()))
                    .orElseThrow(() -> e);
        }
    }

    /** Parses a query, such as the stored text of a view. */
    public static Query parseQuery(String text) {
        var tokens = new CommonTokenStream(new Tokenizer(text, false));
        var queries = new QueryBuilder(tokens);
        return queries.build(
                new ParseTrees(tokens, queries).parse(HiveQlParser::wholeQuery).query());
    }

    public static Expression parseExpression(String text) {
        var tokens = new CommonTokenStream(new Tokenizer(text, false));
        var queries = new QueryBuilder(tokens);
        return queries.expressions()
                .build(new ParseTrees(tokens, queries)
                        .parse(HiveQlParser::wholeExpression)
                        .expression());
    }

    public static Type parseType(String text) {
        var tokens = new CommonTokenStream(new Tokenizer(text, false));
        return TypeBuilder.build(new ParseTrees(tokens, new QueryBuilder(tokens))
                .parse(HiveQlParser::wholeType)
                .type());
    }

    /** All of HiveQL's keywords, in upper case. */
    public static Set<String> keywords() {
        return Tokenizer.keywords();
    }

    /** Whether a keyword is a name only in backquotes. */
    public static boolean isReserved(String keyword) {
        return !HiveQlParser._ATN
                .nextTokens(HiveQlParser._ATN.ruleToStartState[HiveQlParser.RULE_identifier])
                .contains(new Tokenizer(keyword, false).nextToken().getType());
    }
}
