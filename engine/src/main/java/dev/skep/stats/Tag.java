package dev.skep.stats;

/** What kind of value follows in packed statistics. The ordinals are stored in catalogs, so new kinds go last. */
enum Tag {
    NULL,
    BOOLEAN,
    INTEGER,
    REAL,
    DECIMAL,
    TEXT,
    BINARY,
    DATE,
    TIMESTAMP,
    INSTANT,
    DURATION
}
