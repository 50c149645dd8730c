package dev.skep.catalog.store;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The results of small queries, kept from one quiet spell to the next unless the database has changed in between. */
final class Readings {
    private static final long MAX_BYTES = 4 << 20;
    private static final int ENTRY_BYTES = 128;

    private final Sqlite sqlite;
    private final Map<List<Object>, List<Store.Entry>> results = new HashMap<>();
    private long bytes;
    private long version = -1;
    private int spells;

    Readings(Sqlite sqlite) {
        this.sqlite = sqlite;
    }

    /** Begins a spell in which no other connection commits. Spells may nest. */
    synchronized void beginQuiet() {
        long now = spells > 0 ? version : sqlite.number("PRAGMA data_version");
        if (now != version) {
            forget();
            version = now;
        }
        spells++;
    }

    synchronized void endQuiet() {
        spells--;
    }

    /** For this connection's own writes, which leave the version as it is. */
    synchronized void forget() {
        results.clear();
        bytes = 0;
    }

    /** As {@link Sqlite#query}. Neither the list nor its values may be changed. */
    synchronized List<Store.Entry> query(String sql, Object... arguments) {
        List<Object> question = List.of(sql, List.of(arguments));
        List<Store.Entry> entries = spells > 0 ? results.get(question) : null;
        if (entries == null) {
            entries = sqlite.query(sql, arguments);
            if (spells > 0) {
                keep(question, entries);
            }
        }
        return entries;
    }

    private void keep(List<Object> question, List<Store.Entry> entries) {
        long size = ENTRY_BYTES;
        for (Store.Entry entry : entries) {
            size += ENTRY_BYTES + entry.key().length() + entry.value().length;
        }
        if (size <= MAX_BYTES / 4) {
            if (bytes + size > MAX_BYTES) {
                forget();
            }
            results.put(question, entries);
            bytes += size;
        }
    }
}
