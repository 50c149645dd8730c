package dev.skep.vector.key;

import static java.util.Objects.requireNonNull;

import dev.skep.type.Layout;
import dev.skep.type.Type;
import dev.skep.vector.Vector;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Numbers the groups of an aggregation, as a {@link KeyTable} does. It bets that the keys have a shape that needs less
 * hashing, and moves them to a general table when a row proves it wrong.
 */
public final class GroupKeys {
    private static final int STEP = 1 << 12;

    /** Keys that are held in a cheaper way for as long as they allow it. */
    interface Bet {
        /** After false, the earlier keys are as they were and it takes no more. */
        boolean tryInsert(Vector[] keys, int size, int[] ids);

        void find(Vector[] keys, int size, int[] ids);

        int size();

        Vector keys(int column, int from, int to);

        /** See {@link GroupKeys#ascending}. */
        long @Nullable [] ascending();

        long bytes();
    }

    private final List<Type> types;
    private final KeyGrid grid;
    private @Nullable Bet bet;
    private @Nullable KeyTable table;
    private int expected;

    public GroupKeys(List<Type> types) {
        this.types = types;
        grid = new KeyGrid(this::insertRows, types.size());
        if (types.size() == 1) {
            bet = types.getFirst().layout() == Layout.LONG ? new AscendingKeys() : null;
        } else {
            bet = types.stream().noneMatch(Type::isNested) ? new DependentKeys(types) : null;
        }
    }

    /** See {@link KeyTable#reserve}. */
    public void reserve(int keys) {
        expected = keys;
    }

    public void insert(Vector[] keys, int size, int[] ids) {
        if (!grid.tryInsert(keys, size, ids)) {
            insertRows(keys, size, ids);
        }
    }

    private void insertRows(Vector[] keys, int size, int[] ids) {
        Bet held = bet;
        if (held != null) {
            int earlier = held.size();
            if (held.tryInsert(keys, size, ids)) {
                return;
            }
            bet = null;
            move(held::keys, earlier);
        }
        table().insert(keys, size, ids);
        if (table instanceof CodedTable coded
                && coded.hasLargeStringTable()
                && types.stream().noneMatch(Type::isNested)) {
            table = new SerializedTable(types);
            table.reserve(Math.max(expected, coded.size()));
            move(coded::encodedKeys, coded.size());
        }
    }

    /** Where keys are moved from. */
    private interface Source {
        Vector keys(int column, int from, int to);
    }

    private void move(Source lost, int count) {
        expected = Math.max(expected, count);
        int[] ids = new int[Math.min(STEP, count)];
        for (int from = 0; from < count; from += STEP) {
            int to = Math.min(from + STEP, count);
            Vector[] columns = new Vector[types.size()];
            for (int column = 0; column < columns.length; column++) {
                columns[column] = lost.keys(column, from, to);
            }
            table().insert(columns, to - from, ids);
        }
    }

    private KeyTable table() {
        if (table == null) {
            table = KeyTable.of(types);
            table.reserve(expected);
        }
        return table;
    }

    public int size() {
        return bet != null ? bet.size() : table == null ? 0 : table.size();
    }

    /** See {@link KeyTable#encodedKeys}. */
    public Vector keys(int column, int from, int to) {
        return bet != null ? bet.keys(column, from, to) : table().encodedKeys(column, from, to);
    }

    /** See {@link KeyTable#find}. */
    public void find(Vector[] keys, int size, int[] ids) {
        if (bet != null) {
            bet.find(keys, size, ids);
        } else {
            requireNonNull(table).find(keys, size, ids);
        }
    }

    /** One integer column of each group's key, if those rise from group to group. It is the same column in every table. */
    public long @Nullable [] ascending() {
        return bet == null ? null : bet.ascending();
    }

    public long bytes() {
        return grid.bytes() + (bet != null ? bet.bytes() : table == null ? 0 : table.bytes());
    }
}
