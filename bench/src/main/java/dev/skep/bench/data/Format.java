package dev.skep.bench.data;

/** How a benchmark's tables are stored. */
public enum Format {
    TEXT("ROW FORMAT DELIMITED FIELDS TERMINATED BY '|' STORED AS TEXTFILE"),
    PARQUET("STORED AS PARQUET"),
    ORC("STORED AS ORC");

    private final String clause;

    Format(String clause) {
        this.clause = clause;
    }

    /** The storage clause of a HiveQL CREATE TABLE. */
    public String clause() {
        return clause;
    }
}
