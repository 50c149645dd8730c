package dev.skep.command.write;

import dev.skep.error.ErrorCode;
import dev.skep.error.SkepException;
import dev.skep.exec.Operator;
import dev.skep.exec.Stage;
import dev.skep.exec.staged.task.Gate;
import dev.skep.vector.Batch;
import dev.skep.vector.LongVector;
import java.util.List;
import java.util.concurrent.atomic.LongAdder;

/** The last step before a table's files: acts on each row's {@link RowAction}, and enforces the constraints. */
final class RowGate extends Stage {
    private final int actionColumn;
    private final List<String> violations;
    private final LongAdder changed;

    /** After the action, rows have one BOOLEAN for each of the messages in {@code violations}. */
    static Gate gate(int actionColumn, List<String> violations) {
        return (files, changed) -> new RowGate(actionColumn, violations, changed, files);
    }

    private RowGate(int actionColumn, List<String> violations, LongAdder changed, Operator next) {
        super(next);
        this.actionColumn = actionColumn;
        this.violations = violations;
        this.changed = changed;
    }

    @Override
    public void accept(Batch batch) {
        long[] actions = ((LongVector) batch.column(actionColumn).flat()).values();
        for (int i = 0; i < violations.size(); i++) {
            LongVector holds = (LongVector) batch.column(actionColumn + 1 + i).flat();
            for (int row = 0; row < batch.size(); row++) {
                if (holds.get(row) == 0 && !holds.isNull(row) && actions[row] == RowAction.WRITE.code) {
                    throw new SkepException(ErrorCode.CONSTRAINT_VIOLATED, violations.get(i));
                }
            }
        }
        int[] written = new int[batch.size()];
        int count = 0;
        int kept = 0;
        for (int row = 0; row < written.length; row++) {
            written[count] = row;
            count += actions[row] == RowAction.DELETE.code ? 0 : 1;
            kept += actions[row] == RowAction.KEEP.code ? 1 : 0;
        }
        changed.add(batch.size() - kept);
        if (count > 0) {
            next.accept(batch.select(written, count));
        }
    }
}
