package dev.skep.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class MainTest extends CommandLineFixture {
    @Test
    void rowsGoToStandardOutputAndTimesToStandardError() {
        Outcome outcome = skep("-e", "SET a=1; SELECT 1, NULL, 'é'");
        assertThat(outcome.out()).isEqualTo("1\tNULL\té\n");
        assertThat(outcome.err()).matches("Time taken: \\d+\\.\\d{3} seconds, Fetched: 1 row\\(s\\)\n");
        assertThat(outcome.status()).isZero();
    }

    @Test
    void aScriptGivesTheSameRowsWithAnyLineEnds() throws IOException {
        for (String end : List.of("\n", "\r\n", "\r")) {
            String script = "\uFEFF-- title\nSELECT length('a\nb'); -- note\nSELECT '\uFFFD';\n\n".replace("\n", end);
            assertThat(skep("-S", "-f", file("ends.hql", script)).out()).isEqualTo("3\n\uFFFD\n");
        }
    }

    @Test
    void aScriptInAnotherEncodingFailsWhereThatMatters() throws IOException {
        Path script = folder.resolve("old.hql");
        Files.writeString(script, "SELECT -- Größe\n1;\nSELECT 'Köln';", ISO_8859_1);
        Outcome outcome = skep("-S", "-f", script.toString());
        assertThat(outcome.out()).isEqualTo("1\n");
        assertThat(outcome.err()).startsWith("FAILED: old.hql:3:10: the script is not UTF-8");
        Files.writeString(script, "SELECT 1;", UTF_16);
        assertThat(skep("-f", script.toString()).err()).startsWith("FAILED: old.hql:1:1: the script is not UTF-8");
    }

    @Test
    void aTerminalGetsATable() {
        terminal = true;
        assertThat(skep("-S", "-e", "SELECT 'a\\tb' AS x, '日本' AS nation").out())
                .isEqualTo("""
                +------+--------+
                |  x   | nation |
                +------+--------+
                | a\\tb | 日本   |
                +------+--------+
                """);
    }

    @Test
    void aTableThatWouldWrapGivesWay() {
        terminal = true;
        width = 20;
        assertThat(skep("-S", "-e", "SELECT 1 AS a, 2 AS b, 3 AS c, 4 AS d").out())
                .startsWith("+---+---+---+---+\n");
        assertThat(skep("-S", "-e", "SELECT 1 AS a, NULL AS b, 3 AS c, 'wide' AS last")
                        .out())
                .isEqualTo("a     1\nb     NULL\nc     3\nlast  wide\n\n");
        assertThat(skep("-S", "-e", "SELECT explode(array('short', repeat('x', 20))) AS line")
                        .out())
                .isEqualTo("""
                +------------------+
                |       line       |
                +------------------+
                | short            |
                | xxxxxxxxxxxxxxxxxxxx |
                +------------------+
                """);
        assertThat(skep("-S", "-e", "SELECT pos, val, 3, 4 FROM (SELECT posexplode(split(space(2499), ' '))) n")
                        .out()
                        .lines())
                .hasSize(2500 * 5);
    }

    @Test
    void anErrorShowsItsPlaceAndStopsTheScript() throws IOException {
        String script = file(
                "report.hql",
                "CREATE TABLE india (district STRING);\n\nSELECT 1; SELECT\n\tdistrct FROM india;\nSELECT 2;");
        Outcome outcome = skep("-S", "-f", script);
        assertThat(outcome.status()).isOne();
        assertThat(outcome.out()).isEqualTo("1\n");
        assertThat(outcome.err()).startsWith("FAILED: report.hql:4:2: ").endsWith("""
                Did you mean 'district'?
                    4 |  distrct FROM india
                      |  ^^^^^^^
                """);
    }

    @Test
    void forceGoesOnAndStillFails() {
        Outcome outcome = skep("--force", "-e", "SELECT nothing; SELECT 2");
        assertThat(outcome.out()).isEqualTo("2\n");
        assertThat(outcome.status()).isOne();
    }

    @Test
    void hivesSettingForGoingOnActs() {
        assertThat(skep("-e", "SET hive.cli.errors.ignore=true; SELECT nothing; SELECT 2")
                        .out())
                .isEqualTo("2\n");
    }

    @Test
    void anErrorInALongLineShowsOnlyItsSurroundings() {
        List<String> lines = skep("-e", "SELECT " + "1, ".repeat(500) + "nothing" + ", 2".repeat(500))
                .err()
                .lines()
                .toList();
        assertThat(lines.get(0)).startsWith("FAILED: 1:1508: ");
        assertThat(lines.get(1)).hasSizeLessThan(120);
        assertThat(lines.get(2).indexOf("^^^^^^^")).isEqualTo(lines.get(1).indexOf("nothing"));
    }

    @Test
    void optionsSetUpTheSession() throws IOException {
        skep("-e", "CREATE DATABASE shop");
        input = "SELECT '${a}${b}${c}' AS abc, current_database() AS db; quit; SELECT 2";
        assertThat(skep(
                        "-S",
                        "-d",
                        "a=1",
                        "-hivevar",
                        "b=2",
                        "-i",
                        file("init.hql", "SET hivevar:c=3"),
                        "--database",
                        "shop",
                        "-hiveconf",
                        "hive.cli.print.header=true"))
                .isEqualTo(new Outcome(0, "abc\tdb\n123\tshop\n", ""));
    }

    @Test
    void verboseEchoesStatements() {
        assertThat(skep("-S", "-v", "-e", "SELECT 1")).isEqualTo(new Outcome(0, "1\n", "SELECT 1;\n"));
    }

    @Test
    void sourceRunsAnotherScriptButNotForEver() throws IOException {
        assertThat(skep("-S", "-d", "f=" + file("a.hql", "SELECT 1"), "-e", "source ${f}; SELECT 2")
                        .out())
                .isEqualTo("1\n2\n");
        assertThat(skep("-f", file("loop.hql", "source " + folder.resolve("loop.hql")))
                        .err())
                .contains("Does it source itself?");
    }

    @Test
    void aProgramGetsVariablesAsText() {
        assertThat(skep("-d", "x=$(a) ;  b", "-e", "!echo ${x}")).isEqualTo(new Outcome(0, "$(a) ;  b\n", ""));
        assertThat(skep("-e", "!false; SELECT 1"))
                .isEqualTo(new Outcome(1, "", "FAILED: false exited with status 1\n"));
    }

    @Test
    void wrongArgumentsAreNamed() {
        assertThat(skep("--hivevar", "x").err()).contains("--hivevar needs KEY=VALUE, not 'x'");
        assertThat(skep("--database", "nope", "-e", "SELECT 1").err())
                .isEqualTo("FAILED: database 'nope' does not exist\n");
        assertThat(skep("-x").status()).isEqualTo(2);
        assertThat(skep("-f", "absent.hql").err()).startsWith("FAILED: cannot read the script absent.hql");
    }

    @Test
    void hiveKeepsTabsOnATerminalAndEchoesToStandardOutput() {
        terminal = true;
        Outcome outcome = run("hive", "-v", "-e", "SELECT 1, 'a'");
        assertThat(outcome.out()).isEqualTo("SELECT 1, 'a'\n1\ta\n");
        assertThat(outcome.err()).startsWith("OK\nTime taken: ");
    }

    @Test
    void hiveTakesTheArgumentsThatAirflowSends() throws IOException {
        String script = file("task.hql", "USE default;\nSELECT '${hiveconf:airflow.ctx.dag_id}', '${hiveconf:empty}';");
        Outcome outcome = run(
                "hive",
                "-hiveconf",
                "airflow.ctx.dag_id=a=b",
                "-hiveconf",
                "empty=",
                "-hiveconf",
                "mapreduce.job.queuename=etl",
                "-f",
                script);
        assertThat(outcome.out()).isEqualTo("a=b\t\n");
    }

    @Test
    void theJarOfABuiltInSerDeNeedNotBeThere() throws IOException {
        file("events/a.json", "{\"n\": 7}\n");
        Outcome outcome = run("hive", "-S", "-d", "d=" + folder, "-e", """
                ADD JAR ${d}/hive-hcatalog-core.jar;
                CREATE EXTERNAL TABLE events (n INT) ROW FORMAT SERDE 'org.apache.hive.hcatalog.data.JsonSerDe'
                LOCATION '${d}/events';
                SELECT n FROM events;""");
        assertThat(outcome.out()).isEqualTo("7\n");
        assertThat(outcome.err()).startsWith("WARNING: hive-hcatalog-core.jar does not exist");
    }

    @Test
    void theScriptThatTrainsTheStartUpCacheRuns() {
        Outcome outcome =
                skep("-d", "work=" + folder, "-i", "src/main/aot/training.hql", "-f", "src/main/aot/loops.hql");
        assertThat(outcome.err()).doesNotContain("FAILED");
        assertThat(outcome.status()).isZero();
    }
}
