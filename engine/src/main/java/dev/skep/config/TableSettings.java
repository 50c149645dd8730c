package dev.skep.config;

/** How tables and partitions are defined. */
public final class TableSettings {
    public static final Setting<String> DEFAULT_PARTITION = Setting.text(
            "hive.exec.default.partition.name",
            "__HIVE_DEFAULT_PARTITION__",
            "The partition value that stands for NULL and the empty string.");
    public static final Setting<Long> TRASH_HOURS =
            Setting.number("skep.trash.max.hours", 72, "How long removed files stay in the trash, for UNDO TABLE.");
    public static final Setting<Long> TRASH_BYTES = Setting.number(
            "skep.trash.max.bytes",
            10L << 30,
            "The size above which the oldest files leave the trash. Those of the latest statement stay.");
    public static final Setting<String> DEFAULT_FORMAT = Setting.text(
                    "hive.default.fileformat", "TextFile", "The format of a table without STORED AS.")
            .oneOf("textfile", "sequencefile", "rcfile", "orc", "parquet");
    public static final Setting<String> DEFAULT_MANAGED_FORMAT = Setting.text(
                    "hive.default.fileformat.managed",
                    "none",
                    "If not none, the default format of tables that are not external.")
            .oneOf("none", "textfile", "sequencefile", "rcfile", "orc", "parquet");
    public static final Setting<Boolean> CHECK_PARTITION_TYPES = Setting.flag(
            "hive.typecheck.on.insert", true, "Converts the values in a PARTITION clause to their columns' types.");
    public static final Setting<Boolean> DROP_IGNORES_MISSING = Setting.flag(
            "hive.exec.drop.ignorenonexistent", true, "Dropping a missing table, view or partition is no error.");
    public static final Setting<Boolean> COMPATIBLE_TYPE_CHANGES = Setting.flag(
                    "hive.metastore.disallow.incompatible.col.type.changes",
                    true,
                    "ALTER TABLE may change a column only to a type that holds all its values.")
            .alias(
                    "metastore.disallow.incompatible.col.type.changes",
                    "metaconf:hive.metastore.disallow.incompatible.col.type.changes",
                    "metaconf:metastore.disallow.incompatible.col.type.changes");
    public static final Setting<String> PATH_VALIDATION = Setting.text(
                    "hive.msck.path.validation",
                    "throw",
                    "What MSCK does about a folder that is no partition: throw, skip or ignore.")
            .oneOf("throw", "skip", "ignore");
    public static final Setting<Boolean> SCHEMA_EVOLUTION = Setting.flag(
            "hive.exec.schema.evolution",
            true,
            "Refuses to reorder or drop the columns of an ORC table, or to change its format.");

    public static final Setting<Boolean> PARTITION_COLUMNS_APART = Setting.flag(
            "hive.display.partition.cols.separately",
            true,
            "DESCRIBE gives the partition columns a section of their own.");

    public static final Setting<Boolean> DECODE_PARTITION_NAMES = Setting.flag(
            "hive.decode.partition.name", false, "SHOW PARTITIONS prints values without their %XX escapes.");

    public static final Setting<String> PARTITION_PATTERN = Setting.text(
                    "hive.metastore.partition.name.whitelist.pattern",
                    "",
                    "If given, a regular expression that every partition value must match.")
            .alias("metastore.partition.name.whitelist.pattern");
    public static final Setting<Boolean> SPECIAL_CHARACTERS = Setting.flag(
                    "hive.support.special.characters.tablename",
                    true,
                    "When false, the name of a table has only letters, digits and underscores.")
            .alias("metastore.support.special.characters.tablename");
    public static final Setting<Boolean> CREATE_TRANSACTIONAL = Setting.flag(
            "hive.create.as.acid",
            false,
            "Lets every managed table count as transactional for hive.strict.managed.tables.");
    public static final Setting<Boolean> CREATE_INSERT_ONLY =
            Setting.flag("hive.create.as.insert.only", false, "Has the same effect as hive.create.as.acid.");
    public static final Setting<Boolean> STRICT_MANAGED_TABLES = Setting.flag(
            "hive.strict.managed.tables", false, "Refuses a new table that is neither external nor transactional.");

    public static final Setting<String> DEFAULT_PROPERTIES = Setting.text(
            "hive.table.parameters.default",
            "",
            "Properties of every new table, as key=value with commas between them.");
    public static final Setting<String> LIKE_PROPERTIES = Setting.text(
            "hive.ddl.createtablelike.properties.whitelist",
            "",
            "The further properties that CREATE TABLE LIKE copies, with commas between them.");
    public static final Setting<String> OUTPUT_FORMAT = Setting.text(
                    "hive.ddl.output.format",
                    "text",
                    "With json, the lists of databases, tables, views and partitions, DESCRIBE DATABASE and a table's columns"
                            + " come as one JSON document.")
            .oneOf("text", "json");

    private TableSettings() {}
}
