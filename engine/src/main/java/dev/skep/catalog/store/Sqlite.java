package dev.skep.catalog.store;

import dev.skep.error.ErrorCode;
import dev.skep.error.SkepException;
import java.nio.file.Path;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import org.sqlite.SQLiteConnection;
import org.sqlite.jdbc4.JDBC4Connection;

/** A connection to the catalog's database, with its statements kept prepared. */
final class Sqlite implements AutoCloseable {
    private final Path file;
    private final SQLiteConnection connection;
    private final Map<String, PreparedStatement> prepared = new HashMap<>();

    Sqlite(Path file) {
        this.file = file;
        SqliteLibrary.prepare();
        Properties options = new Properties();
        options.setProperty("busy_timeout", "600000");
        options.setProperty("jdbc.get_generated_keys", "false");
        try {
            // DriverManager would load every driver on the class path.
            String uri = file.toUri().toString();
            connection = new JDBC4Connection("jdbc:sqlite:" + uri, uri, options);
        } catch (SQLException e) {
            throw failure(e);
        }
        // Only the driver's flag: it then leaves BEGIN and COMMIT to us, and does not probe after each statement.
        connection.getConnectionConfig().setAutoCommit(false);
    }

    /** Runs statements that take no arguments. */
    synchronized void run(String script) {
        try {
            connection.getDatabase()._exec(script);
        } catch (SQLException e) {
            throw failure(e);
        }
    }

    synchronized void update(String sql, Object... arguments) {
        try {
            bind(sql, arguments).executeUpdate();
        } catch (SQLException e) {
            throw failure(e);
        }
    }

    /** The rows of a query whose columns are a text and a blob. */
    synchronized List<Store.Entry> query(String sql, Object... arguments) {
        try (ResultSet rows = bind(sql, arguments).executeQuery()) {
            List<Store.Entry> entries = new ArrayList<>();
            while (rows.next()) {
                byte[] value = rows.getBytes(2);
                entries.add(new Store.Entry(rows.getString(1), value == null ? Store.NOTHING : value));
            }
            return entries;
        } catch (SQLException e) {
            throw failure(e);
        }
    }

    synchronized long number(String sql, Object... arguments) {
        try (ResultSet rows = bind(sql, arguments).executeQuery()) {
            return rows.next() ? rows.getLong(1) : 0;
        } catch (SQLException e) {
            throw failure(e);
        }
    }

    private PreparedStatement bind(String sql, Object[] arguments) throws SQLException {
        PreparedStatement statement = prepared.get(sql);
        if (statement == null) {
            statement = connection.prepareStatement(sql);
            prepared.put(sql, statement);
        }
        for (int i = 0; i < arguments.length; i++) {
            statement.setObject(i + 1, arguments[i]);
        }
        return statement;
    }

    private SkepException failure(SQLException cause) {
        // The driver closes a statement that failed. The others are freed with the connection.
        prepared.clear();
        return new SkepException(ErrorCode.IO, "cannot use the catalog " + file + ": " + cause.getMessage(), cause);
    }

    @Override
    public synchronized void close() {
        try {
            connection.close();
        } catch (SQLException e) {
            throw failure(e);
        }
    }
}
