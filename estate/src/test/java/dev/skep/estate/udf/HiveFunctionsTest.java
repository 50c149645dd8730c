package dev.skep.estate.udf;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skep.estate.Client;
import dev.skep.estate.ExampleJar;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;
import org.junit.jupiter.params.provider.ValueSource;

class HiveFunctionsTest {
    @TempDir
    static Path built;

    private static Path jar;

    @TempDir
    Path warehouse;

    @AutoClose
    private Client skep;

    @BeforeAll
    static void buildJar() throws IOException {
        jar = ExampleJar.build(Client.SCRIPTS, built);
    }

    @BeforeEach
    void connect() throws SQLException {
        skep = new Client(warehouse);
        skep.run("SET hivevar:jar=" + jar);
    }

    private void create(String... classes) throws SQLException {
        for (String name : classes) {
            skep.run("CREATE TEMPORARY FUNCTION " + name + " AS 'com.example." + name + "' USING JAR '${jar}'");
        }
    }

    @ParameterizedTest
    @FieldSource("dev.skep.estate.Client#WAYS_TO_RUN")
    void allFourKindsGiveHivesAnswers(String setting) throws Exception {
        skep.run("SET " + setting);
        skep.check("functions");
    }

    @ParameterizedTest
    @ValueSource(strings = {"skep.stage.tasks=0", "skep.stage.tasks=3"})
    void aggregatesMergeAcrossThreadsAndTasks(String setting) throws SQLException {
        create("Tally", "Longest");
        skep.run(
                "SET " + setting
                        + "; CREATE TABLE t AS SELECT pos AS n FROM (SELECT posexplode(split(space(59999), ' '))) s; INSERT INTO t SELECT * FROM t");

        assertThat(skep.run("SELECT tally(n % 3), longest(string(n)) FROM t"))
                .containsExactly("{\"0\":40000,\"1\":40000,\"2\":40000}\t10000 of 120000");
        assertThat(skep.run("SELECT count(*), min(c), max(c) FROM (SELECT tally('x')['x'] AS c FROM t GROUP BY n) s"))
                .containsExactly("60000\t2\t2");
    }

    @Test
    void anAggregateGivesItsOwnValueForNoRowsInASubquery() throws SQLException {
        create("Tally");
        skep.run("CREATE TABLE t AS SELECT explode(array(1, 2)) AS n");

        assertThat(skep.run("SELECT n, (SELECT tally(n) FROM t b WHERE b.n = a.n + 1) FROM t a ORDER BY n"))
                .containsExactly("1\t{\"2\":1}", "2\t{}");
    }

    @Test
    void aFunctionWithHiddenStateSeesEachRowOnce() throws SQLException {
        create("Counter");
        skep.run("""
    CREATE TABLE t STORED AS PARQUET AS SELECT pos AS n, 'k' AS k, sha2(string(pos), 512) AS a, md5(string(pos)) AS b
    FROM (SELECT posexplode(split(space(59999), ' '))) s""");

        assertThat(skep.run("SELECT max(l) FROM (SELECT lag(counter(k)) OVER (ORDER BY n) AS l FROM t) s"))
                .containsExactly("59999");
        assertThat(skep.run("SELECT counter(k) AS c, a = sha2('59999', 512), n, b FROM t ORDER BY c DESC LIMIT 1")
                        .getFirst())
                .startsWith("60000\ttrue\t59999");
        assertThat(skep.run("SELECT n, a, b FROM t WHERE counter(k) <= 10 ORDER BY n DESC LIMIT 1"))
                .singleElement()
                .asString()
                .startsWith("9\t");
    }

    @Test
    void aFunctionThatHidesABuiltInOneIsNotOptimizedAsIt() throws SQLException {
        skep.run(
                "CREATE TABLE t AS SELECT explode(array('b', 'aa')) AS s; CREATE TEMPORARY FUNCTION max AS 'com.example.Longest' USING JAR '${jar}'");

        assertThat(skep.run("SELECT max(s) FROM t")).containsExactly("aa of 2");
    }

    @Test
    void aPermanentFunctionOutlivesItsSessionAndKeepsItsDatabase() throws SQLException {
        skep.run(
                "CREATE DATABASE d; USE d; CREATE FUNCTION tag AS 'com.example.Tag' USING JAR '${jar}'; CREATE VIEW v AS SELECT tag('x')");

        try (Client later = new Client(warehouse)) {
            assertThat(later.run("SELECT d.tag(1L); SELECT * FROM d.v")).containsExactly("long 1", "text x");
            assertThat(later.run("DESCRIBE FUNCTION EXTENDED d.tag"))
                    .endsWith("Function type:PERSISTENT", "Resource:" + jar);
            later.refuses("SELECT tag(1)", "there is no function 'tag'");
            later.refuses("CREATE FUNCTION d.tag AS 'com.example.Tag' USING JAR '" + jar + "'", "already exists");
            later.refuses("DROP VIEW d.v; DROP DATABASE d", "still holds the function 'tag'");
            later.refuses(
                    "DROP DATABASE d CASCADE; CREATE DATABASE d; SELECT d.tag(1)", "there is no function 'd.tag'");
        }
    }

    @Test
    void failuresNameTheFunctionTheCauseAndTheLine() throws SQLException {
        create("Reciprocal", "Echo", "Words", "Tag");

        skep.refuses(
                "SELECT reciprocal(col) FROM (SELECT explode(array(1, 0))) t",
                "reciprocal(int)",
                "/ by zero",
                "Reciprocal.java:");
        skep.refuses("SELECT echo(1, 2)", "echo takes one argument");
        skep.refuses("SELECT words(1)", "words takes a string");
        skep.refuses("SELECT tag(map(1, 2))", "No matching method", "map<int,int>");
    }

    @Test
    void aMissingOrWrongClassIsRefusedWhenItIsNamed() throws Exception {
        Path broken = Files.writeString(warehouse.resolve("broken.jar"), "text");

        skep.refuses(
                "ADD JAR /no/such.jar; CREATE TEMPORARY FUNCTION f AS 'com.example.Tag'",
                "com.example.Tag is in no jar");
        skep.refuses(
                "CREATE TEMPORARY FUNCTION f AS 'com.example.Tag' USING JAR '/no/such.jar'",
                "/no/such.jar",
                "no such file");
        skep.refuses("CREATE TEMPORARY FUNCTION f AS 'com.example.Tag' USING JAR '" + broken + "'", "is not a jar");
        skep.refuses("CREATE TEMPORARY FUNCTION f AS 'java.lang.String'", "is none of UDF");
        skep.refuses("CREATE TEMPORARY FUNCTION default.f AS 'com.example.Tag'", "belongs to no database");
        skep.refuses("CREATE FUNCTION nowhere.f AS 'com.example.Tag'", "database 'nowhere' does not exist");
    }

    @Test
    void jarsAreListedAndDeleted() throws SQLException {
        assertThat(skep.run("ADD JAR ${jar}; LIST JARS")).containsExactly(jar.toString());
        assertThat(skep.run("DELETE JAR ${jar}; LIST JARS")).isEmpty();
    }
}
