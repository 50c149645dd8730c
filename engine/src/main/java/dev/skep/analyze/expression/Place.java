package dev.skep.analyze.expression;

/** Where an expression stands in its statement. {@code toString} names the place for a message. */
public enum Place {
    WHERE("WHERE"),
    JOIN_CONDITION("a join condition"),
    JOIN_KEY("a join key"),
    VALUES("VALUES"),
    SELECT_LIST("the select list"),
    GROUP_BY("GROUP BY"),
    HAVING("HAVING"),
    QUALIFY("QUALIFY"),
    ORDER_BY("ORDER BY"),
    AGGREGATE_ARGUMENT("the argument of an aggregate"),
    TABLE_FUNCTION_ARGUMENT("the argument of a table function"),
    TRANSFORM("TRANSFORM"),
    LATERAL_VIEW("LATERAL VIEW"),
    TABLESAMPLE("TABLESAMPLE"),
    PARTITIONED_FUNCTION("a partitioned table function"),
    RESULT_ORDER("this ORDER BY"),
    OTHER("this expression");

    private final String words;

    Place(String words) {
        this.words = words;
    }

    /** Whether Hive lets a subquery read the query around it here. */
    boolean readsOuterQuery() {
        return this == WHERE || this == JOIN_CONDITION || this == VALUES;
    }

    /** Whether Hive refuses a subquery here, although it could be planned. */
    public boolean refusesSubqueries() {
        return this == GROUP_BY || this == ORDER_BY || this == AGGREGATE_ARGUMENT;
    }

    @Override
    public String toString() {
        return words;
    }
}
