package dev.skep.session;

import org.jspecify.annotations.Nullable;

/**
 * One statement, and where its first character is in its script. Lines and columns count from 1.
 *
 * @param file the script's name, if it has one
 */
public record StatementText(String sql, @Nullable String file, int line, int column) {
    public StatementText(String sql) {
        this(sql, null, 1, 1);
    }

    public StatementText withSql(String other) {
        return new StatementText(other, file, line, column);
    }

    /** Whether the statement's first word is this one, in any case. */
    public boolean startsWith(String word) {
        return sql.regionMatches(true, 0, word, 0, word.length())
                && (sql.length() == word.length() || Script.isBlank(sql.charAt(word.length())));
    }
}
