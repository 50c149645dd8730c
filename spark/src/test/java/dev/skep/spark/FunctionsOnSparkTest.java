package dev.skep.spark;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skep.module.OptionalModule;
import dev.skep.sqltest.Client;
import dev.skep.sqltest.StagedCases;
import dev.skep.storage.Folders;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.spi.ToolProvider;
import java.util.stream.Collectors;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Hive's functions in tasks. The executors have neither the estate module nor the jar until the driver sends them. */
class FunctionsOnSparkTest {
    @TempDir
    static Path folder;

    @AutoClose
    private static Client local;

    @AutoClose
    private static Client cluster;

    @BeforeAll
    static void connect() throws IOException, SQLException {
        local = StagedCases.localWarehouse(folder);
        cluster = TestCluster.connect(folder.resolve("warehouse"));
        local.run("CREATE FUNCTION hive_upper AS 'org.apache.hadoop.hive.ql.udf.generic.GenericUDFUpper'");
    }

    @Test
    void aClassOfHivesOwnNeedsNoJar() throws SQLException {
        assertThat(cluster.run("SELECT max(hive_upper(s)) FROM t")).containsExactly("NAME OF 999");
    }

    @Test
    void allFourKindsOfAJarGiveTheLocalRows() throws SQLException {
        String query = """
                SELECT w, tally(echo(id) % 3)['1'], max(tag(g)), count(*)
                FROM t LATERAL VIEW words(s) x AS n, w WHERE id < 20000 GROUP BY w ORDER BY w""";
        Path jar = buildJar();
        for (Client client : List.of(local, cluster)) {
            client.run("ADD JAR " + jar);
            for (String name : List.of("Tag", "Echo", "Tally", "Words")) {
                client.run("CREATE TEMPORARY FUNCTION " + name + " AS 'com.example." + name + "'");
            }
        }
        assertThat(cluster.run(query)).hasSizeGreaterThan(1000).isEqualTo(local.run(query));
    }

    private static Path buildJar() {
        String hive = OptionalModule.ESTATE.jars().stream()
                .map(Path::toString)
                .collect(Collectors.joining(File.pathSeparator));
        String classes = folder.resolve("classes").toString();
        List<String> javac = new ArrayList<>(List.of("-proc:none", "-nowarn", "-cp", hive, "-d", classes));
        Folders.list(Path.of("../estate/src/test/hive/udf").toAbsolutePath().normalize())
                .forEach(source -> javac.add(source.location()));
        tool("javac", javac.toArray(String[]::new));
        Path jar = folder.resolve("udf.jar");
        tool("jar", "cf", jar.toString(), "-C", classes, ".");
        return jar;
    }

    private static void tool(String name, String... arguments) {
        assertThat(ToolProvider.findFirst(name).orElseThrow().run(System.out, System.out, arguments))
                .isZero();
    }
}
