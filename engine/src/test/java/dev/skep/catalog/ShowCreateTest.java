package dev.skep.catalog;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What SHOW CREATE TABLE prints makes the same table again. */
class ShowCreateTest {
    @TempDir
    Path warehouse;

    private void assertRoundTrip(String kind, String statement) {
        try (Client client = new Client(warehouse)) {
            client.run("CREATE TABLE parent (id INT PRIMARY KEY DISABLE)", statement);
            Table before = client.catalog().table(Database.DEFAULT, "t");
            String text = String.join("\n", client.run("SHOW CREATE TABLE t"));
            client.run("DROP " + kind + " t", text);
            assertThat(client.catalog().table(Database.DEFAULT, "t"))
                    .usingRecursiveComparison()
                    .ignoringFields("id", "created", "view.original")
                    .ignoringFieldsMatchingRegexes("properties.transient_lastDdlTime")
                    .ignoringCollectionOrderInFields("constraints")
                    .isEqualTo(before);
        }
    }

    @Test
    void aTableKeepsEveryClauseAndAwkwardText() {
        assertRoundTrip("TABLE", """
                CREATE TABLE t (
                  `a``b` INT NOT NULL COMMENT 'it\\'s; "so"\\\\', s STRUCT<`from`:MAP<STRING, DECIMAL(4, 1)>>, d INT DEFAULT 3,
                  CONSTRAINT fk FOREIGN KEY (d) REFERENCES parent(id) DISABLE RELY, CONSTRAINT ck CHECK (d > 0))
                COMMENT 'two\\nlines' PARTITIONED BY (p DATE COMMENT 'day')
                CLUSTERED BY (d) SORTED BY (d DESC) INTO 3 BUCKETS SKEWED BY (d) ON (1, 2) STORED AS DIRECTORIES
                ROW FORMAT DELIMITED FIELDS TERMINATED BY '\\002' ESCAPED BY '\\\\' NULL DEFINED AS ''
                STORED AS SEQUENCEFILE TBLPROPERTIES ('key'='\\t')""");
    }

    @Test
    void aViewKeepsItsNamesAndComments() {
        assertRoundTrip(
                "VIEW",
                "CREATE VIEW t (x COMMENT 'c', y) COMMENT 'v' PARTITIONED ON (y) AS SELECT id, id + 1 AS next FROM parent");
    }
}
