package dev.skep.catalog.commit;

import static dev.skep.catalog.store.Store.SEPARATOR;
import static dev.skep.catalog.store.Store.WAREHOUSE;
import static java.util.Objects.requireNonNull;

import dev.skep.catalog.store.Decoder;
import dev.skep.catalog.store.Encoder;
import dev.skep.catalog.store.Section;
import dev.skep.catalog.store.Store;
import dev.skep.error.ErrorCode;
import dev.skep.error.SkepException;
import dev.skep.storage.Trash;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The numbered changes that own the files in the trash. For each subject, which is a table's name, it remembers every
 * destructive change and all that follow one, so that they can be taken back in reverse.
 */
final class History {
    private static final String LAST_NUMBER = "last change";
    private static final String TRASH_BYTES = "trash bytes";

    private final Warehouse warehouse;
    private final Store store;

    History(Warehouse warehouse) {
        this.warehouse = warehouse;
        this.store = warehouse.store();
    }

    /** The number of the change that UNDO would go back to, or 0. */
    long lastDestructive(String subject) {
        String key = store.lastKey(WAREHOUSE, Section.DESTRUCTIVE, subject + SEPARATOR);
        return key == null ? 0 : HexFormat.fromHexDigitsToLong(key.substring(subject.length() + SEPARATOR.length()));
    }

    long nextNumber() {
        return addTo(LAST_NUMBER, 1);
    }

    /** Remembers a change, so that its files leave the trash in their turn. */
    void add(long number, String subject, List<Step> steps, long trashedBytes) {
        String key = HexFormat.of().toHexDigits(number);
        Encoder summary =
                new Encoder().text(subject).number(System.currentTimeMillis()).number(trashedBytes);
        store.put(WAREHOUSE, Section.CHANGE, key, summary.toBytes());
        Encoder encoded = new Encoder();
        Step.encode(steps, warehouse, encoded);
        store.put(WAREHOUSE, Section.CHANGE_STEPS, key, encoded.toBytes());
        addTo(TRASH_BYTES, trashedBytes);
    }

    void allowUndo(long number, String subject, boolean destructive) {
        String key = HexFormat.of().toHexDigits(number);
        store.put(WAREHOUSE, Section.UNDOABLE, subject + SEPARATOR + key, Store.NOTHING);
        if (destructive) {
            store.put(WAREHOUSE, Section.DESTRUCTIVE, subject + SEPARATOR + key, Store.NOTHING);
        }
    }

    /** Takes back a subject's changes down to its last destructive one, and returns how many there were. */
    int undo(String subject, FileChanges files, CopyListener listener) {
        int undone = 0;
        for (String key : keysOf(subject).reversed()) {
            boolean destructive = store.get(WAREHOUSE, Section.DESTRUCTIVE, subject + SEPARATOR + key) != null;
            for (Step step : stepsOf(key).reversed()) {
                takeBack(step, files, listener);
            }
            store.restore(HexFormat.fromHexDigitsToLong(key));
            remove(key);
            undone++;
            if (destructive) {
                break;
            }
        }
        return undone;
    }

    private void takeBack(Step step, FileChanges files, CopyListener listener) {
        boolean present = files.seen().exists(step.to());
        switch (step.kind()) {
            case CREATE_FOLDER -> {
                if (!step.to().equals(warehouse.trash()) && !step.to().endsWith(Trash.NEARBY)) {
                    files.removeFolder(step.to());
                }
            }
            case REMOVE_FOLDER -> files.createFolder(step.to());
            case PUBLISH, MOVE -> {
                // A file that was loaded from elsewhere goes back there.
                if (present && step.kind() == Step.Kind.MOVE && files.isFree(step.from())) {
                    files.publish(step.to(), step.from());
                } else if (present) {
                    files.retire(step.to());
                }
            }
            case RETIRE -> {
                if (!present) {
                    throw new SkepException(ErrorCode.NOT_FOUND, step.from() + " is no longer in the trash");
                }
                files.restore(step.to(), step.from(), listener);
            }
        }
    }

    /** Makes a subject's changes final. Their files stay in the trash, for running readers, until they expire. */
    void close(String subject) {
        store.deleteAll(WAREHOUSE, Section.UNDOABLE, subject + SEPARATOR);
        store.deleteAll(WAREHOUSE, Section.DESTRUCTIVE, subject + SEPARATOR);
    }

    /** Makes a subject's changes final, and has their files in the trash retired once more. */
    void purge(String subject, FileChanges files) {
        for (Store.Entry change : store.scan(WAREHOUSE, Section.CHANGE, "")) {
            if (!Summary.of(change.value()).subject.equals(subject)) {
                continue;
            }
            String key = change.key();
            for (Step step : stepsOf(key)) {
                if (step.kind() == Step.Kind.RETIRE && files.seen().exists(step.to())) {
                    files.retire(step.to());
                }
            }
            remove(key);
        }
    }

    /** Deletes the oldest changes and their files until both bounds hold. Those from {@code spared} on are kept. */
    void expire(Duration maxAge, long maxBytes, long spared) {
        for (String key = due(maxAge, maxBytes, spared); key != null; key = due(maxAge, maxBytes, spared)) {
            if (!store.inTransaction()) {
                store.begin();
            }
            deleteFiles(stepsOf(key));
            remove(key);
        }
        if (store.inTransaction()) {
            store.commit();
        }
    }

    private @Nullable String due(Duration maxAge, long maxBytes, long spared) {
        List<Store.Entry> oldest = store.scan(WAREHOUSE, Section.CHANGE, "", 1);
        if (oldest.isEmpty() || HexFormat.fromHexDigitsToLong(oldest.getFirst().key()) >= spared) {
            return null;
        }
        Duration age = Duration.ofMillis(
                System.currentTimeMillis() - Summary.of(oldest.getFirst().value()).millis);
        return age.compareTo(maxAge) >= 0 || figure(TRASH_BYTES) > maxBytes
                ? oldest.getFirst().key()
                : null;
    }

    private void deleteFiles(List<Step> steps) {
        List<Path> files = new ArrayList<>();
        Set<Path> nearby = new HashSet<>();
        for (Step step : steps) {
            if (step.kind() == Step.Kind.RETIRE) {
                files.add(step.to());
                Path trash = requireNonNull(step.to().getParent());
                if (trash.endsWith(Trash.NEARBY)) {
                    nearby.add(trash);
                }
            }
        }
        warehouse.disk().delete(files);
        warehouse.disk().delete(List.copyOf(nearby));
    }

    private void remove(String key) {
        Summary summary = Summary.of(requireNonNull(store.get(WAREHOUSE, Section.CHANGE, key)));
        store.delete(WAREHOUSE, Section.CHANGE, key);
        store.delete(WAREHOUSE, Section.CHANGE_STEPS, key);
        store.delete(WAREHOUSE, Section.UNDOABLE, summary.subject + SEPARATOR + key);
        store.delete(WAREHOUSE, Section.DESTRUCTIVE, summary.subject + SEPARATOR + key);
        store.forget(HexFormat.fromHexDigitsToLong(key));
        addTo(TRASH_BYTES, -summary.bytes);
    }

    private List<String> keysOf(String subject) {
        return store.scan(WAREHOUSE, Section.UNDOABLE, subject + SEPARATOR).stream()
                .map(entry -> entry.key().substring(subject.length() + SEPARATOR.length()))
                .toList();
    }

    private List<Step> stepsOf(String key) {
        return Step.decode(warehouse, new Decoder(requireNonNull(store.get(WAREHOUSE, Section.CHANGE_STEPS, key))));
    }

    private long figure(String name) {
        byte[] stored = store.get(WAREHOUSE, Section.STATE, name);
        return stored == null ? 0 : new Decoder(stored).number();
    }

    private long addTo(String name, long amount) {
        long sum = figure(name) + amount;
        store.put(WAREHOUSE, Section.STATE, name, new Encoder().number(sum).toBytes());
        return sum;
    }

    private record Summary(String subject, long millis, long bytes) {
        static Summary of(byte[] stored) {
            Decoder in = new Decoder(stored);
            return new Summary(in.text(), in.number(), in.number());
        }
    }
}
