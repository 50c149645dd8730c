package dev.skep.syntax;

import dev.skep.error.ErrorCode;
import dev.skep.error.SkepException;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;

/** How long and how deep a statement may be. Every pass over a tree recurses, so a deeper one would overflow the stack. */
final class StatementLimits {
    /** Parentheses, brackets, CASE and types inside one another. */
    static final int NESTING = 200;

    /** Operators, joins and lateral views applied one to the result of another. AND, OR and UNION ALL do not count. */
    static final int CHAIN = 2_000;

    /** In characters. */
    static final int LENGTH = 100_000_000;

    private StatementLimits() {}

    static void checkLength(String text) {
        if (text.length() > LENGTH) {
            throw new SkepException(
                    ErrorCode.LIMIT_EXCEEDED,
                    "the statement is longer than " + LENGTH + " characters. Put its rows in a file, and LOAD that");
        }
    }

    static void checkNesting(int depth, Token token) {
        if (depth > NESTING) {
            throw Nodes.error(token, "the statement is nested more than " + NESTING + " levels deep");
        }
    }

    static void checkChain(int length, ParserRuleContext where) {
        if (length > CHAIN) {
            throw Nodes.error(where.start, "more than " + CHAIN + " operations are chained here");
        }
    }
}
