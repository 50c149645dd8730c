package dev.skep.catalog;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Statements of the sizes that programs write. */
class GeneratedSqlTest {
    private static final String NUMBERS = "CREATE TABLE t AS SELECT n, concat('s', n) AS s"
            + " FROM (SELECT posexplode(split(space(2499), ' ')) AS (n, blank)) numbers";

    @TempDir
    Path warehouse;

    /** Runs in a small heap, and prints each answer. */
    static final class Asker {
        private Asker() {}

        static void main(String[] arguments) {
            try (Client client = new Client(Path.of(arguments[0]))) {
                client.run(NUMBERS);
                for (String condition : new String[] {
                    "n IN (" + list(10_000, "%d", ",") + ")",
                    "(n, s) IN (" + list(10_000, "(%1$d, 's%1$d')", ",") + ")",
                    list(10_000, "n <=> %d", " OR ")
                }) {
                    System.out.println(client.run("SELECT count(*) FROM t WHERE " + condition));
                }
                System.out.println(client.run(
                        "CREATE TABLE wide STORED AS ORC AS SELECT " + list(1000, "hash(s, %1$d) AS c%1$d", ",")
                                + " FROM t WHERE n < 600",
                        "SELECT count(*) FROM (SELECT DISTINCT * FROM wide) kept"));
                System.out.println(client.run(
                        "SELECT max(n) FROM (" + list(1000, "SELECT %d AS n", " UNION ALL ") + ") branches"));
                System.out.println(client.run(
                        "CREATE TABLE listed (n INT, s STRING)",
                        "INSERT INTO listed VALUES " + list(100_000, "(%1$d, 's%1$d')", ","),
                        "SELECT count(*) FROM listed"));
            }
        }
    }

    /** The even numbers, each in a format. */
    private static String list(int count, String format, String separator) {
        return IntStream.range(0, count).mapToObj(i -> format.formatted(2 * i)).collect(joining(separator));
    }

    @Test
    void longConditionsAndWideTablesFitInASmallHeap() throws Exception {
        byte[] output = Client.spawn(Asker.class, warehouse).getInputStream().readAllBytes();
        assertThat(new String(output, UTF_8).lines())
                .containsExactly("[1250]", "[1250]", "[1250]", "[600]", "[1998]", "[100000]");
    }

    @Test
    void whatIsPastALimitIsRefusedAndTheSessionGoesOn() {
        try (Client client = new Client(warehouse)) {
            client.run(NUMBERS, "CREATE TABLE parts (s STRING) PARTITIONED BY (p INT)");
            assertThatThrownBy(() -> client.run("INSERT INTO parts SELECT a.s, a.n * 2500 + b.n FROM t a, t b"))
                    .hasMessageContaining("more than 500000 partitions");
            assertThatThrownBy(() -> client.run(" ".repeat(100_000_001)))
                    .hasMessageContaining("longer than 100000000 characters");
            assertThat(client.run("SHOW PARTITIONS parts")).isEmpty();
        }
    }

    @Test
    void aLongListOfRowsIsTheOrOfItsEqualitiesWhateverIsNull() {
        try (Client client = new Client(warehouse)) {
            client.run(NUMBERS);
            String query = "SELECT %s FROM (SELECT nullif(n, n DIV 7 * 7) a, if(n %% 5 = 0, NULL, s) b FROM t) holes";
            for (String[] last : new String[][] {{"1", "'s1'"}, {"NULL", "'s3'"}, {"9", "NULL"}, {"9.0", "b"}}) {
                String in = "(a, b) IN (" + list(300, "(%1$d, 's%1$d')", ",") + ", (" + last[0] + ", " + last[1] + "))";
                String or =
                        list(300, "a = %1$d AND b = 's%1$d'", " OR ") + " OR a = " + last[0] + " AND b = " + last[1];
                assertThat(client.run(query.formatted(in)))
                        .contains("true", "false", "null")
                        .isEqualTo(client.run(query.formatted(or)));
            }
        }
    }
}
