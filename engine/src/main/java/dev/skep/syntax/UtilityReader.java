package dev.skep.syntax;

import dev.skep.syntax.HiveQlParser.UtilityContext;
import dev.skep.syntax.tree.Statement;

/** Makes the record of a utility statement. Those records are commands, which this package does not know. */
public interface UtilityReader {
    /** The builder makes the trees of the statement's queries and expressions. */
    Statement.Utility read(UtilityContext node, QueryBuilder queries);
}
