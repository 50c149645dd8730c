package dev.skep.exec;

import dev.skep.vector.Batch;
import java.util.concurrent.atomic.AtomicLong;

/** Hands copies of a pipeline's first rows to one consumer in order, and holds back threads that run far ahead. */
public final class OrderedSink implements Sink {
    private static final long MAX_WAITING_BYTES = 16 << 20;

    private record Item(int stream, Batch batch, long bytes) {}

    private final Execution execution;
    private final Sequencer<Item> sequencer;
    private final AtomicLong waitingBytes = new AtomicLong();
    private volatile long wanted;

    public OrderedSink(Execution execution, long rows, Execution.Receiver receiver) {
        this.execution = execution;
        wanted = rows;
        sequencer = new Sequencer<>(item -> {
            waitingBytes.addAndGet(-item.bytes);
            long left = wanted;
            int taken = (int) Math.min(left, item.batch.size());
            if (taken > 0) {
                wanted = left - taken;
                receiver.receive(item.stream, item.batch.slice(0, taken));
            }
        });
    }

    @Override
    public boolean isSatisfied() {
        return wanted == 0;
    }

    @Override
    public Operator operator() {
        return new Operator() {
            private Morsel morsel = new Morsel(0, 0);
            private long room;

            @Override
            public void begin(Morsel next) {
                morsel = next;
                room = wanted;
            }

            @Override
            public void accept(Batch batch) {
                if (isSatisfied()) {
                    return;
                }
                Batch copy = batch.slice(0, (int) Math.min(room, batch.size())).copy();
                room -= copy.size();
                long bytes = copy.bytes();
                if (waitingBytes.addAndGet(bytes) > MAX_WAITING_BYTES) {
                    sequencer.awaitTurn(morsel.index(), execution);
                }
                sequencer.add(morsel.index(), new Item(morsel.stream(), copy, bytes));
            }

            @Override
            public boolean isSatisfied() {
                return room == 0 || wanted == 0;
            }

            @Override
            public void end() {
                sequencer.complete(morsel.index());
            }
        };
    }
}
