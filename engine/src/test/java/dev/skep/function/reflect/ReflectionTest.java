package dev.skep.function.reflect;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Isolated;

@Isolated
class ReflectionTest {
    @Test
    void noSessionCanSwitchReflectionBackOn(@TempDir Path warehouse) throws SQLException {
        try (Connection connection = DriverManager.getConnection("jdbc:skep:" + warehouse);
                Statement statement = connection.createStatement()) {
            Reflection.disable();
            assertThatThrownBy(() -> statement.execute("SET skep.reflect.enabled=true"))
                    .hasMessageContaining("no setting");
            statement.execute("SET system:skep.reflect.enabled=true");
            for (String call : List.of(
                    "reflect('java.lang.Math', 'abs', 1)",
                    "java_method('java.lang.Math', 'abs', 1)",
                    "reflect2('a', 'length')")) {
                assertThatThrownBy(() -> statement.execute("SELECT " + call)).hasMessageContaining("switched off");
            }
        } finally {
            System.clearProperty("skep.reflect.enabled");
        }
    }
}
