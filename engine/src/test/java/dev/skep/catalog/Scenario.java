package dev.skep.catalog;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** One statement of each kind that writes, and what a warehouse must look like between them. */
final class Scenario {
    static final List<String> STATEMENTS = List.of(
            "CREATE TABLE a (id INT, v INT) PARTITIONED BY (p INT)",
            "CREATE TABLE b AS SELECT 1 AS id, 10 AS v",
            "INSERT INTO a VALUES (1, 1, 1), (2, 2, 2), (3, 3, 3)",
            "INSERT INTO a VALUES (4, 4, 1), (5, 5, 4)",
            "FROM (SELECT * FROM a) s INSERT OVERWRITE TABLE a PARTITION (p) SELECT id, v + 100, p INSERT INTO b SELECT id, v",
            "UPDATE a SET v = 0 WHERE id IN (1, 2)",
            "MERGE INTO b USING a ON a.id = b.id WHEN MATCHED AND a.v = 0 THEN DELETE",
            "ALTER TABLE a PARTITION (p = 4) RENAME TO PARTITION (p = 5)",
            "ALTER TABLE a DROP PARTITION (p < 3)",
            "ALTER TABLE a ADD PARTITION (p = 6) PARTITION (p = 7)",
            "UNDO TABLE a",
            "ALTER TABLE b RENAME TO c",
            "TRUNCATE TABLE c",
            "DROP TABLE a",
            "UNDO TABLE a",
            "DROP TABLE a PURGE");

    private Scenario() {}

    /** Element {@code n} is the state after {@code n} statements that nothing disturbed. */
    static List<List<String>> states(Path warehouse) {
        List<List<String>> states = new ArrayList<>(List.of(state(warehouse)));
        for (String statement : STATEMENTS) {
            try (Client client = new Client(warehouse)) {
                client.run(statement);
            }
            states.add(state(warehouse));
        }
        return states;
    }

    /** The rows, partitions, statistics and files that a new session finds. */
    static List<String> state(Path warehouse) {
        List<String> state = new ArrayList<>();
        try (Client client = new Client(warehouse)) {
            client.catalog().snapshot().close();
            for (Table table : client.catalog().tables(Database.DEFAULT)) {
                String name = table.name();
                state.add(name);
                state.addAll(client.run("SELECT * FROM " + name + " ORDER BY id, v"));
                state.addAll(client.run("SELECT count(*), min(v), max(v) FROM " + name));
                state.addAll(table.isPartitioned() ? client.run("SHOW PARTITIONS " + name) : List.of());
                client.run("DESCRIBE FORMATTED " + name).stream()
                        .filter(line -> line.startsWith("num"))
                        .forEach(state::add);
                state.addAll(client.run("DESCRIBE FORMATTED " + name + " v"));
            }
        }
        Client.files(warehouse).stream()
                .filter(file -> !file.startsWith(".skep/"))
                .forEach(state::add);
        state.add(Client.files(warehouse.resolve(".skep/trash")).size() + " in the trash");
        return state;
    }
}
