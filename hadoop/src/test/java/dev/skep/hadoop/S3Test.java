package dev.skep.hadoop;

import static java.util.Map.entry;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.skep.storage.Locations;
import java.io.IOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import software.amazon.awssdk.auth.credentials.AwsBasicCredentials;
import software.amazon.awssdk.auth.credentials.StaticCredentialsProvider;
import software.amazon.awssdk.http.apache.ApacheHttpClient;
import software.amazon.awssdk.regions.Region;
import software.amazon.awssdk.services.s3.S3Client;

/** S3Proxy, which keeps its objects in memory. */
class S3Test extends StoreContract {
    private static final String SECRET = "not-a-real-secret";
    private static Program server;
    private static Relay relay;

    @BeforeAll
    static void start(@TempDir Path folder) throws IOException, InterruptedException {
        int port = Program.freePort();
        Path properties = Files.writeString(folder.resolve("s3proxy.conf"), """
                s3proxy.endpoint=http://127.0.0.1:%d
                s3proxy.authorization=aws-v2-or-v4
                s3proxy.identity=skep
                s3proxy.credential=%s
                jclouds.provider=transient
                jclouds.identity=unused
                jclouds.credential=unused
                """.formatted(port, SECRET));
        ProcessBuilder command = new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-Xmx1g",
                "-jar",
                Path.of("target/s3proxy.jar").toAbsolutePath().toString(),
                "--properties",
                properties.toString());
        server = Program.start(command, port, folder);
        relay = new Relay(port);
        try (S3Client s3 = S3Client.builder()
                .endpointOverride(URI.create("http://127.0.0.1:" + port))
                .region(Region.US_EAST_1)
                .credentialsProvider(StaticCredentialsProvider.create(AwsBasicCredentials.create("skep", SECRET)))
                .httpClientBuilder(ApacheHttpClient.builder())
                .forcePathStyle(true)
                .build()) {
            s3.createBucket(request -> request.bucket("bucket"));
        }
    }

    @AfterAll
    static void stop() throws IOException {
        relay.close();
        server.close();
    }

    @Override
    String root() {
        return "s3a://bucket";
    }

    @Override
    Map<String, String> settings() {
        return Map.ofEntries(
                entry("fs.s3a.endpoint", "http://127.0.0.1:" + relay.port()),
                entry("fs.s3a.endpoint.region", "us-east-1"),
                entry("fs.s3a.path.style.access", "true"),
                entry("fs.s3a.aws.credentials.provider", "org.apache.hadoop.fs.s3a.SimpleAWSCredentialsProvider"),
                entry("fs.s3a.access.key", "skep"),
                entry("fs.s3a.secret.key", SECRET),
                entry("fs.s3a.paging.maximum", "5"),
                entry("fs.s3a.retry.limit", "1"),
                entry("fs.s3a.retry.interval", "10ms"));
    }

    @Override
    Relay relay() {
        return relay;
    }

    @Test
    void theSchemeS3IsTheSameStore() throws SQLException {
        sql.run(
                "CREATE TABLE t AS SELECT 7 n",
                "CREATE EXTERNAL TABLE u (n INT) LOCATION '" + base.replace("s3a:", "s3:") + "/far/t'",
                "INSERT INTO u VALUES (8)");
        assertThat(sql.run("SELECT * FROM t ORDER BY n")).containsExactly("7", "8");
    }

    @Test
    void aFileThatIsReplacedByOneOfItsSizeIsReadAgain() throws IOException, SQLException {
        sql.run("CREATE EXTERNAL TABLE t (n INT)");
        for (int n = 1; n <= 3; n++) {
            Files.writeString(Locations.path(base + "/far/t/file"), n + "\n");
            assertThat(sql.run("SELECT max(n) FROM t")).containsExactly(String.valueOf(n));
            sql.run("ANALYZE TABLE t COMPUTE STATISTICS FOR COLUMNS");
        }
    }

    @Test
    void aLargeFileIsUploadedAndCopiedInParts() throws SQLException {
        sql.run(
                "SET fs.s3a.multipart.size=5M",
                "SET fs.s3a.multipart.threshold=5M",
                "CREATE TABLE t AS SELECT repeat('x', 12000) s FROM (SELECT explode(split(space(999), ' '))) r");
        assertThat(sql.run("SELECT sum(length(s)) FROM t")).containsExactly("12000000");
    }

    @Test
    void aWrongKeyIsRefusedAndNoKeyIsShownOrStored() throws IOException, SQLException {
        sql.run("CREATE TABLE t AS SELECT 7 n", "SET fs.s3a.secret.key=wrong-" + SECRET);
        assertThatThrownBy(() -> sql.run("SELECT * FROM t"))
                .hasMessageContaining("403")
                .hasMessageContaining("/far/t: The request signature")
                .hasMessageNotContaining(SECRET);
        assertThat(sql.run("SET")).noneMatch(row -> row.contains(SECRET));
        try (Stream<Path> files = Files.walk(folder.resolve("warehouse"))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                assertThat(Files.readString(file, StandardCharsets.ISO_8859_1)).doesNotContain(SECRET);
            }
        }
    }
}
