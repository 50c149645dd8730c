package dev.skep.exec.transform;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.skep.error.ErrorCode;
import dev.skep.error.SkepException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** A user's script as a running process. It is killed when its statement ends, and its working folder is removed. */
final class Script {
    private static final int KEPT_ERROR_BYTES = 4096;
    private static final Duration WATCH_INTERVAL = Duration.ofMillis(50);
    private static final Duration LAST_ERRORS_WAIT = Duration.ofSeconds(1);

    private final Process process;
    private final Thread errorReader;
    private final Thread watcher;
    private volatile byte[] lastErrors = {};
    private volatile boolean stoppedReading;

    private Script(Process process, WorkingFolder folder, Runnable checkRunning) {
        this.process = process;
        this.errorReader =
                Thread.ofPlatform().daemon().name("skep-script-errors").unstarted(this::readErrors);
        this.watcher =
                Thread.ofPlatform().daemon().name("skep-script-watch").unstarted(() -> watch(checkRunning, folder));
    }

    /** {@code checkRunning} throws once the statement has ended. */
    static Script start(String command, List<String> files, Map<String, String> environment, Runnable checkRunning) {
        List<String> words = words(command);
        WorkingFolder folder = WorkingFolder.with(files);
        try {
            ProcessBuilder builder = folder.builder(words);
            builder.environment().putAll(environment);
            Script script = new Script(builder.start(), folder, checkRunning);
            script.errorReader.start();
            script.watcher.start();
            return script;
        } catch (IOException e) {
            folder.remove();
            throw SkepException.io("run the script '" + command + "' (a file of yours needs ADD FILE first)", e);
        }
    }

    /** As in Hive no shell is involved: blanks separate words, except between single or double quotes. */
    private static List<String> words(String command) {
        List<String> words = Pattern.compile("(?:'[^']*+'?|\"[^\"]*+\"?|[^ '\"]++)++")
                .matcher(command)
                .results()
                .map(word -> word.group().replaceAll("(?s)^(['\"])(.*)\\1$", "$2"))
                .toList();
        if (words.isEmpty()) {
            throw new SkepException(ErrorCode.INVALID_STATEMENT, "USING names no program");
        }
        return words;
    }

    /** The script's standard input, which drops what is written once the script has closed it. */
    OutputStream input() {
        return new OutputStream() {
            @Override
            public void write(int oneByte) {
                write(new byte[] {(byte) oneByte}, 0, 1);
            }

            @Override
            public void write(byte[] bytes, int from, int length) {
                try {
                    process.getOutputStream().write(bytes, from, length);
                } catch (IOException e) {
                    stoppedReading = true;
                }
            }
        };
    }

    void closeInput() {
        try {
            process.getOutputStream().close();
        } catch (IOException e) {
            stoppedReading = true;
        }
    }

    boolean hasStoppedReading() {
        return stoppedReading;
    }

    InputStream output() {
        return process.getInputStream();
    }

    /** The exit status. */
    int await() throws InterruptedException {
        watcher.join();
        errorReader.join(LAST_ERRORS_WAIT);
        return process.waitFor();
    }

    /** The end of what it wrote to its standard error. */
    String errors() {
        return new String(lastErrors, UTF_8).strip();
    }

    void kill() {
        List<ProcessHandle> descendants = process.descendants().toList();
        process.toHandle().destroyForcibly();
        descendants.forEach(ProcessHandle::destroyForcibly);
    }

    private void readErrors() {
        byte[] piece = new byte[KEPT_ERROR_BYTES];
        try (InputStream errors = process.getErrorStream()) {
            for (int length = errors.read(piece); length >= 0; length = errors.read(piece)) {
                byte[] old = lastErrors;
                int kept = Math.min(old.length, KEPT_ERROR_BYTES - length);
                lastErrors = ByteBuffer.allocate(kept + length)
                        .put(old, old.length - kept, kept)
                        .put(piece, 0, length)
                        .array();
            }
        } catch (IOException e) {
            lastErrors = ("its standard error could not be read: " + e.getMessage()).getBytes(UTF_8);
        }
    }

    private void watch(Runnable checkRunning, WorkingFolder folder) {
        try {
            while (!process.waitFor(WATCH_INTERVAL)) {
                checkRunning.run();
            }
        } catch (SkepException | InterruptedException e) {
            kill();
        } finally {
            folder.remove();
        }
    }
}
