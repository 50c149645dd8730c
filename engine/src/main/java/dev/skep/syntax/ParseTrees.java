package dev.skep.syntax;

import dev.skep.syntax.HiveQlParser.RowContext;
import dev.skep.syntax.HiveQlParser.ValuesContext;
import java.util.function.Function;
import org.antlr.v4.runtime.BailErrorStrategy;
import org.antlr.v4.runtime.CommonTokenStream;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.atn.ATN;
import org.antlr.v4.runtime.atn.ATNConfigSet;
import org.antlr.v4.runtime.atn.ParserATNSimulator;
import org.antlr.v4.runtime.atn.PredictionMode;
import org.antlr.v4.runtime.misc.ParseCancellationException;

/** Runs the generated parser over one text. */
final class ParseTrees extends HiveQlParser {
    private final QueryBuilder queries;

    ParseTrees(CommonTokenStream tokens, QueryBuilder queries) {
        super(tokens);
        this.queries = queries;
        removeErrorListeners();
    }

    /** Tries the cheap SLL prediction first, which is enough for nearly every valid text. */
    <T> T parse(Function<HiveQlParser, T> rule) {
        setErrorHandler(new BailErrorStrategy());
        getInterpreter().setPredictionMode(PredictionMode.SLL);
        try {
            return rule.apply(this);
        } catch (ParseCancellationException e) {
            reset();
            setErrorHandler(new SyntaxErrors());
            setInterpreter(new FurthestFailure(this));
            return rule.apply(this);
        }
    }

    /** Builds each row of VALUES as soon as it is read, since its parse tree is several times larger. */
    @Override
    public void exitRule() {
        if (getContext() instanceof RowContext row
                && row.RPAREN() != null
                && row.getParent() instanceof ValuesContext values
                && !row.equals(values.row(0))) {
            queries.buildEarly(row);
        }
        super.exitRule();
    }

    /** Fails at the token where looking ahead did. ANTLR would rather leave the clause out, and fail at its start. */
    private static final class FurthestFailure extends ParserATNSimulator {
        FurthestFailure(HiveQlParser parser) {
            super(parser, _ATN, _decisionToDFA, _sharedContextCache);
        }

        @Override
        protected int getSynValidOrSemInvalidAltThatFinishedDecisionEntryRule(
                ATNConfigSet configs, ParserRuleContext outer) {
            return ATN.INVALID_ALT_NUMBER;
        }
    }
}
