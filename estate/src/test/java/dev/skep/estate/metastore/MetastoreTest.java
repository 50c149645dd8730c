package dev.skep.estate.metastore;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skep.estate.Client;
import dev.skep.estate.ExampleJar;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.hadoop.hive.metastore.api.AllocateTableWriteIdsRequest;
import org.apache.hadoop.hive.metastore.api.CommitTxnRequest;
import org.apache.hadoop.hive.metastore.api.GetTableRequest;
import org.apache.hadoop.hive.metastore.api.OpenTxnRequest;
import org.apache.hadoop.hive.metastore.api.Table;
import org.apache.hadoop.hive.metastore.api.ThriftHiveMetastore;
import org.apache.thrift.TException;
import org.apache.thrift.protocol.TBinaryProtocol;
import org.apache.thrift.transport.TSocket;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Apache's server, started on the database and the files that Hive left when it ran estate.hql and later.hql. The tests that compare
 * with Hive's answers come first, as the others change that estate.
 */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class MetastoreTest {
    private static final String WRITABLE = "SET skep.metastore.writable=true;";

    @TempDir
    static Path estate;

    private static MetastoreServer server;
    private static TSocket socket;
    /** Stands for another program that uses the metastore. */
    private static ThriftHiveMetastore.Client other;

    @TempDir
    Path warehouse;

    @AutoClose
    private Client skep;

    @BeforeAll
    static void start() throws Exception {
        try (FileSystem recording = FileSystems.newFileSystem(Client.SCRIPTS.resolve("estate.zip"))) {
            copy(recording.getPath("/"), estate);
        }
        var _ = ExampleJar.build(Client.SCRIPTS, estate);
        server = new MetastoreServer(estate);
        socket = new TSocket("127.0.0.1", server.port());
        socket.open();
        other = new ThriftHiveMetastore.Client(new TBinaryProtocol(socket));
    }

    @AfterAll
    static void stop() {
        socket.close();
        server.close();
    }

    @BeforeEach
    void connect() throws SQLException {
        skep = new Client(warehouse);
        skep.run("SET hive.metastore.uris=" + server.uri() + "; SET hivevar:jar=" + estate.resolve("udf.jar"));
    }

    private static void copy(Path from, Path to) throws IOException {
        for (Path entry : tree(from)) {
            Path target = to.resolve(from.relativize(entry).toString());
            var _ = Files.isDirectory(entry) ? Files.createDirectories(target) : Files.copy(entry, target);
        }
    }

    private static List<Path> tree(Path folder) throws IOException {
        try (Stream<Path> entries = Files.walk(folder)) {
            return entries.sorted().toList();
        }
    }

    private static Table stored(String database, String name) throws TException {
        return other.get_table_req(new GetTableRequest(database, name)).getTable();
    }

    private static void addProperties(String name, Map<String, String> properties) throws TException {
        Table table = stored("default", name);
        table.getParameters().putAll(properties);
        other.alter_table("default", name, table);
    }

    @Order(1)
    @ParameterizedTest
    @FieldSource("dev.skep.estate.Client#WAYS_TO_RUN")
    void hivesTablesGiveHivesAnswers(String setting) throws Exception {
        skep.run("SET " + setting);
        skep.check("reads");
    }

    @Order(2)
    @Test
    void hivesColumnStatisticsAreShown() throws SQLException {
        assertThat(skep.run("DESCRIBE FORMATTED sales.numbers n")).anyMatch(row -> row.matches("max\\s+24999\\s*"));
        assertThat(skep.run("DESCRIBE FORMATTED sales.mixed PARTITION (p = 2) id"))
                .anyMatch(row -> row.matches("max\\s+2\\s*"));
    }

    /** The server fails to merge those of a column that some partitions lack. */
    @Order(2)
    @Test
    void statisticsThatTheServerCannotMergeAreLeftOut() throws SQLException {
        assertThat(skep.run("DESCRIBE FORMATTED sales.mixed id")).anyMatch(row -> row.matches("max\\s*"));
    }

    @Order(3)
    @ParameterizedTest
    @ValueSource(
            strings = {
                "INSERT INTO numbers VALUES (1)",
                "INSERT OVERWRITE TABLE numbers VALUES (1)",
                "DELETE FROM numbers",
                "TRUNCATE TABLE numbers",
                "LOAD DATA LOCAL INPATH 'pom.xml' INTO TABLE mixed PARTITION (p = 1)",
                "ALTER TABLE numbers RENAME TO figures",
                "ALTER TABLE mixed ADD PARTITION (p = 9)",
                "ALTER TABLE mixed DROP PARTITION (p = 1)",
                "DROP TABLE numbers",
                "CREATE TABLE copied AS SELECT 1 AS n",
                "CREATE VIEW seen AS SELECT 1 AS n",
                "CREATE DATABASE fresh",
                "DROP DATABASE sales CASCADE",
                "DROP FUNCTION tag"
            })
    void nothingIsWrittenUnlessTheSettingAllowsIt(String statement) throws IOException {
        List<Path> before = tree(estate.resolve("external"));

        skep.refuses("USE sales; " + statement, "read-only", "skep.metastore.writable");

        assertThat(tree(estate.resolve("external"))).isEqualTo(before);
    }

    @Order(4)
    @Test
    void whatSkepWritesIsInTheMetastoreAsHiveReadIt() throws Exception {
        skep.run(Files.readString(Client.SCRIPTS.resolve("writes.hql")));

        skep.check("rereads");
        assertThat(other.get_partition("sales", "orders", List.of("west", "2025-01-01"))
                        .getSd()
                        .getLocation())
                .isEqualTo("file:" + estate.resolve("external/sales.db/orders/region=west/day=2025-01-01"));
        assertThat(stored("sales", "numbers").getParameters()).doesNotContainKey("COLUMN_STATS_ACCURATE");
        skep.refuses("SET skep.metastore.writable=false; ALTER TABLE sales.numbers CONCATENATE", "read-only");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "INSERT INTO emptied VALUES (1)",
                "DELETE FROM accounts",
                "TRUNCATE TABLE appended",
                "DROP TABLE accounts",
                "DROP DATABASE sales CASCADE",
                "CREATE TABLE fresh (n INT) STORED AS ORC TBLPROPERTIES ('transactional' = 'true')",
                "ALTER TABLE numbers SET TBLPROPERTIES ('EXTERNAL' = 'FALSE', 'transactional' = 'true')"
            })
    void transactionalTablesAreNeverWritten(String statement) throws IOException {
        List<Path> before = tree(estate.resolve("managed"));

        skep.refuses(WRITABLE + "USE sales; " + statement, "of a metastore", "not supported");

        assertThat(tree(estate.resolve("managed"))).isEqualTo(before);
    }

    @Test
    void aWriteCountsFromTheMomentItCommits() throws Exception {
        long transaction = other.open_txns(new OpenTxnRequest(1, "test", "localhost"))
                .getTxn_ids()
                .getFirst();
        var request = new AllocateTableWriteIdsRequest("sales", "appended");
        request.setTxnIds(List.of(transaction));
        long write = other.allocate_table_write_ids(request)
                .getTxnToWriteIds()
                .getFirst()
                .getWriteId();
        Path table = estate.resolve("managed/sales.db/appended");
        copy(table.resolve("delta_0000001_0000001_0000"), table.resolve("delta_%1$07d_%1$07d_0000".formatted(write)));
        String query = "SELECT count(*), min(id) FROM sales.appended";

        assertThat(skep.run(query)).containsExactly("3\t2");
        other.commit_txn(new CommitTxnRequest(transaction));
        assertThat(skep.run(query)).containsExactly("4\t1");
    }

    @Test
    void statisticsGuideThePlanButNeverAnswer() throws Exception {
        skep.run(WRITABLE + "CREATE EXTERNAL TABLE counted (n INT)");
        Files.writeString(estate.resolve("external/counted/rows"), "1\n2\n");
        addProperties(
                "counted",
                Map.of(
                        "numRows", "123",
                        "COLUMN_STATS_ACCURATE", "{\"BASIC_STATS\":\"true\"}",
                        "DO_NOT_UPDATE_STATS", "true"));

        assertThat(skep.run("EXPLAIN SELECT n FROM counted")).anyMatch(row -> row.contains("123"));
        assertThat(skep.run("SELECT count(*) FROM counted")).containsExactly("2");
    }

    @Test
    void filesAreTakenBackWhenTheMetastoreRefuses() throws SQLException {
        skep.refuses(
                WRITABLE + "CREATE TABLE refused TBLPROPERTIES ('" + "k".repeat(300) + "' = 'v') AS SELECT 1 AS n",
                "cannot create table 'default.refused': the metastore says");

        assertThat(estate.resolve("external/refused")).doesNotExist();
        assertThat(skep.run("SHOW TABLES LIKE 'refused'")).isEmpty();
    }

    @Test
    void noFileTakesTheNameOfOneWhoseChecksumHadoopLeft() throws Exception {
        skep.run(WRITABLE + "CREATE TABLE summed (n INT)");
        Path folder = estate.resolve("external/summed");
        Files.writeString(folder.resolve(".000000_0.crc"), "of other rows");

        assertThat(skep.run("INSERT OVERWRITE TABLE summed VALUES (1); SELECT n FROM summed"))
                .containsExactly("1");
        assertThat(folder.resolve("000000_0")).doesNotExist();
    }

    @Test
    void aTableWhoseFilesAreNotItsRowsIsListedButRefused() throws Exception {
        skep.run(WRITABLE + "CREATE EXTERNAL TABLE frozen (n INT) STORED AS PARQUET");
        addProperties("frozen", Map.of("table_type", "ICEBERG"));

        assertThat(skep.run("SHOW TABLES LIKE 'frozen'")).containsExactly("frozen");
        skep.refuses("SELECT count(*) FROM frozen", "ICEBERG", "not supported");
    }

    @Test
    void aTemporaryTableCarriesRowsFromTheMetastoreToTheWarehouse() throws SQLException {
        assertThat(skep.run("""
                CREATE TEMPORARY TABLE carried STORED AS ORC AS SELECT * FROM sales.renamed;
                SET hive.metastore.uris=;
                CREATE TABLE renamed STORED AS ORC AS SELECT * FROM carried;
                SELECT * FROM renamed ORDER BY b""")).containsExactly("1\tx", "2\ty");
    }

    @Test
    void aTransactionalFolderIsRefusedWithoutItsMetastore() {
        skep.refuses(
                "SET hive.metastore.uris=; CREATE EXTERNAL TABLE t (id INT) STORED AS ORC LOCATION '"
                        + estate.resolve("managed/sales.db/emptied") + "'; SELECT * FROM t",
                "hive.metastore.uris");
    }

    @Test
    void aServerThatDoesNotAnswerIsNamed() throws Exception {
        try (ServerSocket silent = new ServerSocket(0, 5, InetAddress.getLoopbackAddress())) {
            String address = "thrift://127.0.0.1:" + silent.getLocalPort();
            skep.run("SET skep.metastore.timeout.seconds=1");

            skep.refuses("SET hive.metastore.uris=" + address + "; SHOW DATABASES", "cannot reach", address);
        }
    }

    @Test
    void anAddressMustBeOfThrift() {
        skep.refuses("SET hive.metastore.uris=127.0.0.1:" + server.port() + "; SHOW DATABASES", "thrift://HOST:PORT");
    }
}
