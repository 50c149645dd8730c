package dev.skep.hadoop;

import dev.skep.error.Cancellation;
import dev.skep.module.ContextLoader;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.DirectoryNotEmptyException;
import java.nio.file.NoSuchFileException;
import java.util.Objects;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.apache.hadoop.conf.Configuration;

/** The border to Hadoop: calls go in with the module's class loader, and failures come out as one line with no secret. */
final class Calls {
    private static final int PATIENCE_SECONDS = 1;
    private static final ExecutorService ASKERS = Executors.newCachedThreadPool(
            Thread.ofPlatform().daemon().name("skep-hadoop-", 0).factory());

    interface Call<T> {
        T make() throws IOException;
    }

    interface Action {
        void run() throws IOException;
    }

    private final FailureText failures;

    Calls(Configuration configuration) {
        failures = new FailureText(configuration);
    }

    <T> T get(Call<T> call) throws IOException {
        try (var _ = ContextLoader.of(Calls.class)) {
            return call.make();
        } catch (NoSuchFileException | DirectoryNotEmptyException ours) {
            throw ours;
        } catch (IOException | RuntimeException | NoClassDefFoundError e) {
            // The causes are left behind, as their messages have not been cleaned.
            IOException clean = new IOException(failures.of(e));
            clean.setStackTrace(e.getStackTrace());
            throw clean;
        }
    }

    /**
     * Makes a call that changes nothing. Hadoop's clients retry for minutes when a store is away, so a statement that is
     * cancelled leaves a slow call behind. One that is answered soon still serves it, to take back its changes.
     */
    <T> T ask(Call<T> call) throws IOException {
        Future<T> answer = ASKERS.submit(() -> get(call));
        while (true) {
            try {
                return answer.get(PATIENCE_SECONDS, TimeUnit.SECONDS);
            } catch (TimeoutException _) {
                Cancellation.check();
            } catch (InterruptedException _) {
                Thread.currentThread().interrupt();
                throw new InterruptedIOException("interrupted");
            } catch (ExecutionException e) {
                if (e.getCause() instanceof Error error) {
                    throw error;
                }
                throw (IOException) Objects.requireNonNull(e.getCause());
            }
        }
    }

    void run(Action action) throws IOException {
        var _ = get(() -> {
            action.run();
            return true;
        });
    }
}
