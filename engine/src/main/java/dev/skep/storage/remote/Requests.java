package dev.skep.storage.remote;

import dev.skep.error.Cancellation;
import dev.skep.storage.Confinement;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Makes many requests at once, since each spends its time waiting. With no thread to spare, the caller does the work. */
public final class Requests {
    private static final int THREADS = 48;
    private static final int THREADS_FOR_ONE_CALL = 24;
    private static final Semaphore SPARE = new Semaphore(THREADS);
    private static final Executor POOL = Executors.newCachedThreadPool(
            Thread.ofPlatform().daemon().name("skep-remote-", 0).factory());

    private Requests() {}

    /** Starts the work on another thread if there is one to spare. */
    static boolean offer(Runnable work) {
        if (!SPARE.tryAcquire()) {
            return false;
        }
        Runnable handed = Cancellation.handOver(Confinement.handOver(work));
        POOL.execute(() -> {
            try {
                handed.run();
            } finally {
                SPARE.release();
            }
        });
        return true;
    }

    /** The results, in the order of the items. */
    public static <T, R> List<R> map(List<T> items, Function<T, R> request) {
        List<R> results = new ArrayList<>(Collections.nCopies(items.size(), null));
        run(items.size(), index -> results.set(index, request.apply(items.get(index))));
        return results;
    }

    public static <T> void forEach(List<T> items, Consumer<T> request) {
        run(items.size(), index -> request.accept(items.get(index)));
    }

    /** After a failure no request starts, and none is still under way when it is thrown: an undo may rely on that. */
    private static void run(int count, Consumer<Integer> request) {
        AtomicInteger next = new AtomicInteger();
        AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();
        Runnable work = () -> {
            try {
                for (int i = next.getAndIncrement(); i < count && failure.get() == null; i = next.getAndIncrement()) {
                    request.accept(i);
                }
            } catch (RuntimeException | Error e) {
                failure.compareAndSet(null, e);
            }
        };
        List<CompletableFuture<Boolean>> others = new ArrayList<>();
        while (others.size() < Math.min(count - 1, THREADS_FOR_ONE_CALL)) {
            CompletableFuture<Boolean> done = new CompletableFuture<>();
            if (!offer(() -> {
                work.run();
                done.complete(true);
            })) {
                break;
            }
            others.add(done);
        }
        work.run();
        others.forEach(CompletableFuture::join);
        switch (failure.get()) {
            case null -> {}
            case Error error -> throw error;
            case Throwable other -> throw (RuntimeException) other;
        }
    }
}
