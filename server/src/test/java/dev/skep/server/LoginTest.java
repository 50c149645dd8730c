package dev.skep.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.skep.server.HiveDriver.Transport;
import dev.skep.server.login.User;
import dev.skep.server.login.UserFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.Connection;
import java.sql.SQLException;
import org.apache.hive.service.rpc.thrift.TExecuteStatementReq;
import org.apache.hive.service.rpc.thrift.TProtocolVersion;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Passwords, users and TLS. */
@Timeout(value = 300, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class LoginTest {
    @TempDir
    Path warehouse;

    @Test
    void thePasswordIsMadeOnceAndOnlyItsOwnerReadsIt() throws IOException {
        Path file = warehouse.resolve(".skep/server/password");
        String first;
        try (SkepServer server = Servers.start(warehouse)) {
            first = server.password();
            assertThat(server.jdbcUrl()).matches("jdbc:hive2://127.0.0.1:\\d+/default;user=skep;password=[0-9a-f]{32}");
        }
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                .isEqualTo("rw-------");
        try (SkepServer server = Servers.start(warehouse)) {
            assertThat(server.password()).isEqualTo(first);
        }
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-r--r--"));
        assertThatThrownBy(() -> Servers.start(warehouse)).hasMessageContaining("chmod 600");
    }

    @Test
    void aUserHasItsOwnRightsAndSessionsUntilItIsRemoved() throws Exception {
        UserFile file = Servers.options(warehouse).userFile();
        file.put(new User("ann", true), "horse-staple");
        assertThat(Files.readString(file.path()))
                .startsWith("ann:read-only:pbkdf2-sha256$")
                .doesNotContain("horse");
        try (SkepServer server = Servers.start(warehouse);
                ThriftClient owner = new ThriftClient(server);
                ThriftClient ann = new ThriftClient(
                        server, "ann", "horse-staple", TProtocolVersion.HIVE_CLI_SERVICE_PROTOCOL_V10)) {
            assertThat(ann.strings("SELECT current_user()")).containsExactly("ann");
            assertThat(ann.send("CREATE TABLE t (i INT)", false).getStatus().getErrorMessage())
                    .contains("read-only");
            assertThat(ann.calls.ExecuteStatement(new TExecuteStatementReq(owner.session, "CREATE TABLE t (i INT)"))
                            .getStatus()
                            .getErrorMessage())
                    .startsWith("Invalid SessionHandle");
            assertThat(ann.status(owner.run("SELECT 1")).getStatus().getErrorMessage())
                    .startsWith("Invalid OperationHandle");
            assertThatThrownBy(() -> HiveDriver.connect(HiveDriver.url(server, "ann", "horse")))
                    .hasMessageContaining("wrong");

            file.remove("ann");
            while (ann.send("USE default", false).getStatus().getErrorMessage() == null) {
                Thread.sleep(100);
            }
            assertThatThrownBy(() -> HiveDriver.connect(HiveDriver.url(server, "ann", "horse-staple")))
                    .hasMessageContaining("wrong");
        }
    }

    @Test
    void aFaultyFileOfUsersIsNamedWithItsLine() throws IOException {
        Path file = Files.writeString(Files.createTempFile(warehouse, "users", ""), "\nann:read-write:letmein\n");
        assertThatThrownBy(() -> Servers.start(warehouse, "--users", file.toString()))
                .hasMessageContaining(file + ":2: the hash is not")
                .hasMessageNotContaining("letmein");
    }

    @Test
    void hivesSettingGivesThePortUnlessTheOptionDoes() {
        assertThat(Options.parse().port()).isEqualTo(10_000);
        assertThat(Options.parse("-hiveconf", "hive.server2.thrift.port=10001").port())
                .isEqualTo(10_001);
        assertThat(Options.parse("--port", "7", "--hiveconf", "hive.server2.thrift.port=10001")
                        .port())
                .isEqualTo(7);
    }

    @Test
    void theUrlNamesAHostThatCanBeCalled() {
        assertThat(Options.parse("--host=0.0.0.0", "--no-tls").hostInUrl()).isEqualTo("localhost");
        assertThat(Options.parse("--host=::1").hostInUrl()).isEqualTo("[::1]");
    }

    @Test
    void anotherInterfaceNeedsTlsOrAnOptOut() {
        assertThatThrownBy(() -> Servers.options(warehouse, "--host", "0.0.0.0").address())
                .hasMessageContaining("--no-tls");
        assertThat(Servers.options(warehouse, "--host", "0.0.0.0", "--no-tls")
                        .address()
                        .isAnyLocalAddress())
                .isTrue();
    }

    @Test
    void everyTransportWorksOverTlsAndNoneWithout() throws Exception {
        Path keys = warehouse.resolve("keys.p12");
        Process keytool = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "keytool")
                                .toString(),
                        "-genkeypair",
                        "-keyalg",
                        "EC",
                        "-dname",
                        "CN=localhost",
                        "-ext",
                        "san=ip:127.0.0.1",
                        "-storepass",
                        "sesame",
                        "-keystore",
                        keys.toString())
                .start();
        assertThat(keytool.waitFor()).isZero();
        Options options = Servers.options(warehouse, "--tls-keystore", keys.toString());
        options.keystorePassword = "wrong";
        assertThatThrownBy(() -> new SkepServer(options)).hasMessageContaining("SKEP_KEYSTORE_PASSWORD");
        options.keystorePassword = "sesame";
        try (SkepServer server = new SkepServer(options)) {
            for (Transport transport : Transport.values()) {
                try (Connection connection = HiveDriver.connect(server.jdbcUrl() + transport.parameters
                        + ";sslTrustStore=" + keys + ";trustStorePassword=sesame")) {
                    assertThat(HiveDriver.run(connection, "SELECT space(1000000)")
                                    .getFirst())
                            .hasSize(1_000_000);
                    assertThatThrownBy(() -> HiveDriver.run(connection, "SELECT * FROM '" + keys + "'"))
                            .hasMessageContaining("remote users cannot");
                }
            }
            assertThatThrownBy(() -> HiveDriver.connect(HiveDriver.url(server, "skep", server.password())))
                    .isInstanceOf(SQLException.class);
        }
    }
}
