package dev.skep.storage;

import static java.util.Objects.requireNonNullElse;

import java.util.LinkedHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A map of a bounded size, which forgets the entry that was used longest ago. Any thread may call it. */
public final class RecentlyUsed<K, V> {
    private final int capacity;
    private final LinkedHashMap<K, V> entries = new LinkedHashMap<>(16, 0.75f, true);

    public RecentlyUsed(int capacity) {
        this.capacity = capacity;
    }

    public synchronized @Nullable V find(K key) {
        return entries.get(key);
    }

    public synchronized void put(K key, V value) {
        entries.put(key, value);
        if (entries.size() > capacity) {
            entries.pollFirstEntry();
        }
    }

    /** Makes a missing value without holding other threads up. Two that make one at once both get the first. */
    public V get(K key, Supplier<V> maker) {
        V known = find(key);
        return known != null ? known : keepFirst(key, maker.get());
    }

    private synchronized V keepFirst(K key, V made) {
        V first = requireNonNullElse(find(key), made);
        put(key, first);
        return first;
    }
}
