package dev.skep.jdbc;

import java.sql.SQLException;
import java.sql.Wrapper;

/** The driver's objects wrap nothing but themselves. */
abstract class Unwrappable implements Wrapper {
    @Override
    public final <T> T unwrap(Class<T> type) throws SQLException {
        if (!isWrapperFor(type)) {
            throw new SQLException("this is not a " + type.getName());
        }
        return type.cast(this);
    }

    @Override
    public final boolean isWrapperFor(Class<?> type) {
        return type.isInstance(this);
    }
}
