package dev.skep.jdbc;

import dev.skep.session.Script;
import dev.skep.session.StatementText;
import java.sql.Date;
import java.sql.ParameterMetaData;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Time;
import java.sql.Timestamp;
import java.util.Arrays;
import java.util.Calendar;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes each parameter into the statement as a literal, so that it prunes partitions as any constant does. */
final class SkepPreparedStatement extends ParameterSetters {
    private final StatementText template;
    private final List<Integer> placeholders;
    private final @Nullable String[] literals;

    SkepPreparedStatement(SkepConnection connection, String sql) throws SQLException {
        super(connection);
        template = single(sql);
        placeholders = Script.placeholders(template.sql());
        literals = new String[placeholders.size()];
    }

    private StatementText bound() throws SQLException {
        StringBuilder sql = new StringBuilder();
        int copied = 0;
        for (int i = 0; i < literals.length; i++) {
            if (literals[i] == null) {
                throw new SQLException("parameter " + (i + 1) + " has not been set", "07001");
            }
            // The blanks keep a literal from joining its neighbours, as -1 would make a comment after a minus.
            sql.append(template.sql(), copied, placeholders.get(i))
                    .append(' ')
                    .append(literals[i])
                    .append(' ');
            copied = placeholders.get(i) + 1;
        }
        return template.withSql(
                sql.append(template.sql().substring(copied)).toString().strip());
    }

    private void bind(int index, String literal) throws SQLException {
        if (index < 1 || index > literals.length) {
            throw new SQLException(
                    "there is no parameter " + index + "; the statement has " + literals.length, "07009");
        }
        literals[index - 1] = literal;
    }

    @Override
    public void setObject(int index, @Nullable Object value) throws SQLException {
        bind(index, Literals.of(value));
    }

    @Override
    public void setObject(int index, @Nullable Object value, int sqlType) throws SQLException {
        bind(index, Literals.of(value, sqlType));
    }

    @Override
    public void setObject(int index, @Nullable Object value, int sqlType, int scale) throws SQLException {
        setObject(index, value, sqlType);
    }

    @Override
    public void setDate(int index, @Nullable Date date, @Nullable Calendar calendar) throws SQLException {
        setObject(
                index,
                date == null || calendar == null
                        ? date
                        : Calendars.wallClock(new Timestamp(date.getTime()), calendar)
                                .toLocalDate());
    }

    @Override
    public void setTimestamp(int index, @Nullable Timestamp time, @Nullable Calendar calendar) throws SQLException {
        setObject(index, time == null || calendar == null ? time : Calendars.wallClock(time, calendar));
    }

    @Override
    public void setTime(int index, Time time, Calendar calendar) throws SQLException {
        setTime(index, time);
    }

    @Override
    public void clearParameters() {
        Arrays.fill(literals, null);
    }

    @Override
    public boolean execute() throws SQLException {
        return run(bound());
    }

    @Override
    public ResultSet executeQuery() throws SQLException {
        return query(bound());
    }

    @Override
    public long executeLargeUpdate() throws SQLException {
        return update(bound());
    }

    @Override
    public int executeUpdate() throws SQLException {
        return narrow(executeLargeUpdate());
    }

    @Override
    public void addBatch() throws SQLException {
        enqueue(bound());
    }

    /** The columns are known once the statement has run. */
    @Override
    public @Nullable ResultSetMetaData getMetaData() throws SQLException {
        ResultSet result = getResultSet();
        return result == null ? null : result.getMetaData();
    }

    @Override
    public ParameterMetaData getParameterMetaData() throws SQLException {
        throw SqlErrors.unsupported("PreparedStatement.getParameterMetaData");
    }
}
