package dev.skep.session;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.skep.error.ErrorCode;
import dev.skep.function.user.Jar;
import dev.skep.storage.Confinement;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.channels.ServerSocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A remote user's session, beside the operator's on the same warehouse. In statements, @ stands for the test's folder. */
class ConfinementTest {
    private static final String SECRET = "opensesame";

    @TempDir
    Path root;

    private Session operator;
    private Session writer;
    private Session reader;

    @BeforeEach
    void makeFolders() throws IOException {
        for (String file : List.of("outside/a", "w/.skep/server/password", "inbox/keys/users")) {
            Files.createDirectories(root.resolve(file).getParent());
            Files.writeString(root.resolve(file), SECRET + "\n");
        }
        for (String folder : List.of("inbox/plain", "archive", ".skep-old")) {
            Files.writeString(Files.createDirectories(root.resolve(folder)).resolve("rows"), "x\ny\n");
        }
        Files.createSymbolicLink(root.resolve("inbox/door"), root.resolve("outside"));
        Files.createSymbolicLink(root.resolve("inbox/dangling"), root.resolve("outside/new"));
        Files.createSymbolicLink(
                Files.createDirectory(root.resolve("inbox/linked")).resolve("b"), root.resolve("outside/a"));
        operator = new Session(root.resolve("w"));
        writer = remote("ann", false);
        reader = remote("bob", true);
        run(operator, "CREATE TABLE t (s STRING); INSERT INTO t VALUES ('kept')");
    }

    private Session remote(String user, boolean readOnly) {
        Session session = new Session(root.resolve("w"));
        session.set("fs.s3a.secret.key", SECRET);
        session.set("spark.executorEnv.ANYTHING", SECRET);
        session.confine(Confinement.of(
                user,
                readOnly,
                root.resolve("w"),
                List.of(root.resolve("archive"), root.resolve(".skep-old")),
                List.of(root.resolve("inbox")),
                List.of(root.resolve("w/.skep/server"), root.resolve("inbox/keys/users"))));
        return session;
    }

    @AfterEach
    void nothingOutsideHasChanged() {
        Stream.of(operator, writer, reader).forEach(Session::close);
        assertThat(root.resolve("outside").toFile().list()).containsExactly("a");
        assertThat(root.resolve("archive").toFile().list()).containsExactly("rows");
        assertThat(root.resolve("inbox/keys/users")).hasContent(SECRET);
        assertThat(root.resolve("w/.skep/server/password")).hasContent(SECRET);
    }

    private List<String> run(Session session, String script) {
        List<String> values = new ArrayList<>();
        for (StatementText text : Script.split(script.replace("@", root.toString()))) {
            try (RunningStatement statement = session.prepare(text)) {
                statement.start();
                while (!statement.columns().isEmpty() && statement.next()) {
                    values.add(statement.text(0));
                }
            }
        }
        return values;
    }

    private void assertRefused(Session session, String script) {
        assertThatThrownBy(() -> run(session, script), script).isInstanceOfSatisfying(Failure.class, failure -> {
            assertThat(failure.code()).as(script + ": " + failure.getMessage()).isEqualTo(ErrorCode.ACCESS_DENIED);
            assertThat(failure.getMessage()).doesNotContain(SECRET);
        });
    }

    @Test
    void noCodeRuns() {
        run(operator, "CREATE VIEW v AS SELECT reflect('java.lang.Math', 'abs', -1) r");
        Stream.of(
                        "SELECT TRANSFORM(s) USING 'cat' FROM t",
                        "FROM t MAP s USING 'cat' AS m",
                        "SELECT reflect('java.lang.Math', 'abs', 1)",
                        "SELECT java_method('java.lang.Math', 'abs', 1)",
                        "SELECT reflect2(s, 'length') FROM t",
                        "SELECT in_file(s, '@/outside/a') FROM t",
                        "SELECT * FROM v",
                        "CREATE TEMPORARY MACRO m() reflect('java.lang.Math', 'abs', 1); SELECT m()",
                        "ADD FILE @/outside/a",
                        "ADD JAR @/outside/a",
                        "CREATE TEMPORARY FUNCTION f AS 'org.apache.hadoop.hive.ql.udf.UDFSign'",
                        "CREATE FUNCTION f AS 'F' USING JAR '@/inbox/f.jar'",
                        "DROP FUNCTION f",
                        "CREATE TEMPORARY MACRO reflect(a STRING, b STRING) concat(a, b)",
                        "CREATE VIEW w AS SELECT reflect('java.lang.Math', 'random')",
                        "ALTER TABLE t ADD CONSTRAINT c CHECK (reflect('java.lang.Math', 'random') > 0) ENABLE",
                        "dfs -cat @/outside/a",
                        "dfs -ls @/w",
                        "EXPLAIN ANALYZE SELECT TRANSFORM(s) USING 'cat' FROM t")
                .forEach(script -> assertRefused(writer, script));
        assertThat(run(operator, "SELECT * FROM v")).containsExactly("1");
    }

    @Test
    void noStatementNamesAPathOutside() {
        run(writer, "CREATE EXTERNAL TABLE p (s STRING) PARTITIONED BY (k INT); CREATE DATABASE d");
        for (String path : List.of(
                "@/outside",
                "file://@/outside/a",
                "@/outside/missing",
                "@/inbox/../outside",
                "@/inbox/door",
                "@/inbox/door/new",
                "@/inbox/dangling",
                "@/inbox/keys/users",
                "@/inbox-next-door",
                "@/w/.skep",
                "@/w/.skep/server/password",
                "@/w/t/../.skep/catalog.db")) {
            Stream.of(
                            "SELECT * FROM '%s'",
                            "DESCRIBE '%s'",
                            "LOAD DATA LOCAL INPATH '%s' INTO TABLE t",
                            "LOAD DATA INPATH '%s' INTO TABLE t",
                            "CREATE EXTERNAL TABLE e (s STRING) LOCATION '%s'",
                            "CREATE TEMPORARY TABLE e (s STRING) LOCATION '%s'",
                            "CREATE TABLE e LIKE FILE PARQUET '%s'",
                            "CREATE TABLE e STORED AS AVRO TBLPROPERTIES ('avro.schema.url'='%s')",
                            "CREATE DATABASE e LOCATION '%s'",
                            "ALTER DATABASE d SET LOCATION '%s'",
                            "ALTER TABLE t SET LOCATION '%s'",
                            "ALTER TABLE p ADD PARTITION (k=1) LOCATION '%s'",
                            "INSERT OVERWRITE LOCAL DIRECTORY '%s' SELECT 1")
                    .forEach(statement -> assertRefused(writer, statement.formatted(path)));
        }
        assertRefused(writer, "ALTER TABLE p ADD PARTITION (k=1) LOCATION '../../outside'");
        assertThat(run(writer, "SELECT * FROM t")).containsExactly("kept");
    }

    @Test
    void noOtherHostIsCalled() throws IOException {
        try (ServerSocketChannel store = ServerSocketChannel.open()) {
            store.bind(new InetSocketAddress(InetAddress.ofLiteral("127.0.0.1"), 0))
                    .configureBlocking(false);
            String place = "://127.0.0.1:" + store.socket().getLocalPort() + "/data'";
            assertRefused(writer, "SELECT * FROM 'hdfs" + place);
            assertRefused(writer, "CREATE EXTERNAL TABLE e (s STRING) LOCATION 'webhdfs" + place);
            assertThat(store.accept()).isNull();
        }
    }

    @Test
    void linksAndSecretsInsideAnAllowedFolderAreNotRead() {
        Stream.of(
                        "SELECT * FROM '@/inbox/linked'",
                        "SELECT * FROM '@/inbox/keys'",
                        "LOAD DATA LOCAL INPATH '@/inbox/do*/*' INTO TABLE t",
                        "LOAD DATA LOCAL INPATH '@/inbox/linked/*' INTO TABLE t",
                        "LOAD DATA INPATH '@/inbox/keys/u*' INTO TABLE t",
                        "CREATE EXTERNAL TABLE e (s STRING) LOCATION '@/inbox/linked'; SELECT * FROM e",
                        "INSERT OVERWRITE DIRECTORY '@/inbox/keys' SELECT 1")
                .forEach(script -> assertRefused(writer, script));
    }

    @Test
    void theOperatorsTablesOutsideAreOutOfReachToo() {
        run(operator, """
                CREATE TABLE far (s STRING) LOCATION '@/outside';
                CREATE TABLE a (s STRING) STORED AS AVRO; INSERT INTO a VALUES ('x')""");
        Stream.of(
                        "SELECT * FROM far",
                        "INSERT INTO far VALUES ('x')",
                        "EXPLAIN SELECT * FROM far",
                        "DESCRIBE FORMATTED far s",
                        "TRUNCATE TABLE far",
                        "DROP TABLE far PURGE",
                        "ALTER TABLE a SET SERDEPROPERTIES ('avro.schema.url'='@/outside/a'); SELECT * FROM a")
                .forEach(script -> assertRefused(writer, script));
    }

    @Test
    void aFolderForReadingIsNotChanged() {
        run(writer, "CREATE EXTERNAL TABLE e (s STRING) LOCATION '@/archive'");
        run(writer, "LOAD DATA LOCAL INPATH '@/archive/rows' INTO TABLE t");
        assertThat(run(reader, "SELECT * FROM e")).containsExactly("x", "y");
        Stream.of(
                        "INSERT INTO e VALUES ('z')",
                        "LOAD DATA INPATH '@/archive/rows' INTO TABLE t",
                        "LOAD DATA INPATH '@/.skep-old/rows' INTO TABLE t",
                        "INSERT OVERWRITE DIRECTORY '@/archive' SELECT 1",
                        "CREATE TABLE n (s STRING) LOCATION '@/archive/n'",
                        "ALTER TABLE e SET TBLPROPERTIES ('external.table.purge'='true'); DROP TABLE e")
                .forEach(script -> assertRefused(writer, script));
    }

    @Test
    void theWarehouseAndAllowedFoldersWorkAsUsual() {
        assertThat(run(writer, """
                        LOAD DATA INPATH '@/inbox/plain/r*' OVERWRITE INTO TABLE t;
                        CREATE TEMPORARY TABLE copy AS SELECT * FROM t;
                        INSERT OVERWRITE DIRECTORY '@/inbox/out' SELECT * FROM copy;
                        CREATE EXTERNAL TABLE e (s STRING) LOCATION '@/inbox/out';
                        DROP TABLE t; UNDO TABLE t;
                        ALTER TABLE t RENAME TO u; DELETE FROM u WHERE s = 'x';
                        SELECT * FROM e; SELECT * FROM u;
                        SELECT count(*) FROM information_schema.tables WHERE table_name = 'u';
                        SELECT current_user(); SELECT '${system:user.name}'""")).containsExactly("x", "y", "y", "1", "ann", "ann");
    }

    @Test
    void aReadOnlyUserChangesNothing() {
        Stream.of(
                        "INSERT INTO t VALUES ('x')",
                        "WITH q AS (SELECT 'x') INSERT OVERWRITE TABLE t SELECT * FROM q",
                        "EXPLAIN ANALYZE INSERT INTO t VALUES ('x')",
                        "INSERT OVERWRITE DIRECTORY '@/inbox/out' SELECT 1",
                        "DELETE FROM t",
                        "DROP TABLE t",
                        "CREATE VIEW v AS SELECT 1",
                        "ALTER TABLE t SET TBLPROPERTIES ('a'='b')",
                        "ANALYZE TABLE t COMPUTE STATISTICS",
                        "CREATE TABLE n AS SELECT 1",
                        "CREATE MATERIALIZED VIEW m AS SELECT * FROM t",
                        "ALTER MATERIALIZED VIEW m REBUILD",
                        "TRUNCATE TABLE t",
                        "MSCK REPAIR TABLE t",
                        "DROP DATABASE d",
                        "UNDO TABLE t")
                .forEach(script -> assertRefused(reader, script));
        assertThat(run(reader, "USE default; SET hive.cbo.enable=false; SHOW TABLES; SELECT * FROM t"))
                .containsExactly("t", "kept");
    }

    @Test
    void preparedStatementsAreJudgedByWhatTheyDo() {
        assertThat(run(reader, "PREPARE q FROM SELECT s FROM t WHERE s = ?; EXECUTE q USING 'kept'"))
                .containsExactly("kept");
        assertRefused(reader, "PREPARE w FROM INSERT INTO t VALUES (?); EXECUTE w USING 'x'");
    }

    @Test
    void settingsThatReachTheMachineAreTheOperators() {
        for (String key : List.of(
                "skep.spill.dir",
                "skep.path.map",
                "skep.threads",
                "skep.stage.tasks",
                "skep.write.open.files",
                "skep.metastore.writable",
                "skep.trash.max.hours",
                "fs.defaultFS",
                "fs.default.name",
                "fs.s3a.endpoint",
                "spark.master",
                "hive.metastore.uris")) {
            assertRefused(writer, "SET " + key + "=1");
            assertRefused(writer, "SET hiveconf:" + key + "=1");
            assertRefused(writer, "RESET -d " + key);
            assertThatThrownBy(() -> writer.set(key, "1")).hasMessageContaining("cannot change");
            assertThatThrownBy(() -> writer.prepare(new StatementText("SELECT 1"), Map.of(key, "1"))
                            .start())
                    .hasMessageContaining("cannot change");
        }
        assertThat(run(writer, "SET tez.queue.name=etl; SET orc.compress=ZSTD; RESET; SET hivevar:a=1; SET a"))
                .containsExactly("a=1");
    }

    @Test
    void aScriptThatTunesAClusterGoesOnWithoutItsSettings() {
        for (String key : List.of("spark.executor.extraJavaOptions", "dfs.replication")) {
            RunningStatement set = writer.prepare(new StatementText("SET " + key + "=2"));
            set.start();
            assertThat(set.takeWarnings()).singleElement().asString().contains("stays as it was");
            assertThat(writer.settings().values()).doesNotContainKey(key);
        }
    }

    @Test
    void theEnvironmentAndSecretsDoNotShow() {
        Stream.of(
                        "SET env:PATH",
                        "SET system:user.home",
                        "SELECT '${env:PATH}'",
                        "SET hivevar:e=env; SELECT '${${e}:PATH}'",
                        "SELECT '${hiveconf:fs.s3a.secret.key}'",
                        "SELECT '${hiveconf:spark.executorEnv.ANYTHING}'")
                .forEach(script -> assertRefused(writer, script));
        assertThat(run(writer, "SET; SET -v; SET fs.s3a.secret.key; SET hiveconf:spark.executorEnv.ANYTHING"))
                .contains("fs.s3a.secret.key=<hidden>")
                .noneMatch(line -> line.contains(SECRET));
        assertThat(run(operator, "SET fs.s3a.secret.key=" + SECRET + "; SET"))
                .containsExactly("fs.s3a.secret.key=<hidden>");
    }

    @Test
    void noJarIsLoadedThatARemoteUserCouldReplace() {
        for (Session session : List.of(reader, writer)) {
            session.onBehalf(() -> {
                assertThat(Jar.of(root.resolve("archive/rows")).size()).isEqualTo(4);
                assertThatThrownBy(() -> Jar.of(root.resolve("inbox/plain/rows")))
                        .hasMessageContaining("could put other code in its place");
            });
        }
    }

    @Test
    void xpathDoesNotShowTheProcess() {
        for (String call : List.of("system-property(\"sun.java.command\")", "concat(1, system-property\t(a))")) {
            assertThatThrownBy(() -> run(reader, "SELECT xpath_string('<a>user.home</a>', '" + call + "')"))
                    .hasMessageContaining("not supported");
        }
        assertThat(run(reader, "SELECT xpath_int('<system-property/>', 'count(system-property)')"))
                .containsExactly("1");
    }

    @Test
    void xmlDoesNotPullInFiles() {
        String document = "<!DOCTYPE a [<!ENTITY e SYSTEM \"file://@/outside/a\">]><a>[&e;]</a>";
        assertThat(run(writer, "SELECT xpath_string('" + document + "', 'a')")).containsExactly("[]");
    }
}
