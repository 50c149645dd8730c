package dev.skep.format.columnar;

import dev.skep.storage.DataFile;
import dev.skep.storage.InputFile;
import java.lang.ref.SoftReference;
import java.util.LinkedHashMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The parsed footers of the files that were used last. A changed file is another key, so nothing goes stale. */
public final class FooterCache<T> {
    private static final int CAPACITY = 4096;

    private final LinkedHashMap<DataFile, SoftReference<T>> footers = new LinkedHashMap<>(16, 0.75f, true);

    public T get(DataFile file, Function<InputFile, T> parser) {
        T footer = find(file);
        if (footer == null) {
            try (InputFile input = InputFile.open(file)) {
                footer = parser.apply(input);
            }
            keep(file, footer);
        }
        return footer;
    }

    private synchronized @Nullable T find(DataFile file) {
        SoftReference<T> kept = footers.get(file);
        return kept == null ? null : kept.get();
    }

    private synchronized void keep(DataFile file, T footer) {
        footers.put(file, new SoftReference<>(footer));
        if (footers.size() > CAPACITY) {
            footers.pollFirstEntry();
        }
    }
}
