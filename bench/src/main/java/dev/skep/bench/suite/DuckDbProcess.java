package dev.skep.bench.suite;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;

/** The least program that answers {@code SELECT 1} through DuckDB's JDBC driver. */
public final class DuckDbProcess {
    private DuckDbProcess() {}

    public static void main(String[] args) throws SQLException {
        try (Connection connection = DriverManager.getConnection("jdbc:duckdb:");
                Statement statement = connection.createStatement();
                ResultSet rows = statement.executeQuery("SELECT 1")) {
            while (rows.next()) {
                System.out.println(rows.getString(1));
            }
        }
    }
}
