package dev.skep.format.parquet;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skep.filter.Domain;
import dev.skep.format.columnar.RandomTable;
import dev.skep.format.columnar.TableFile;
import dev.skep.type.Field;
import dev.skep.type.Primitive;
import dev.skep.type.UnionType;
import java.io.IOException;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;

/** DuckDB reads a file of Skep's and writes its rows again, so each side's reader meets the other's encodings. */
class DuckDbAgreementTest {
    private static final List<String> CODECS = List.of("UNCOMPRESSED", "SNAPPY", "GZIP", "LZ4_RAW", "ZSTD");

    @Property(tries = 40, seed = "1", shrinking = ShrinkingMode.OFF)
    void rowsSurviveACopyByDuckDb(@ForAll long seed, @ForAll boolean version2) throws IOException, SQLException {
        RandomTable table = RandomTable.of(seed, type -> !(type instanceof UnionType));
        String codec = CODECS.get(Math.floorMod(seed, CODECS.size()));
        Map<String, String> properties = Map.of("parquet.compression", codec, "parquet.page.row.count.limit", "900");
        try (TableFile ours = TableFile.of("PARQUET", table.columns(), properties);
                TableFile theirs = TableFile.of("PARQUET", table.columns(), Map.of())) {
            ours.write(table.rows(), 999);
            run(
                    "COPY (FROM read_parquet(%s)) TO %s (FORMAT parquet, COMPRESSION %s, PARQUET_VERSION %s, ROW_GROUP_SIZE 2048)"
                            .formatted(literal(ours), literal(theirs), codec, version2 ? "v2" : "v1"));
            assertThat(theirs.read()).isEqualTo(table.rows());
        }
    }

    @Example
    void eachSideFindsItsValuesInTheOthersBloomFilters() throws IOException, SQLException {
        List<Field> columns = List.of(new Field("n", Primitive.INT), new Field("s", Primitive.STRING));
        List<List<Object>> rows = LongStream.range(0, 2000)
                .mapToObj(n -> List.<Object>of(n % 50 * 2, "key " + n % 50 * 2))
                .toList();
        try (TableFile ours = TableFile.of("PARQUET", columns, Map.of("parquet.bloom.filter.enabled", "true"));
                TableFile theirs = TableFile.of("PARQUET", columns, Map.of())) {
            ours.write(rows, 2000);
            String probe = "SELECT bloom_filter_excludes FROM parquet_bloom_probe(" + literal(ours) + ", %s)";
            assertThat(run(probe.formatted("'n', 42"))).isEqualTo("false");
            assertThat(run(probe.formatted("'n', 43"))).isEqualTo("true");
            assertThat(run(probe.formatted("'s', 'key 42'"))).isEqualTo("false");

            run("COPY (FROM read_parquet(%s)) TO %s (FORMAT parquet)".formatted(literal(ours), literal(theirs)));
            assertThat(matching(theirs, 0, 42L)).isEqualTo(rows);
            assertThat(matching(theirs, 0, 43L)).isEmpty();
            assertThat(matching(theirs, 1, "key 42")).isEqualTo(rows);
            assertThat(matching(theirs, 1, "key 43")).isEmpty();
        }
    }

    @Example
    void typesThatHiveLacksReadAsTheNearestThatItHas() throws IOException, SQLException {
        List<Field> columns = List.of(
                new Field("unsigned", Primitive.BIGINT),
                new Field("millis", Primitive.TIMESTAMP),
                new Field("instant", Primitive.TIMESTAMP_LOCAL),
                new Field("old", Primitive.DATE));
        try (TableFile file = TableFile.of("PARQUET", columns, Map.of())) {
            run("""
                    COPY (SELECT n::UINTEGER AS unsigned, TIMESTAMP_MS '1969-12-31 23:59:59.5' AS millis,
                      TIMESTAMPTZ '2020-01-01 10:00:00+01' AS instant, DATE '1500-01-01' AS old
                      FROM (VALUES (7), (4000000000)) t(n)) TO %s (FORMAT parquet)""".formatted(literal(file)));
            LocalDateTime millis = LocalDateTime.parse("1969-12-31T23:59:59.5");
            Instant instant = Instant.parse("2020-01-01T09:00:00Z");
            LocalDate old = LocalDate.of(1500, 1, 1);
            assertThat(file.read())
                    .containsExactly(List.of(7L, millis, instant, old), Arrays.asList(null, millis, instant, old));
        }
    }

    private static List<List<Object>> matching(TableFile file, int column, Object value) {
        return file.read(Map.of(column, Domain.anyOf(List.of(value))), Long.MAX_VALUE, 2048, _ -> true);
    }

    private static String literal(TableFile file) {
        return "'" + file.path().toString().replace("'", "''") + "'";
    }

    /** Answers the first value of the result, if there is one. */
    private static String run(String sql) throws SQLException {
        try (Connection connection = DriverManager.getConnection("jdbc:duckdb:");
                Statement statement = connection.createStatement()) {
            if (!statement.execute(sql)) {
                return "";
            }
            try (ResultSet result = statement.getResultSet()) {
                return result.next() ? result.getString(1) : "";
            }
        }
    }
}
