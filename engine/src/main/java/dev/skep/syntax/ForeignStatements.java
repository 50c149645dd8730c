package dev.skep.syntax;

import dev.skep.syntax.tree.Statement;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Knows Hive's statements that Skep does not have by their first words, so that they are not called syntax errors. */
final class ForeignStatements {
    private static final Pattern FEATURE = Pattern.compile("""
            (EXPLAIN\\s+)? (?<first> GRANT | REVOKE | REPL | (UN)?LOCK | EXPORT | IMPORT | ABORT | KILL
              | START\\s+TRANSACTION | COMMIT | ROLLBACK | OPTIMIZE | COMPILE | CRYPTO
              | (CREATE | ALTER | DROP | SHOW | DESC | DESCRIBE | ENABLE | DISABLE | REPLACE) \\s+
                ( ROLES? | CURRENT\\s+ROLES | GRANT | PRINCIPALS | LOCKS | TRANSACTIONS | INDEX(ES)?
                | (ACTIVE\\s+)?RESOURCE\\s+PLANS? | WORKLOAD\\s+MANAGEMENT | TRIGGER | POOL | SCHEDULED\\s+QUERY
                | (USER | GROUP | APPLICATION)\\s+MAPPING | CONNECTORS? | CATALOGS? | REMOTE\\s+DATABASE))\\b
            | ALTER\\s+TABLE\\s+\\S+\\s+ (PARTITION\\s*\\([^)]*\\)\\s*)?
              (?<change> (UN)?ARCHIVE | EXECUTE | CONVERT\\s+TO | SET\\s+(PARTITION\\s+SPEC | SKEWED\\s+LOCATION)
              | (CREATE | DROP | REPLACE | RENAME)\\s+(BRANCH | TAG))\\b
            """, Pattern.CASE_INSENSITIVE | Pattern.COMMENTS);

    private ForeignStatements() {}

    static Optional<Statement> recognize(String text) {
        Matcher match = FEATURE.matcher(text);
        if (!match.lookingAt()) {
            return Optional.empty();
        }
        String words = match.group("first") != null ? match.group("first") : "ALTER TABLE ... " + match.group("change");
        return Optional.of(
                new Statement.Unsupported(words.replaceAll("\\s+", " ").toUpperCase(Locale.ROOT)));
    }
}
