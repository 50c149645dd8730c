package dev.skep.exec.write;

import dev.skep.type.Type;
import dev.skep.vector.Boxing;
import dev.skep.vector.Vector;
import dev.skep.vector.key.KeyTable;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Numbers the keys of rows as they come, and tells the boxed values of each the first time. */
public final class BoxedKeys {
    private final List<Type> types;
    private final Consumer<List<@Nullable Object>> firstSeen;
    private final KeyTable table;

    public BoxedKeys(List<Type> types, Consumer<List<@Nullable Object>> firstSeen) {
        this.types = types;
        this.firstSeen = firstSeen;
        table = KeyTable.of(types);
    }

    /** The number of each row's key. */
    public int[] identify(Vector[] key, int size) {
        int[] ids = new int[size];
        int told = table.size();
        table.insert(key, size, ids);
        for (int row = 0; told < table.size(); row++) {
            if (ids[row] == told) {
                List<@Nullable Object> values = new ArrayList<>();
                for (int i = 0; i < key.length; i++) {
                    values.add(Boxing.get(types.get(i), key[i], row));
                }
                firstSeen.accept(values);
                told++;
            }
        }
        return ids;
    }
}
