package dev.skep.function;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** Runs the example of every function. */
class FunctionExamplesTest {
    private Connection connection;

    @BeforeEach
    void connect(@TempDir Path warehouse) throws SQLException {
        connection = DriverManager.getConnection("jdbc:skep:" + warehouse);
    }

    @AfterEach
    void disconnect() throws SQLException {
        connection.close();
    }

    @TestFactory
    Stream<DynamicTest> anExampleGivesWhatItsDescriptionSays() {
        return Functions.descriptions().stream()
                .map(function -> dynamicTest(function.name(), () -> {
                    String rows = run(function.query());
                    if (function.gives().isEmpty()) {
                        assertThat(rows).as(function.query()).isNotEmpty();
                    } else {
                        assertThat(rows).as(function.query()).isEqualTo(function.gives());
                    }
                }));
    }

    private String run(String query) throws SQLException {
        StringJoiner rows = new StringJoiner("\n");
        try (Statement statement = connection.createStatement();
                ResultSet result = statement.executeQuery(query)) {
            while (result.next()) {
                StringJoiner row = new StringJoiner("\t");
                for (int column = 1; column <= result.getMetaData().getColumnCount(); column++) {
                    String value = result.getString(column);
                    row.add(value == null ? "NULL" : value);
                }
                rows.add(row.toString());
            }
        }
        return rows.toString();
    }
}
