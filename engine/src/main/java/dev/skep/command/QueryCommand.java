package dev.skep.command;

import dev.skep.analyze.Analyzer;
import dev.skep.exec.BatchStream;
import dev.skep.plan.Plan;
import dev.skep.syntax.tree.Query;
import dev.skep.type.Field;
import dev.skep.vector.Batch;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A query whose rows stream to the client. */
record QueryCommand(Query query) implements Command {
    @Override
    public Result run(CommandContext context) {
        Analyzer analyzer = context.analyzer();
        Plan plan = analyzer.query(query);
        return new Streamed(analyzer.labels(plan), context.execution().stream(context.optimize(plan)));
    }

    @Override
    public List<PlannedQuery> explain(CommandContext context) {
        return List.of(new PlannedQuery(context.optimize(context.analyzer().query(query)), null));
    }

    private record Streamed(List<Field> columns, BatchStream batches) implements Result {
        @Override
        public @Nullable Batch next() {
            return batches.next();
        }

        @Override
        public boolean isReady() {
            return batches.isReady();
        }

        @Override
        public void close() {
            batches.close();
        }
    }
}
