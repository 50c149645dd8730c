package dev.skep.command.explain;

import dev.skep.catalog.Table;
import dev.skep.command.CommandContext;
import dev.skep.command.Json;
import dev.skep.command.PlannedQuery;
import dev.skep.plan.FileScan;
import dev.skep.plan.Plan;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** What a statement reads and writes, named as Hive does: {@code database@table@partition}. */
final class Dependencies {
    private final CommandContext context;
    private final List<PlannedQuery> work;
    private final Set<String> partitions = new LinkedHashSet<>();

    Dependencies(CommandContext context, List<PlannedQuery> work) {
        this.context = context;
        this.work = work;
        work.forEach(query -> collect(query.plan()));
    }

    private void collect(Plan plan) {
        if (plan instanceof FileScan scan) {
            for (FileScan.Part part : scan.parts()) {
                if (!part.name().isEmpty()) {
                    partitions.add(scan.table().replace('.', '@') + "@" + part.name());
                }
            }
        }
        plan.inputs().forEach(this::collect);
    }

    private static String name(Table table) {
        return table.database() + "@" + table.name();
    }

    String json() {
        return Json.write(json -> {
            json.writeStartObject();
            json.writeArrayFieldStart("input_tables");
            for (Table table : context.tablesRead()) {
                json.writeStartObject();
                json.writeStringField("tablename", name(table));
                json.writeStringField("tabletype", table.kind().name());
                json.writeEndObject();
            }
            json.writeEndArray();
            json.writeArrayFieldStart("input_partitions");
            for (String partition : partitions) {
                json.writeStartObject();
                json.writeStringField("partitionName", partition);
                json.writeEndObject();
            }
            json.writeEndArray();
            json.writeEndObject();
        });
    }

    Outline outline() {
        Outline document = new Outline("");
        Outline inputs = document.child("INPUTS:");
        context.tablesRead().forEach(table -> inputs.child(name(table)));
        partitions.forEach(inputs::child);
        Outline outputs = document.child("OUTPUTS:");
        for (PlannedQuery query : work) {
            if (query.destination() != null) {
                outputs.child(query.destination());
            }
        }
        document.child("CURRENT_USER:").child(context.functions().user());
        return document;
    }
}
