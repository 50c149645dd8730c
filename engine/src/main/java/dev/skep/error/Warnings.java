package dev.skep.error;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What a statement has to tell its user besides its result. Any thread may add to it. */
public final class Warnings {
    /** A warning that is worded when the statement ends, as it counts something until then. */
    public interface Tally {
        String message();

        /** As it stands now. */
        default Note note() {
            return new Note(1, message(), null);
        }
    }

    /**
     * A tally that has ended.
     *
     * @param plural what follows the count in the message for several; null if it counts nothing
     */
    public record Note(long count, String message, @Nullable String plural) implements Tally, Serializable {
        Note plus(Note later) {
            long sum = count + later.count;
            return plural == null ? this : new Note(sum, sum + plural, plural);
        }

        @Override
        public Note note() {
            return this;
        }
    }

    /** The warnings of a task, on their way to the driver. */
    public record Copy(Map<String, Note> notes, Map<String, String> losses) implements Serializable {}

    private final Map<Object, Tally> entries = new LinkedHashMap<>();
    private final Map<String, Supplier<String>> losses = new HashMap<>();

    private final boolean shown;
    private volatile boolean watchesLosses;

    public Warnings() {
        this(true);
    }

    private Warnings(boolean shown) {
        this.shown = shown;
    }

    /** For a caller that only asks whether there are any. Finding a line's number may mean reading a whole file. */
    public static Warnings unshown() {
        return new Warnings(false);
    }

    /** Whether messages are worth the work of naming a place. */
    public boolean areShown() {
        return shown;
    }

    /** Adds a message, unless the statement has it already. */
    public synchronized void add(String message) {
        entries.putIfAbsent(message, () -> message);
    }

    /** Adds a message unless one of its kind is there already, in which case it is not even worded. */
    public void addFirst(Object kind, Supplier<String> wording) {
        var _ = tally(kind, Tally.class, () -> {
            String message = wording.get();
            return () -> message;
        });
    }

    /** The tally kept under {@code key}, which is made on first use. */
    public synchronized <T extends Tally> T tally(Object key, Class<T> kind, Supplier<T> create) {
        return kind.cast(entries.computeIfAbsent(key, _ -> create.get()));
    }

    /** Asks readers to note, from now on, whatever a file holds that its rows do not, as they are about to replace it. */
    public void watchLosses() {
        watchesLosses = true;
    }

    public boolean watchesLosses() {
        return watchesLosses;
    }

    /** Notes that a file holds something that its rows, as they were read, do not. It is no message in itself. */
    public synchronized void addLoss(String fileUri, Supplier<String> description) {
        losses.putIfAbsent(fileUri, description);
    }

    /** The first thing noted that a copy of the file's rows would lack. Ask before the file is moved. */
    public synchronized Optional<String> lossIn(String fileUri) {
        return Optional.ofNullable(losses.get(fileUri)).map(Supplier::get);
    }

    public synchronized List<String> messages() {
        List<String> messages = new ArrayList<>();
        for (Tally tally : entries.values()) {
            messages.add(tally.message());
        }
        return messages;
    }

    public synchronized boolean isEmpty() {
        return entries.isEmpty();
    }

    public synchronized Copy copy() {
        Copy copy = new Copy(new LinkedHashMap<>(), new HashMap<>());
        entries.forEach((key, tally) -> copy.notes.put(key.toString(), tally.note()));
        losses.forEach((file, description) -> copy.losses.put(file, description.get()));
        return copy;
    }

    /** Adds the warnings of a task. Tallies of one kind are summed, and keep the example of the first. */
    public synchronized void addAll(Copy task) {
        task.notes.forEach((key, note) ->
                entries.merge(key, note, (earlier, _) -> earlier.note().plus(note)));
        task.losses.forEach((file, description) -> addLoss(file, () -> description));
    }
}
