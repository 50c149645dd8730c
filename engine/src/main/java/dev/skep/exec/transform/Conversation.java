package dev.skep.exec.transform;

import dev.skep.config.Secrets;
import dev.skep.config.Settings;
import dev.skep.config.StorageSettings;
import dev.skep.error.ErrorCode;
import dev.skep.error.SkepException;
import dev.skep.exec.Execution;
import dev.skep.exec.Operator;
import dev.skep.format.FileEncoder;
import dev.skep.format.FileSchema;
import dev.skep.format.ReadRequest;
import dev.skep.format.RowWriter;
import dev.skep.format.text.TextStream;
import dev.skep.plan.Transform;
import dev.skep.type.Field;
import dev.skep.vector.Batch;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The rows that go to one script and those that come back. The caller's thread writes, while another reads and hands
 * the rows on, so that neither pipe can fill up and stall the other. Until {@link #finish} returns, only that other
 * thread uses the next operator.
 */
final class Conversation {
    /** A much longer value would keep the process from starting. */
    private static final int MAX_VARIABLE_LENGTH = 20_000;

    private final Transform node;
    private final Execution execution;
    private final Script script;
    private final RowWriter writer;
    private final Thread reader;
    private volatile @Nullable Throwable failure;
    private volatile boolean satisfied;

    Conversation(Transform node, FileEncoder encoder, Execution execution, Operator next) {
        this.node = node;
        this.execution = execution;
        this.script = Script.start(
                node.command(), node.files(), environment(node, execution.settings()), execution::checkRunning);
        this.writer = encoder.open(script.input());
        this.reader = Thread.ofPlatform().daemon().name("skep-script-output").unstarted(() -> receive(next));
        reader.start();
    }

    /** As in Hive, a script sees the session's settings with an underscore for each dot, and a name for its step. */
    private static Map<String, String> environment(Transform node, Settings settings) {
        Map<String, String> variables = new HashMap<>();
        settings.values().forEach((key, value) -> {
            if (value.length() <= MAX_VARIABLE_LENGTH && value.indexOf(0) < 0 && !isWithheld(key)) {
                variables.put(key.replaceAll("\\W", "_"), value);
            }
        });
        variables.put(
                "HIVE_SCRIPT_OPERATOR_ID", "SCR_" + node.output().getFirst().id());
        return variables;
    }

    /** A script's own setting, such as {@code join.key}, may only look like a credential; a store's or Spark's is one. */
    private static boolean isWithheld(String key) {
        boolean opensAService = StorageSettings.isAboutFileSystems(key) || key.startsWith("spark.");
        return key.contains("password") || key.contains("secret") || (opensAService && Secrets.isSecret(key));
    }

    void send(Batch rows) {
        if (!wantsNoMore()) {
            writer.write(rows);
        }
    }

    boolean wantsNoMore() {
        return satisfied || failure != null || script.hasStoppedReading();
    }

    private void receive(Operator next) {
        try {
            List<Field> fields = node.output().stream()
                    .map(column -> new Field(column.name(), column.type()))
                    .toList();
            ReadRequest request = new ReadRequest(
                    new FileSchema(node.fromScript(), fields),
                    IntStream.range(0, fields.size()).boxed().toList(),
                    Map.of(),
                    execution.settings(),
                    execution.functions().zone(),
                    execution.warnings());
            TextStream rows = new TextStream("the output of '" + node.command() + "'", script.output(), request);
            for (Batch batch = rows.next(); batch != null; batch = rows.next()) {
                execution.checkRunning();
                next.accept(Escapes.convert(batch, fields, execution.settings(), Escapes::unescape));
                if (next.isSatisfied()) {
                    satisfied = true;
                    script.kill();
                    return;
                }
            }
        } catch (RuntimeException | Error e) {
            failure = e;
            script.kill();
        }
    }

    /** Ends the script's input and waits for the last of its rows. Throws if it, or what took its rows, has failed. */
    void finish() {
        writer.finish();
        script.closeInput();
        int status;
        try {
            reader.join();
            status = script.await();
        } catch (InterruptedException e) {
            script.kill();
            Thread.currentThread().interrupt();
            throw new SkepException(ErrorCode.CANCELLED, "the statement was interrupted", e);
        }
        if (satisfied) {
            return;
        }
        execution.checkRunning();
        if (failure != null) {
            throw SkepException.from(failure);
        }
        if (status != 0) {
            String errors = script.errors();
            throw new SkepException(
                    ErrorCode.IO,
                    "the script '" + node.command() + "' failed with status " + status
                            + (errors.isEmpty() ? "" : ": " + errors));
        }
    }
}
