package dev.skep.cli.shell;

import dev.skep.cli.script.Client;
import dev.skep.session.Script;
import org.jline.reader.CompletingParsedLine;
import org.jline.reader.EOFError;
import org.jline.reader.ParsedLine;
import org.jline.reader.impl.DefaultParser;

/** Enter adds a line to the statement until that is complete, so all its lines are edited and recalled together. */
final class StatementParser extends DefaultParser {
    StatementParser() {
        setEscapeChars(null);
        setQuoteChars(new char[0]);
    }

    @Override
    public ParsedLine parse(String text, int cursor, ParseContext context) {
        if (context == ParseContext.ACCEPT_LINE
                && !Script.isComplete(text)
                && !Shell.ASKS_FOR_HELP.matcher(text).matches()
                && !Client.needsNoSemicolon(text.strip())) {
            throw new EOFError(-1, -1, "the statement has not ended");
        }
        return new Unquoted((CompletingParsedLine) super.parse(text, cursor, context));
    }

    /** JLine would put a completion that holds a slash or a parenthesis in quotes, as a Unix shell needs. */
    private final class Unquoted extends ArgumentList {
        Unquoted(CompletingParsedLine line) {
            super(
                    line.line(),
                    line.words(),
                    line.wordIndex(),
                    line.wordCursor(),
                    line.cursor(),
                    null,
                    line.rawWordCursor(),
                    line.rawWordLength());
        }

        @Override
        public CharSequence escape(CharSequence candidate, boolean complete) {
            return candidate;
        }
    }

    @Override
    public boolean isDelimiterChar(CharSequence text, int position) {
        char c = text.charAt(position);
        return !Character.isLetterOrDigit(c) && c != '_' && c != '.';
    }
}
