package dev.skep.storage;

import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;
import static java.util.Objects.requireNonNull;

import dev.skep.error.ErrorCode;
import dev.skep.error.SkepException;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.locks.LockSupport;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import org.jspecify.annotations.Nullable;

/**
 * A readers-writer lock between threads and processes, which the operating system frees when its holder dies. A JVM
 * keeps one channel to each lock file, as closing a second one would drop the locks of the first.
 */
public final class LockFile implements AutoCloseable {
    private static final Map<Object, LockFile> OPEN = new HashMap<>();
    private static final Duration PATIENCE = Duration.ofMinutes(10);
    private static final long LONGEST_PAUSE_NANOS = 4_000_000;

    /** Everyone passes this byte first, and a waiting writer holds it, so a stream of readers cannot starve it. */
    private static final long GATE = 0;

    private static final long ROOM = 1;
    private static final long FIRST_LEASE = 2;

    private final Path path;
    private final Object identity;
    private final FileChannel channel;
    private final ReentrantReadWriteLock threads = new ReentrantReadWriteLock();
    private final Object entrance = new Object();
    private int users;
    private int readers;
    private @Nullable FileLock held;

    private LockFile(Path path, Object identity) throws IOException {
        this.path = path;
        this.identity = identity;
        this.channel = FileChannel.open(path, READ, WRITE);
    }

    public static LockFile open(Path path) {
        synchronized (OPEN) {
            try {
                Object identity = createAndIdentify(path);
                LockFile file = OPEN.get(identity);
                if (file == null) {
                    file = new LockFile(path, identity);
                    OPEN.put(identity, file);
                }
                file.users++;
                return file;
            } catch (IOException e) {
                throw SkepException.io("open " + path, e);
            }
        }
    }

    private static Object createAndIdentify(Path path) throws IOException {
        try {
            Files.createFile(path);
        } catch (FileAlreadyExistsException e) {
            // It is never removed, as two processes could then lock different files.
        }
        Object key = Files.readAttributes(path, BasicFileAttributes.class).fileKey();
        return Objects.requireNonNullElse(key, path.toRealPath());
    }

    /** Whether this thread holds the lock in either way. */
    public boolean isHeld() {
        return threads.getReadHoldCount() > 0 || threads.isWriteLockedByCurrentThread();
    }

    /** A thread that holds the lock already gets it at once. */
    public void lockShared() {
        boolean nested = isHeld();
        threads.readLock().lock();
        if (nested) {
            return;
        }
        try {
            synchronized (entrance) {
                FileLock gate = await(GATE, true);
                try {
                    enterAsReader();
                } finally {
                    release(gate);
                }
            }
        } catch (RuntimeException e) {
            threads.readLock().unlock();
            throw e;
        }
    }

    private synchronized void enterAsReader() {
        if (readers == 0) {
            held = await(ROOM, true);
        }
        readers++;
    }

    public void unlockShared() {
        try {
            if (threads.getReadHoldCount() == 1 && !threads.isWriteLockedByCurrentThread()) {
                leaveAsReader();
            }
        } finally {
            threads.readLock().unlock();
        }
    }

    private synchronized void leaveAsReader() {
        if (--readers == 0) {
            release(requireNonNull(held));
        }
    }

    public void lockExclusive() {
        if (isHeld()) {
            throw new IllegalStateException("a commit cannot start inside a snapshot or another commit");
        }
        threads.writeLock().lock();
        try {
            FileLock gate = await(GATE, false);
            try {
                held = await(ROOM, false);
            } finally {
                release(gate);
            }
        } catch (RuntimeException e) {
            threads.writeLock().unlock();
            throw e;
        }
    }

    public void unlockExclusive() {
        try {
            release(requireNonNull(held));
        } finally {
            threads.writeLock().unlock();
        }
    }

    /** Claims a number below 2<sup>62</sup> until it is released or this process dies; null if it is taken. */
    public @Nullable FileLock tryLease(long number) {
        return tryLock(FIRST_LEASE + number, false);
    }

    public void release(FileLock lock) {
        try {
            lock.release();
        } catch (IOException e) {
            throw SkepException.io("unlock " + path, e);
        }
    }

    // It polls because an interrupt during FileChannel.lock would close the channel that all threads share.
    private FileLock await(long position, boolean shared) {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        for (long pause = 100_000; ; pause = Math.min(2 * pause, LONGEST_PAUSE_NANOS)) {
            FileLock lock = tryLock(position, shared);
            if (lock != null) {
                return lock;
            }
            if (Thread.currentThread().isInterrupted()) {
                throw new SkepException(ErrorCode.CANCELLED, "the statement was cancelled");
            }
            if (System.nanoTime() - deadline > 0) {
                throw new SkepException(
                        ErrorCode.CONFLICT,
                        "another process has held " + path + " for " + PATIENCE.toMinutes() + " minutes");
            }
            LockSupport.parkNanos(pause);
        }
    }

    private @Nullable FileLock tryLock(long position, boolean shared) {
        try {
            return channel.tryLock(position, 1, shared);
        } catch (OverlappingFileLockException e) {
            return null;
        } catch (IOException e) {
            throw SkepException.io("lock " + path, e);
        }
    }

    @Override
    public void close() {
        synchronized (OPEN) {
            if (--users == 0) {
                OPEN.remove(identity);
                try {
                    channel.close();
                } catch (IOException e) {
                    throw SkepException.io("close " + path, e);
                }
            }
        }
    }
}
