package dev.skep.jdbc;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Gives each test a connection to a warehouse that does not exist yet. */
abstract class Connected {
    Path warehouse;
    Connection connection;
    Statement statement;

    @BeforeEach
    void connect(@TempDir Path folder) throws SQLException {
        warehouse = folder.resolve("warehouse");
        connection = DriverManager.getConnection("jdbc:skep:" + warehouse);
        statement = connection.createStatement();
    }

    @AfterEach
    void disconnect() throws SQLException {
        connection.close();
    }

    ResultSet firstRow(String sql) throws SQLException {
        ResultSet rows = statement.executeQuery(sql);
        assertThat(rows.next()).isTrue();
        return rows;
    }

    /** For each row, the columns with these labels. Blanks separate both the labels and the values. */
    static List<String> lines(ResultSet rows, String labels) throws SQLException {
        List<String> lines = new ArrayList<>();
        while (rows.next()) {
            StringJoiner line = new StringJoiner(" ");
            for (String label : labels.split(" ")) {
                line.add(rows.getString(label));
            }
            lines.add(line.toString());
        }
        return lines;
    }
}
