package dev.skep.server;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static org.apache.hive.service.rpc.thrift.TFetchOrientation.FETCH_NEXT;
import static org.apache.hive.service.rpc.thrift.TOperationState.CANCELED_STATE;
import static org.apache.hive.service.rpc.thrift.TOperationState.PENDING_STATE;
import static org.apache.hive.service.rpc.thrift.TOperationState.RUNNING_STATE;
import static org.apache.hive.service.rpc.thrift.TOperationState.TIMEDOUT_STATE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeoutException;
import org.apache.hive.service.rpc.thrift.TCloseSessionReq;
import org.apache.hive.service.rpc.thrift.TColumn;
import org.apache.hive.service.rpc.thrift.TFetchResultsReq;
import org.apache.hive.service.rpc.thrift.TGetTablesReq;
import org.apache.hive.service.rpc.thrift.TOperationHandle;
import org.apache.thrift.TException;
import org.apache.thrift.transport.TTransportException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Many clients on one server: the queue, the limits, expiry and shutdown. */
@Timeout(value = 300, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class SharingTest {
    @TempDir
    Path warehouse;

    @Test
    void queriesQueueButBrowsingDoesNot() throws TException {
        try (SkepServer server = Servers.start(warehouse, "--max-running", "1");
                ThriftClient first = new ThriftClient(server);
                ThriftClient second = new ThriftClient(server);
                ThriftClient third = new ThriftClient(server)) {
            TOperationHandle running = first.start(Servers.ENDLESS);
            assertThat(first.stateAfter(running, PENDING_STATE)).isEqualTo(RUNNING_STATE);
            TOperationHandle queued = second.start("SELECT 'at last'");
            assertThat(second.status(queued).getOperationState()).isEqualTo(PENDING_STATE);
            assertThat(third.strings("SHOW DATABASES")).contains("default");
            TOperationHandle dropped = third.start("CREATE TABLE never AS SELECT 1");
            third.cancel(dropped);
            assertThat(third.outcome(dropped)).isEqualTo(CANCELED_STATE);

            first.cancel(running);
            assertThat(second.strings(queued, FETCH_NEXT, 1)).containsExactly("at last");
            assertThat(third.strings("SHOW TABLES")).isEmpty();
        }
    }

    /** The query's first rows come at once, and the fetch after them never ends. */
    @Test
    void aQueryHoldsItsPlaceWhileItsRowsAreFetched() throws TException {
        try (SkepServer server = Servers.start(warehouse, "--max-running", "1");
                ThriftClient reader = new ThriftClient(server);
                ThriftClient other = new ThriftClient(server)) {
            TOperationHandle streaming = reader.run("SELECT a.pos FROM " + Servers.numbers(100_000) + " a, "
                    + Servers.numbers(100_000) + " b WHERE a.pos = 0 OR hash(a.pos, b.pos) = -1");
            reader.calls.send_FetchResults(new TFetchResultsReq(streaming, FETCH_NEXT, 1_000_000));
            TOperationHandle queued = other.start("SELECT 'at last'");
            assertThat(other.status(queued).getOperationState()).isEqualTo(PENDING_STATE);
            other.cancel(streaming);
            assertThat(other.strings(queued, FETCH_NEXT, 1)).containsExactly("at last");
        }
    }

    @Test
    void neitherAnUnreadResultNorAClientThatHasLeftHoldsAPlace() throws TException {
        try (SkepServer server = Servers.start(warehouse, "--max-running", "1");
                ThriftClient staying = new ThriftClient(server)) {
            staying.run("SELECT a.pos FROM " + Servers.numbers(100_000) + " a, " + Servers.numbers(1000) + " b");
            try (ThriftClient leaving = new ThriftClient(server)) {
                assertThat(leaving.stateAfter(leaving.start(Servers.ENDLESS), PENDING_STATE))
                        .isEqualTo(RUNNING_STATE);
            }
            assertThat(staying.strings("SELECT 'next'")).containsExactly("next");
        }
    }

    @Test
    void aQueryThatHasLostItsPlaceGivesWhatIsReadyAndWaitsToMakeMore() throws TException {
        try (SkepServer server = Servers.start(warehouse, "--max-running", "1");
                ThriftClient reader = new ThriftClient(server);
                ThriftClient other = new ThriftClient(server)) {
            TOperationHandle large = reader.run("SELECT cast(a.pos + b.pos AS STRING) FROM " + Servers.numbers(1000)
                    + " a, " + Servers.numbers(100) + " b");
            TOperationHandle small = reader.run("SELECT 'ready'");
            TOperationHandle endless = other.start(Servers.ENDLESS);
            assertThat(other.stateAfter(endless, PENDING_STATE)).isEqualTo(RUNNING_STATE);
            assertThat(reader.strings(small, FETCH_NEXT, 10)).containsExactly("ready");
            assertThat(reader.strings(large, FETCH_NEXT, 2)).containsExactly("0", "1");

            var rest = CompletableFuture.supplyAsync(
                    () -> assertDoesNotThrow(() -> reader.strings(large, FETCH_NEXT, 100_000)));
            assertThatThrownBy(() -> rest.get(500, MILLISECONDS)).isInstanceOf(TimeoutException.class);
            other.cancel(endless);
            assertThat(rest.join()).hasSize(99_998).endsWith("1098");
        }
    }

    @Test
    void aSessionThatIsWritingStillListsTables() throws TException {
        try (SkepServer server = Servers.start(warehouse);
                ThriftClient client = new ThriftClient(server)) {
            client.run("CREATE TABLE sums (n BIGINT)");
            TOperationHandle writing = client.start("INSERT INTO sums " + Servers.ENDLESS);
            assertThat(client.stateAfter(writing, PENDING_STATE)).isEqualTo(RUNNING_STATE);
            TOperationHandle tables =
                    client.calls.GetTables(new TGetTablesReq(client.session)).getOperationHandle();
            TColumn names = client.fetch(tables, FETCH_NEXT, 10)
                    .getResults()
                    .getColumns()
                    .get(2);
            assertThat(names.getStringVal().getValues()).contains("sums");
            assertThat(client.status(writing).getOperationState()).isEqualTo(RUNNING_STATE);
        }
    }

    /** Each expression takes hours: on a constant while the statement is planned, and on a column while it runs. */
    @Test
    void oneValueDoesNotHoldAPlaceForEver() throws TException {
        try (SkepServer server = Servers.start(warehouse, "--max-running", "1");
                ThriftClient client = new ThriftClient(server)) {
            client.run("CREATE TABLE words AS SELECT repeat('a', 200) word");
            for (String expression : List.of(
                    "repeat('a', 200) RLIKE '(.*a){20}b'",
                    "regexp_replace(word, '(.*a){20}b', '')",
                    "levenshtein(repeat(word, 9999), repeat(upper(word), 9999))")) {
                TOperationHandle running = client.start("SELECT " + expression + " FROM words");
                assertThat(client.stateAfter(running, PENDING_STATE)).isEqualTo(RUNNING_STATE);
                client.cancel(running);
                assertThat(client.outcome(running)).isEqualTo(CANCELED_STATE);
            }
        }
    }

    @Test
    void theOperatorLimitsSessionsAndTime() throws TException {
        try (SkepServer server = Servers.start(warehouse, "--max-sessions", "1", "--statement-timeout", "1");
                ThriftClient first = new ThriftClient(server);
                ThriftClient second = new ThriftClient(server)) {
            assertThat(second.opened.getStatus().getErrorMessage()).contains("its limit");
            assertThat(first.outcome(first.start(Servers.ENDLESS))).isEqualTo(TIMEDOUT_STATE);
        }
    }

    /** The server has room for 36 connections, and would never accept the next. */
    @Test
    void httpConnectionsDoNotOutliveTheirSessions() throws SQLException {
        try (SkepServer server = Servers.start(warehouse, "--max-sessions", "1")) {
            List<Connection> keptFromCollection = new ArrayList<>();
            for (int i = 0; i < 50; i++) {
                try (Connection connection = HiveDriver.connect(server, HiveDriver.Transport.HTTP)) {
                    keptFromCollection.add(connection);
                    assertThat(connection.getMetaData().getDatabaseProductName())
                            .isEqualTo("Apache Hive");
                }
            }
            assertThat(keptFromCollection).hasSize(50);
        }
    }

    @Test
    void anIdleConnectionIsClosed() throws TException {
        try (SkepServer server = Servers.start(warehouse, "--idle-timeout", "1");
                ThriftClient client = new ThriftClient(server)) {
            assertThatThrownBy(() -> client.calls.getInputProtocol().readByte())
                    .isInstanceOfSatisfying(
                            TTransportException.class,
                            e -> assertThat(e.getType()).isEqualTo(TTransportException.END_OF_FILE));
        }
    }

    @Test
    void stoppingLetsAResultBeReadAndRefusesNewStatements() throws Exception {
        Options options = Servers.options(warehouse);
        options.drainSeconds = 60;
        SkepServer server = new SkepServer(options);
        try (ThriftClient client = new ThriftClient(server)) {
            TOperationHandle open = client.run("SELECT cast(pos AS STRING) FROM " + Servers.numbers(50_000) + " n");
            Thread stopping = Thread.ofPlatform().start(server::close);
            String refusal;
            while ((refusal = client.send("USE default", false).getStatus().getErrorMessage()) == null) {
                Thread.sleep(10);
            }
            assertThat(refusal).contains("shutting down");
            assertThat(client.strings(open, FETCH_NEXT, 100_000)).hasSize(50_000);
            client.calls.CloseSession(new TCloseSessionReq(client.session));
            stopping.join();
        }
    }
}
