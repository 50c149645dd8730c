package dev.skep.error;

/** The kinds of failure, each with the SQLSTATE that clients see. */
public enum ErrorCode {
    SYNTAX("42000"),
    /** A well-formed statement that has no meaning, or that Hive's rules forbid. */
    INVALID_STATEMENT("42000"),
    TYPE_MISMATCH("42000"),
    COLUMN_NOT_FOUND("42S22"),
    FUNCTION_NOT_FOUND("42000"),
    /** A missing database, table or other thing with a name. */
    NOT_FOUND("42S02"),
    PARTITION_NOT_FOUND("42S02"),
    FILE_NOT_FOUND("42S02"),
    ALREADY_EXISTS("42S01"),
    /** A login that is refused, or something that a remote user may not do. */
    ACCESS_DENIED("42501"),
    INVALID_SETTING("42000"),
    /** A value that a function or an operator cannot take. */
    INVALID_VALUE("22000"),
    CONSTRAINT_VIOLATED("23000"),
    /** A corrupt file, or one in another format than its table's. */
    BAD_FILE("22000"),
    CONFLICT("40001"),
    LIMIT_EXCEEDED("54000"),
    OUT_OF_MEMORY("53200"),
    IO("58030"),
    CANCELLED("57014"),
    /** Cancelled because its time was up. */
    TIMED_OUT("57014"),
    NOT_SUPPORTED("0A000"),
    /** A fault in Skep itself. */
    INTERNAL("XX000");

    private final String sqlState;

    ErrorCode(String sqlState) {
        this.sqlState = sqlState;
    }

    public String sqlState() {
        return sqlState;
    }
}
