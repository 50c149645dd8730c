package dev.skep.syntax;

import static dev.skep.syntax.HiveQlParser.ANY;
import static dev.skep.syntax.HiveQlParser.ARRAY;
import static dev.skep.syntax.HiveQlParser.CASE;
import static dev.skep.syntax.HiveQlParser.DAY;
import static dev.skep.syntax.HiveQlParser.DECIMAL;
import static dev.skep.syntax.HiveQlParser.END;
import static dev.skep.syntax.HiveQlParser.EXCEPT;
import static dev.skep.syntax.HiveQlParser.FLOAT;
import static dev.skep.syntax.HiveQlParser.HOUR;
import static dev.skep.syntax.HiveQlParser.INT;
import static dev.skep.syntax.HiveQlParser.MAP;
import static dev.skep.syntax.HiveQlParser.MINUTE;
import static dev.skep.syntax.HiveQlParser.MONTH;
import static dev.skep.syntax.HiveQlParser.NOT;
import static dev.skep.syntax.HiveQlParser.RESERVED;
import static dev.skep.syntax.HiveQlParser.RLIKE;
import static dev.skep.syntax.HiveQlParser.SECOND;
import static dev.skep.syntax.HiveQlParser.STRUCT;
import static dev.skep.syntax.HiveQlParser.UNIONTYPE;
import static dev.skep.syntax.HiveQlParser.YEAR;

import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.antlr.v4.runtime.Token;

/** The lexer, with keywords looked up in a table and a bound on nesting. */
final class Tokenizer extends HiveQlLexer {
    private static final Map<String, Integer> KEYWORDS = keywordTypes();

    private final boolean standardQuotes;
    private int depth;
    private int openTypes;
    private int previous = Token.INVALID_TYPE;

    Tokenizer(String text, boolean standardQuotes) {
        super(new StringCharStream(text));
        this.standardQuotes = standardQuotes;
    }

    static Set<String> keywords() {
        return Collections.unmodifiableSet(KEYWORDS.keySet());
    }

    /** The parser numbers its keywords after the last token of the lexer. */
    static boolean isKeyword(int type) {
        return type > STRAY && type <= RESERVED;
    }

    @Override
    public Token emit() {
        if (_type == WORD) {
            _type = KEYWORDS.getOrDefault(getText().toUpperCase(Locale.ROOT), WORD);
        } else if (_type == BANG) {
            _type = NOT;
        } else if (_type == STRING && standardQuotes && _input.LA(-1) == '"') {
            _type = QUOTED_WORD;
            consumeDoubledQuotes();
        }
        Token token = super.emit();
        trackNesting(token);
        previous = _type;
        return token;
    }

    /** In a quoted name, two quotes stand for one; the grammar has taken the first of them for the end. */
    private void consumeDoubledQuotes() {
        while (_input.LA(1) == '"') {
            do {
                _input.consume();
                if (_input.LA(1) == EOF) {
                    throw Nodes.error(super.emit(), "this quote is never closed");
                }
            } while (_input.LA(1) != '"');
            _input.consume();
        }
    }

    private void trackNesting(Token token) {
        switch (token.getType()) {
            case LPAREN, LBRACKET, CASE -> depth++;
            case RPAREN, RBRACKET, END -> depth = Math.max(0, depth - 1);
            case LT -> {
                if (previous == ARRAY || previous == MAP || previous == STRUCT || previous == UNIONTYPE) {
                    openTypes++;
                }
            }
            case GT -> openTypes = Math.max(0, openTypes - 1);
            default -> {}
        }
        StatementLimits.checkNesting(depth + openTypes, token);
    }

    private static Map<String, Integer> keywordTypes() {
        Map<String, Integer> types = HashMap.newHashMap(RESERVED * 2);
        for (int type = STRAY + 1; type < RESERVED; type++) {
            types.put(HiveQlParser.VOCABULARY.getSymbolicName(type), type);
        }
        for (int unit : new int[] {YEAR, MONTH, DAY, HOUR, MINUTE, SECOND}) {
            types.put(HiveQlParser.VOCABULARY.getSymbolicName(unit).concat("S"), unit);
        }
        types.put("DEC", DECIMAL);
        types.put("NUMERIC", DECIMAL);
        types.put("INTEGER", INT);
        types.put("REAL", FLOAT);
        types.put("MINUS", EXCEPT);
        types.put("REGEXP", RLIKE);
        types.put("SOME", ANY);
        for (String word : List.of(
                "COMMIT",
                "CONVERT",
                "CURSOR",
                "FETCH",
                "GRANT",
                "IMPORT",
                "LESS",
                "MORE",
                "NONE",
                "PROCEDURE",
                "READS",
                "REVOKE",
                "ROLLBACK",
                "START",
                "TRIGGER")) {
            types.put(word, RESERVED);
        }
        return types;
    }
}
