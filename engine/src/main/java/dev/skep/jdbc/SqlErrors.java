package dev.skep.jdbc;

import dev.skep.error.ErrorCode;
import dev.skep.error.SkepException;
import dev.skep.session.Failure;
import java.sql.SQLDataException;
import java.sql.SQLException;
import java.sql.SQLFeatureNotSupportedException;
import java.sql.SQLIntegrityConstraintViolationException;
import java.sql.SQLSyntaxErrorException;
import java.sql.SQLTimeoutException;
import java.sql.SQLTransactionRollbackException;

/** Failures as the kinds of {@link SQLException} that their SQLSTATEs call for. */
final class SqlErrors {
    private SqlErrors() {}

    static SQLException from(RuntimeException exception) {
        Failure failure = Failure.of(exception);
        String message = failure.getMessage() + failure.excerpt();
        String state = failure.code().sqlState();
        Throwable cause = failure.getCause();
        return switch (state.substring(0, 2)) {
            case "0A" -> new SQLFeatureNotSupportedException(message, state, cause);
            case "22" -> new SQLDataException(message, state, cause);
            case "23" -> new SQLIntegrityConstraintViolationException(message, state, cause);
            case "40" -> new SQLTransactionRollbackException(message, state, cause);
            case "42" -> new SQLSyntaxErrorException(message, state, cause);
            default ->
                failure.code() == ErrorCode.TIMED_OUT
                        ? new SQLTimeoutException(message, state, cause)
                        : new SQLException(message, state, cause);
        };
    }

    static SQLFeatureNotSupportedException unsupported(String feature) {
        return (SQLFeatureNotSupportedException) from(SkepException.notSupported(feature));
    }
}
