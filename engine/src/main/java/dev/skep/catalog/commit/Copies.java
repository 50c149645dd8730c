package dev.skep.catalog.commit;

import static java.util.Objects.requireNonNull;

import dev.skep.catalog.store.Store;
import dev.skep.storage.DataFile;
import dev.skep.storage.Sightings;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** The files that a commit moves by copying, whose new identities are known only once the steps have been made. */
final class Copies {
    private record Copy(Path target, Consumer<DataFile> published, long change) {}

    private final Store store;
    private final List<Copy> copies = new ArrayList<>();

    Copies(Store store) {
        this.store = store;
    }

    /** What the consumer writes to the store counts as part of the change that is being recorded now. */
    void expect(Path target, Consumer<DataFile> published) {
        copies.add(new Copy(target, published, store.recordedAs()));
    }

    /** Tells those who asked what the copies have become. The steps must have been made. */
    void report() {
        if (copies.isEmpty()) {
            return;
        }
        Sightings now = new Sightings();
        now.lookInto(copies.stream()
                .map(copy -> requireNonNull(copy.target.getParent()))
                .distinct()
                .toList());
        for (Copy copy : copies) {
            store.recordAs(copy.change);
            copy.published.accept(now.identify(copy.target));
        }
        store.recordAs(0);
    }
}
