package dev.skep.plan;

import java.util.List;

/** A node without inputs. */
public sealed interface Leaf extends Plan permits Values, TableScan, FileScan {
    @Override
    default List<Plan> inputs() {
        return List.of();
    }

    @Override
    default Plan withInputs(List<Plan> inputs) {
        return this;
    }
}
