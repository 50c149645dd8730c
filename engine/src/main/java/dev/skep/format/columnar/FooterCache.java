package dev.skep.format.columnar;

import dev.skep.storage.DataFile;
import dev.skep.storage.InputFile;
import dev.skep.storage.RecentlyUsed;
import java.lang.ref.SoftReference;
import java.util.function.Function;

/** The parsed footers of the files that were used last. A changed file is another key, so nothing goes stale. */
public final class FooterCache<T> {
    private static final int CAPACITY = 4096;

    private final RecentlyUsed<DataFile, SoftReference<T>> footers = new RecentlyUsed<>(CAPACITY);

    public T get(DataFile file, Function<InputFile, T> parser) {
        SoftReference<T> kept = footers.find(file);
        T footer = kept == null ? null : kept.get();
        if (footer == null) {
            try (InputFile input = InputFile.open(file)) {
                footer = parser.apply(input);
            }
            footers.put(file, new SoftReference<>(footer));
        }
        return footer;
    }
}
