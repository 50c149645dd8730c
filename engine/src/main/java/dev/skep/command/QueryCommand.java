package dev.skep.command;

import dev.skep.exec.BatchStream;
import dev.skep.expr.Column;
import dev.skep.plan.Plan;
import dev.skep.syntax.tree.Query;
import dev.skep.type.Field;
import dev.skep.vector.Batch;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A query whose rows stream to the client. */
record QueryCommand(Query query) implements Command {
    @Override
    public Result run(CommandContext context) {
        Plan plan = context.analyzer().query(query);
        List<Field> columns = new ArrayList<>();
        for (Column column : plan.output()) {
            columns.add(new Field(column.name(), column.type()));
        }
        return new Streamed(columns, context.execution().stream(context.optimize(plan)));
    }

    @Override
    public List<Work> explain(CommandContext context) {
        return List.of(new Work(context.optimize(context.analyzer().query(query)), null));
    }

    private record Streamed(List<Field> columns, BatchStream batches) implements Result {
        @Override
        public @Nullable Batch next() {
            return batches.next();
        }

        @Override
        public void close() {
            batches.close();
        }
    }
}
