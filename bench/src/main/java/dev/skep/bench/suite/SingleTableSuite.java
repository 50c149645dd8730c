package dev.skep.bench.suite;

import dev.skep.bench.data.Dataset;
import dev.skep.bench.suite.Workload.Query;
import java.io.IOException;
import java.util.List;

/** The everyday queries on one table: filters, groups, samples, top-n and word count. */
public final class SingleTableSuite {
    private static final String WORD_COUNT =
            "SELECT word, count(*) AS n FROM (SELECT %s AS word FROM lineitem) t GROUP BY word ORDER BY n DESC, word LIMIT 20";
    private static final String SAMPLE = "SELECT count(*), count(l_comment), min(l_orderkey) > 0 FROM "
            + "(SELECT l_orderkey, l_comment FROM lineitem ORDER BY %s LIMIT 100) t";

    private SingleTableSuite() {}

    public static Workload of(Dataset data) throws IOException {
        return new Workload(data, List.of(data.table("lineitem"), data.table("orders")), List.of(), queries());
    }

    private static List<Query> queries() throws IOException {
        return List.of(
                new Query("q1", TpchSuite.statements(1).getLast()),
                new Query("q6", TpchSuite.statements(6).getLast()),
                new Query("count", "SELECT count(*) FROM lineitem"),
                new Query(
                        "word-count",
                        WORD_COUNT.formatted("explode(split(l_comment, ' '))"),
                        WORD_COUNT.formatted("unnest(string_split(l_comment, ' '))")),
                new Query("top-n", """
                        SELECT l_orderkey, l_linenumber, l_extendedprice, l_shipdate FROM lineitem
                        ORDER BY l_extendedprice DESC, l_orderkey, l_linenumber LIMIT 100"""),
                new Query("sample", SAMPLE.formatted("rand()"), SAMPLE.formatted("random()")),
                new Query("strings", """
                        SELECT upper(substr(l_shipinstruct, 1, 4)) AS kind,
                               sum(length(concat(trim(l_comment), l_shipmode))), max(lower(l_shipmode))
                        FROM lineitem GROUP BY upper(substr(l_shipinstruct, 1, 4)) ORDER BY kind"""),
                new Query("like", "SELECT count(*) FROM orders WHERE o_comment LIKE '%special%requests%'"),
                new Query("many-groups", """
                        SELECT l_orderkey, sum(l_quantity) AS quantity, count(*) FROM lineitem
                        GROUP BY l_orderkey ORDER BY quantity DESC, l_orderkey LIMIT 100"""),
                new Query("string-groups", """
                        SELECT o_comment, count(*) AS n FROM orders
                        GROUP BY o_comment ORDER BY n DESC, o_comment LIMIT 100"""),
                new Query("count-distinct", """
                        SELECT l_shipmode, count(DISTINCT l_partkey) FROM lineitem
                        GROUP BY l_shipmode ORDER BY l_shipmode"""),
                new Query("dates", """
                        SELECT year(o_orderdate) AS y, month(o_orderdate) AS m, count(*),
                               sum(CASE WHEN o_orderpriority = '1-URGENT' THEN o_totalprice ELSE 0 END)
                        FROM orders GROUP BY year(o_orderdate), month(o_orderdate) ORDER BY y, m"""),
                new Query("lookup", "SELECT * FROM lineitem WHERE l_partkey = 1234"));
    }
}
