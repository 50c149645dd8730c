package dev.skep.sqltest;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.Random;

/** Tables of several files, and statements on them that take every route through the stages of a cluster. */
public final class StagedCases {
    public static final int ROWS = 60_000;

    /** So small that the tables are worth several tasks, and that {@code t} is too large to broadcast. */
    public static final List<String> SMALL_TASKS =
            List.of("skep.stage.task.bytes=600000", "skep.stage.broadcast.bytes=200000");

    /** Each has one right order of rows. */
    public static final List<String> QUERIES = List.of(
            "SELECT * FROM t",
            "SELECT g, count(*), sum(d), min(s) FROM t GROUP BY g ORDER BY g",
            "SELECT id FROM t ORDER BY s DESC, d",
            "SELECT id FROM t ORDER BY hot",
            "SELECT id, s FROM t ORDER BY d DESC LIMIT 3000, 20",
            "SELECT id FROM t WHERE d > 450 LIMIT 20000, 10",
            "SELECT id FROM t WHERE rand(7) < 0.001",
            "SELECT count(DISTINCT g) FROM t",
            "SELECT count(DISTINCT g), sum(DISTINCT d), avg(d), count(DISTINCT 1), count(DISTINCT s, hot) FROM t",
            "SELECT hot % 3, count(DISTINCT s), max(id), percentile(g, 0.5) FROM t GROUP BY hot % 3 ORDER BY 1",
            "SELECT count(DISTINCT g), count(*), max(s) FROM t WHERE id < 0",
            "SELECT s, g % 3, sum(d), count(g) FROM t GROUP BY s, g % 3 WITH ROLLUP ORDER BY 1, 2, 3",
            "SELECT count(*), sum(a.id - b.id), min(b.s) FROM t a JOIN t b ON a.g = b.g AND a.d < b.d",
            "SELECT count(*), sum(a.id), max(b.s) FROM t a JOIN t b ON a.hot = b.id",
            "SELECT a.g, count(*), max(b.s) FROM t a LEFT JOIN t b ON a.g = b.id GROUP BY a.g ORDER BY 1",
            "SELECT b.id, count(*), min(a.s), max(b.s) FROM t a FULL JOIN t b ON a.g + 50000 = b.id GROUP BY b.id ORDER BY 1",
            "SELECT count(*), sum(n), max(s) FROM (SELECT g, count(*) n FROM t GROUP BY g) a JOIN t b ON a.g = b.id",
            "SELECT count(*), sum(t.id), count(few.name) FROM t RIGHT JOIN few ON t.g = few.k * 1000",
            "SELECT name, count(*) FROM t JOIN few ON t.g = few.k GROUP BY name ORDER BY name",
            "SELECT count(*), sum(id) FROM t a WHERE NOT EXISTS (SELECT 1 FROM t b WHERE b.g = a.id)",
            "SELECT count(*) FROM t WHERE id NOT IN (SELECT g FROM t WHERE g IS NOT NULL)",
            "SELECT count(*), count(id) FROM few LEFT JOIN t ON few.k > t.g + 90",
            "SELECT count(*) FROM t WHERE d > (SELECT avg(d) FROM t)",
            "SELECT id, rank() OVER (PARTITION BY s ORDER BY d), sum(d) OVER () FROM t ORDER BY id",
            "WITH c AS (SELECT g, max(s) m FROM t GROUP BY g) SELECT count(*), min(a.m) FROM c a JOIN c b ON a.g = b.g + 1",
            "SELECT id FROM t WHERE d < 1 UNION ALL SELECT k FROM few UNION ALL SELECT count(*) FROM t",
            "SELECT w, count(*) FROM t LATERAL VIEW explode(split(s, ' ')) x AS w GROUP BY w ORDER BY w");

    private StagedCases() {}

    /** Makes {@code t} in twelve files, with nine rows in ten having one value of {@code hot}, and the small {@code few}. */
    private static void createTables(Client client, Path folder) throws IOException, SQLException {
        Random random = new Random(1);
        Files.createDirectories(folder);
        int files = 12;
        for (int file = 0; file < files; file++) {
            StringBuilder text = new StringBuilder();
            for (int id = file * ROWS / files; id < (file + 1) * ROWS / files; id++) {
                text.append("%d,%s,name of %d,%d.%02d,%d\n"
                        .formatted(
                                id,
                                random.nextInt(50) == 0 ? "\\N" : Integer.toString(random.nextInt(20_000)),
                                random.nextInt(3000),
                                random.nextInt(900),
                                id % 100,
                                random.nextInt(10) == 0 ? random.nextInt(ROWS) : 7));
            }
            Files.writeString(folder.resolve("part-%02d".formatted(file)), text);
        }
        client.run(
                "CREATE EXTERNAL TABLE t (id INT, g BIGINT, s STRING, d DECIMAL(7,2), hot INT) ROW FORMAT DELIMITED "
                        + "FIELDS TERMINATED BY ',' LOCATION '" + folder + "'",
                "CREATE TABLE few STORED AS ORC AS SELECT id AS k, s AS name FROM t WHERE id < 100");
    }

    /** A client that runs no stages, on the tables in {@code folder/warehouse}, whose files are in {@code folder/rows}. */
    public static Client localWarehouse(Path folder) throws IOException, SQLException {
        Client local = new Client(folder.resolve("warehouse"), "skep.cache.enabled=false");
        createTables(local, folder.resolve("rows"));
        return local;
    }
}
