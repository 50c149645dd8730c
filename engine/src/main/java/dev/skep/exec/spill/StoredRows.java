package dev.skep.exec.spill;

import dev.skep.exec.Execution;
import dev.skep.exec.Morsel;
import dev.skep.exec.Operator;
import dev.skep.exec.Sink;
import dev.skep.type.Type;
import dev.skep.vector.Batch;
import dev.skep.vector.BatchBuilder;
import dev.skep.vector.Grouping;
import dev.skep.vector.MemoryBudget;
import dev.skep.vector.key.Hashing;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Rows that threads deal into partitions, to be read a partition at a time and in the order of their morsels. */
public final class StoredRows {
    private static final int CHUNK_ROWS = 1 << 15;
    private static final int ROWS_BETWEEN_CHECKS = 1 << 10;
    /** What one thread holds for all partitions together before it stores them. */
    private static final long BUFFER_BYTES = Math.min(4 << 20, MemoryBudget.JVM.limit() / 16);

    private record Entry(int morsel, Chunk chunk) {}

    /** Chooses each row's partition, on one thread. */
    public interface Dealer {
        int[] partitions(Batch batch);
    }

    private final List<Type> types;
    private final Execution execution;
    private final List<List<Entry>> partitions = new ArrayList<>();

    public StoredRows(List<Type> types, int count, Execution execution) {
        this.types = types;
        this.execution = execution;
        for (int i = 0; i < count; i++) {
            partitions.add(Collections.synchronizedList(new ArrayList<>()));
        }
    }

    /**
     * The partition, out of a power of two, of each row with these hashes of its keys.
     *
     * @param round tells apart the dealing of a partition that was too large from the dealing that made it
     */
    public static int[] byHash(long[] hashes, int count, int round) {
        int[] chosen = new int[hashes.length];
        for (int i = 0; i < chosen.length; i++) {
            chosen[i] = (int) (Hashing.of(hashes[i] + round) >>> 40) & (count - 1);
        }
        return chosen;
    }

    public int count() {
        return partitions.size();
    }

    /** A sink that puts every row in partition 0. */
    public Sink sink() {
        return () -> writer(batch -> new int[batch.size()]);
    }

    /** The same without dictionaries, so that a chunk's size is that of its rows wherever they go next. */
    public Sink flatSink() {
        return () -> new Writer(batch -> new int[batch.size()], false);
    }

    /** An operator that stores what one thread is given. */
    public Operator writer(Dealer dealer) {
        return new Writer(dealer, count() == 1);
    }

    /** A partition's chunks, once all writers have ended. */
    public List<Chunk> chunks(int partition) {
        return partitions.get(partition).stream()
                .sorted(Comparator.comparingInt(Entry::morsel))
                .map(Entry::chunk)
                .toList();
    }

    /** Pushes a partition's rows, and gives up their memory on the way. */
    public void drain(int partition, Consumer<Batch> out) {
        for (Chunk chunk : chunks(partition)) {
            execution.checkRunning();
            out.accept(chunk.take());
        }
        partitions.get(partition).clear();
    }

    public long bytes(int partition) {
        return partitions.get(partition).stream()
                .mapToLong(entry -> entry.chunk.bytes())
                .sum();
    }

    public long rows(int partition) {
        return partitions.get(partition).stream()
                .mapToLong(entry -> entry.chunk.rows())
                .sum();
    }

    private final class Writer implements Operator {
        private final Dealer dealer;
        private final boolean keepsDictionaries;
        private final @Nullable BatchBuilder[] buffers = new BatchBuilder[count()];
        private int morsel;
        private int rowsUntilCheck;

        Writer(Dealer dealer, boolean keepsDictionaries) {
            this.dealer = dealer;
            this.keepsDictionaries = keepsDictionaries;
        }

        @Override
        public void begin(Morsel next) {
            morsel = next.index();
        }

        @Override
        public void accept(Batch batch) {
            if (buffers.length == 1) {
                add(0, batch);
            } else {
                deal(batch);
            }
            // A short batch may be one of huge rows.
            rowsUntilCheck -= Math.max(batch.size(), ROWS_BETWEEN_CHECKS / 4);
            if (rowsUntilCheck < 0) {
                rowsUntilCheck = ROWS_BETWEEN_CHECKS;
                long held = 0;
                for (BatchBuilder buffer : buffers) {
                    held += buffer == null ? 0 : buffer.bytes();
                }
                if (held > BUFFER_BYTES) {
                    end();
                }
            }
        }

        private void deal(Batch batch) {
            Grouping grouping = Grouping.of(dealer.partitions(batch), batch.size(), buffers.length);
            for (int partition = 0; partition < buffers.length; partition++) {
                int[] rows = grouping.rowsOf(partition);
                if (rows.length > 0) {
                    add(partition, batch.take(rows, rows.length));
                }
            }
        }

        private void add(int partition, Batch batch) {
            BatchBuilder buffer = buffers[partition];
            if (buffer == null) {
                buffer = keepsDictionaries
                        ? BatchBuilder.keepingDictionaries(types, batch.size())
                        : new BatchBuilder(types, batch.size());
                buffers[partition] = buffer;
            }
            buffer.add(batch);
            if (buffer.size() >= CHUNK_ROWS) {
                store(partition);
            }
        }

        private void store(int partition) {
            BatchBuilder buffer = buffers[partition];
            if (buffer != null) {
                buffers[partition] = null;
                partitions
                        .get(partition)
                        .add(new Entry(morsel, execution.chunks().keep(buffer.build())));
            }
        }

        @Override
        public void end() {
            for (int partition = 0; partition < buffers.length; partition++) {
                store(partition);
            }
        }
    }
}
