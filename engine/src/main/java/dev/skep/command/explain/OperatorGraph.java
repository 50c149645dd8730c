package dev.skep.command.explain;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.skep.command.CommandContext;
import dev.skep.command.Json;
import dev.skep.command.PlannedQuery;
import dev.skep.exec.Profile;
import dev.skep.plan.FileScan;
import dev.skep.plan.Plan;
import dev.skep.plan.Shared;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Plans as a list of operators. Each comes after its inputs, and names them by their positions in the list. */
final class OperatorGraph implements Json {
    private final CommandContext context;
    private final OperatorText operators;
    private final boolean measured;
    private final List<PlannedQuery> work;
    private final Map<Integer, int[]> sharedInputs = new HashMap<>();
    private int written;

    OperatorGraph(CommandContext context, OperatorText operators, boolean measured, List<PlannedQuery> work) {
        this.context = context;
        this.operators = operators;
        this.measured = measured;
        this.work = work;
    }

    @Override
    public void writeTo(JsonGenerator json) throws IOException {
        json.writeStartObject();
        json.writeArrayFieldStart("operators");
        for (PlannedQuery query : work) {
            int root = write(query.plan(), json);
            if (query.destination() != null) {
                Outline sink = new Outline("File Output Operator").with("destination", query.destination());
                var _ = write(sink, new int[] {root}, null, json);
            }
        }
        json.writeEndArray();
        json.writeEndObject();
    }

    private int write(Plan plan, JsonGenerator json) throws IOException {
        int[] inputs = plan instanceof Shared shared ? sharedInputs.get(shared.id()) : null;
        if (inputs == null) {
            inputs = new int[plan.inputs().size()];
            for (int i = 0; i < inputs.length; i++) {
                inputs[i] = write(plan.inputs().get(i), json);
            }
        }
        if (plan instanceof Shared shared) {
            sharedInputs.put(shared.id(), inputs);
        }
        Outline outline = operators.of(plan);
        if (measured && plan instanceof FileScan) {
            Profile profile = context.execution().profile(plan);
            outline.with("Bytes read", profile.bytesRead()).with("Files skipped", profile.filesSkipped());
        }
        return write(outline, inputs, plan, json);
    }

    private int write(Outline operator, int[] inputs, @Nullable Plan plan, JsonGenerator json) throws IOException {
        json.writeStartObject();
        json.writeStringField("name", operator.key());
        json.writeFieldName("inputs");
        json.writeArray(inputs, 0, inputs.length);
        json.writeObjectFieldStart("details");
        for (Map.Entry<String, String> detail : operator.attributes().entrySet()) {
            json.writeStringField(detail.getKey(), detail.getValue());
        }
        json.writeEndObject();
        if (plan != null) {
            json.writeNumberField(
                    "estimatedRows", Math.round(context.estimates().rows(plan)));
            if (measured) {
                Profile profile = context.execution().profile(plan);
                json.writeNumberField("actualRows", profile.rows());
                json.writeNumberField("millis", Math.round(profile.nanos() / 1e3) / 1e3);
            }
        }
        json.writeEndObject();
        return written++;
    }
}
