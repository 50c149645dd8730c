package dev.skep.jdbc;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;

/** The options of a statement. The row limit and the time limit act; the others are hints, or have one value. */
abstract class StatementOptions extends Unwrappable implements Statement {
    private long maxRows;
    private int timeoutSeconds;
    private int fetchSize;
    private boolean closeOnCompletion;

    private static void checkNotNegative(long value) throws SQLException {
        if (value < 0) {
            throw new SQLException("expected 0 or more, not " + value, "HY024");
        }
    }

    @Override
    public long getLargeMaxRows() {
        return maxRows;
    }

    @Override
    public void setLargeMaxRows(long max) throws SQLException {
        checkNotNegative(max);
        maxRows = max;
    }

    @Override
    public int getMaxRows() {
        return SkepStatement.narrow(maxRows);
    }

    @Override
    public void setMaxRows(int max) throws SQLException {
        setLargeMaxRows(max);
    }

    @Override
    public int getQueryTimeout() {
        return timeoutSeconds;
    }

    @Override
    public void setQueryTimeout(int seconds) throws SQLException {
        checkNotNegative(seconds);
        timeoutSeconds = seconds;
    }

    @Override
    public int getFetchSize() {
        return fetchSize;
    }

    @Override
    public void setFetchSize(int rows) throws SQLException {
        checkNotNegative(rows);
        fetchSize = rows;
    }

    @Override
    public void closeOnCompletion() {
        closeOnCompletion = true;
    }

    @Override
    public boolean isCloseOnCompletion() {
        return closeOnCompletion;
    }

    @Override
    public int getMaxFieldSize() {
        return 0;
    }

    @Override
    public void setMaxFieldSize(int max) throws SQLException {
        if (max != 0) {
            throw SqlErrors.unsupported("cutting values short");
        }
    }

    @Override
    public void setCursorName(String name) throws SQLException {
        throw SqlErrors.unsupported("a named cursor");
    }

    @Override
    public void setEscapeProcessing(boolean enable) {}

    @Override
    public void setFetchDirection(int direction) {}

    @Override
    public int getFetchDirection() {
        return ResultSet.FETCH_FORWARD;
    }

    @Override
    public int getResultSetConcurrency() {
        return ResultSet.CONCUR_READ_ONLY;
    }

    @Override
    public int getResultSetType() {
        return ResultSet.TYPE_FORWARD_ONLY;
    }

    @Override
    public int getResultSetHoldability() {
        return ResultSet.HOLD_CURSORS_OVER_COMMIT;
    }

    @Override
    public void setPoolable(boolean poolable) {}

    @Override
    public boolean isPoolable() {
        return false;
    }
}
