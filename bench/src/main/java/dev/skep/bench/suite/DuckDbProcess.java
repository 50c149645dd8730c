package dev.skep.bench.suite;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;

/** The least program that answers a query of one column, {@code SELECT 1} by default, through DuckDB's JDBC driver. */
public final class DuckDbProcess {
    private DuckDbProcess() {}

    public static void main(String[] args) throws SQLException {
        try (Connection connection = DriverManager.getConnection("jdbc:duckdb:");
                Statement statement = connection.createStatement();
                ResultSet rows = statement.executeQuery(args.length == 0 ? "SELECT 1" : args[0])) {
            while (rows.next()) {
                System.out.println(rows.getString(1));
            }
        }
    }
}
