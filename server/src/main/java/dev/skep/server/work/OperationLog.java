package dev.skep.server.work;

import java.time.Duration;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CopyOnWriteArrayList;

/** What a client is told of a statement's course, in HiveServer2's words, which some tools look for. */
final class OperationLog {
    private final String command;
    private final List<String> lines = new CopyOnWriteArrayList<>();

    OperationLog(UUID queryId) {
        command = "command(queryId=" + queryId + ")";
    }

    void queued() {
        lines.add("INFO  : Waiting for other statements");
    }

    void started() {
        lines.add("INFO  : Executing " + command);
    }

    void completed(List<String> warnings, Duration taken) {
        warnings.forEach(warning -> lines.add("WARN  : " + warning));
        lines.add("INFO  : Completed executing " + command + "; Time taken: " + taken.toMillis() / 1e3 + " seconds");
        lines.add("INFO  : OK");
    }

    void failed(Exception cause) {
        lines.add("ERROR : FAILED: " + cause.getMessage());
    }

    List<String> lines() {
        return List.copyOf(lines);
    }
}
