package dev.skep.catalog.store;

import dev.skep.error.ErrorCode;
import dev.skep.error.SkepException;
import dev.skep.storage.Disk;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sqlite.SQLiteJDBCLoader;

/**
 * Values in the order of their owner, section and key. An owner is the warehouse or a table. Entries of a negative
 * owner last only for the session, but share transactions with the rest. Any thread may read; one writes.
 */
public final class Store implements AutoCloseable {
    public static final long WAREHOUSE = 0;
    public static final long SESSION = -1;

    /** Joins the parts of a key. No name holds it, and it sorts before all that they do hold. */
    public static final String SEPARATOR = "\u0001";

    @SuppressWarnings("MutablePublicArray") // It is empty.
    public static final byte[] NOTHING = {};

    private static final String ENTRY_COLUMNS =
            " (owner INTEGER, section INTEGER, key TEXT, value BLOB, PRIMARY KEY (owner, section, key));";
    private static final String IN_RANGE = " WHERE owner = ? AND section = ? AND key >= ? AND key < ?";
    private static final String AT_KEY = " WHERE owner = ? AND section = ? AND key = ?";

    /** Element {@code n} turns version {@code n} of the stored format into the next. An empty file has version 0. */
    private static final List<String> MIGRATIONS = List.of("CREATE TABLE entries" + ENTRY_COLUMNS + """
            CREATE TABLE undo (change INTEGER, owner INTEGER, section INTEGER, key TEXT, value BLOB, existed INTEGER,
              PRIMARY KEY (change, owner, section, key));""");

    /** A key and its value. */
    @SuppressWarnings("ArrayRecordComponent")
    public record Entry(String key, byte[] value) {}

    private final Path file;
    private final Disk disk;
    private final Sqlite sqlite;
    private final Readings readings;
    private boolean inTransaction;
    private boolean hasSessionEntries;
    private boolean hadSessionEntries;
    private long recordedChange;

    public Store(Path file, Disk disk) {
        this.file = file;
        this.disk = disk;
        this.sqlite = new Sqlite(file);
        this.readings = new Readings(sqlite);
        if (!disk.isDurable()) {
            sqlite.run("PRAGMA synchronous = OFF");
        }
    }

    public static void loadDriver() {
        var _ = SQLiteJDBCLoader.getVersion();
    }

    /** Whether the stored format is this build's. A newer one is refused. */
    public boolean isCurrent() {
        return version() == MIGRATIONS.size();
    }

    private int version() {
        long version = sqlite.number("PRAGMA user_version");
        if (version > MIGRATIONS.size()) {
            throw new SkepException(
                    ErrorCode.BAD_FILE,
                    file + " has catalog format " + version + ", and this Skep reads formats up to " + MIGRATIONS.size()
                            + ". Use a newer Skep; nothing was changed");
        }
        return (int) version;
    }

    /** Creates or upgrades the stored format. No one else may be using the file. */
    public void migrate() {
        for (int version = version(); version < MIGRATIONS.size(); version++) {
            sqlite.run("PRAGMA journal_mode = WAL; BEGIN IMMEDIATE;" + MIGRATIONS.get(version)
                    + "PRAGMA user_version = " + (version + 1) + "; COMMIT");
        }
    }

    /** Says that others are kept from committing until {@link #endQuiet}, so that what was read need not be read again. */
    public void beginQuiet() {
        readings.beginQuiet();
    }

    public void endQuiet() {
        readings.endQuiet();
    }

    public byte @Nullable [] get(long owner, Section section, String key) {
        List<Entry> found = isAbsent(owner)
                ? List.of()
                : readings.query("SELECT '', value FROM " + table(owner) + AT_KEY, owner, section.code, key);
        return found.isEmpty() ? null : found.getFirst().value();
    }

    /** The entries whose key starts with the prefix, in the order of the keys' UTF-8 bytes. */
    public List<Entry> scan(long owner, Section section, String prefix) {
        return scan(owner, section, prefix, Integer.MAX_VALUE);
    }

    public List<Entry> scan(long owner, Section section, String prefix, int limit) {
        String sql = "SELECT key, value FROM " + table(owner) + IN_RANGE + " ORDER BY key LIMIT ?";
        return isAbsent(owner) ? List.of() : readings.query(sql, owner, section.code, prefix, end(prefix), limit);
    }

    /** The greatest key that starts with the prefix. */
    public @Nullable String lastKey(long owner, Section section, String prefix) {
        String sql = "SELECT key, NULL FROM " + table(owner) + IN_RANGE + " ORDER BY key DESC LIMIT 1";
        List<Entry> found = isAbsent(owner) ? List.of() : readings.query(sql, owner, section.code, prefix, end(prefix));
        return found.isEmpty() ? null : found.getFirst().key();
    }

    public void put(long owner, Section section, String key, byte[] value) {
        if (isAbsent(owner)) {
            sqlite.run("CREATE TEMP TABLE session_entries" + ENTRY_COLUMNS);
            hasSessionEntries = true;
        }
        before("put");
        if (recordedChange != 0 && owner >= 0) {
            remember(AT_KEY, owner, section.code, key);
            sqlite.update(
                    "INSERT OR IGNORE INTO undo VALUES (?, ?, ?, ?, NULL, 0)",
                    recordedChange,
                    owner,
                    section.code,
                    key);
        }
        sqlite.update("REPLACE INTO " + table(owner) + " VALUES (?, ?, ?, ?)", owner, section.code, key, value);
    }

    public void delete(long owner, Section section, String key) {
        deleteWhere(owner, AT_KEY, owner, section.code, key);
    }

    /** Deletes the entries whose key starts with the prefix. */
    public void deleteAll(long owner, Section section, String prefix) {
        deleteWhere(owner, IN_RANGE, owner, section.code, prefix, end(prefix));
    }

    public void deleteAll(long owner) {
        deleteWhere(owner, " WHERE owner = ?", owner);
    }

    private void deleteWhere(long owner, String condition, Object... arguments) {
        if (isAbsent(owner)) {
            return;
        }
        before("delete");
        if (recordedChange != 0 && owner >= 0) {
            remember(condition, arguments);
        }
        sqlite.update("DELETE FROM " + table(owner) + condition, arguments);
    }

    private void remember(String condition, Object... arguments) {
        Object[] all = new Object[arguments.length + 1];
        all[0] = recordedChange;
        System.arraycopy(arguments, 0, all, 1, arguments.length);
        sqlite.update(
                "INSERT OR IGNORE INTO undo SELECT ?, owner, section, key, value, 1 FROM entries" + condition, all);
    }

    /** From now on, keeps what each write replaces under this number; 0 stops that. */
    public void recordAs(long change) {
        recordedChange = change;
    }

    public long recordedAs() {
        return recordedChange;
    }

    /** Puts back what was recorded under a number. */
    public void restore(long change) {
        before("restore");
        sqlite.update(
                "DELETE FROM entries WHERE (owner, section, key) IN (SELECT owner, section, key FROM undo WHERE change = ?)",
                change);
        sqlite.update(
                "INSERT INTO entries SELECT owner, section, key, value FROM undo WHERE change = ? AND existed", change);
    }

    public void forget(long change) {
        sqlite.update("DELETE FROM undo WHERE change = ?", change);
    }

    /** Writes what has been committed to a new file. */
    public void copyTo(Path copy) {
        sqlite.update("VACUUM INTO ?", copy.toString());
    }

    public boolean inTransaction() {
        return inTransaction;
    }

    public void begin() {
        before("begin");
        sqlite.run("BEGIN IMMEDIATE");
        inTransaction = true;
        hadSessionEntries = hasSessionEntries;
    }

    public void commit() {
        before("commit");
        sqlite.run("COMMIT");
        inTransaction = false;
        recordedChange = 0;
    }

    /** Does nothing outside a transaction. */
    public void rollback() {
        if (inTransaction) {
            readings.forget();
            inTransaction = false;
            recordedChange = 0;
            hasSessionEntries = hadSessionEntries;
            // SQLite has rolled back by itself after some failures, and a savepoint is valid either way.
            sqlite.run("SAVEPOINT failed; ROLLBACK");
        }
    }

    private void before(String operation) {
        readings.forget();
        try {
            disk.before(operation);
        } catch (IOException e) {
            throw SkepException.io("write " + file, e);
        }
    }

    private boolean isAbsent(long owner) {
        return owner < 0 && !hasSessionEntries;
    }

    private static String table(long owner) {
        return owner < 0 ? "session_entries" : "entries";
    }

    private static String end(String prefix) {
        return prefix + Character.toString(Character.MAX_CODE_POINT).repeat(2);
    }

    @Override
    public void close() {
        sqlite.close();
    }
}
