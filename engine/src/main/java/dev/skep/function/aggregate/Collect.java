package dev.skep.function.aggregate;

import static dev.skep.function.FunctionKind.AGGREGATE;
import static dev.skep.type.Primitive.INT;

import dev.skep.function.Accumulator;
import dev.skep.function.Builtin;
import dev.skep.function.Invocation;
import dev.skep.type.ArrayType;
import dev.skep.type.Type;
import dev.skep.type.UnionType;
import dev.skep.vector.Elements;
import dev.skep.vector.FlatVector;
import dev.skep.vector.ListVector;
import dev.skep.vector.Rows;
import dev.skep.vector.VectorBuilder;
import dev.skep.vector.key.KeyTable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Gathers each group's values that are not NULL, in the order in which they first appear. */
final class Collect implements Accumulator {
    private final Type type;
    private final VectorBuilder values;
    private final Membership members = new Membership();
    private final @Nullable KeyTable seen;

    Collect(Type type, boolean distinct) {
        this.type = type;
        this.values = VectorBuilder.of(type, 0);
        this.seen = distinct ? KeyTable.of(List.of(INT, type)) : null;
    }

    @Builtin(
            kind = AGGREGATE,
            name = "collect_list",
            usage = "collect_list(x)",
            doc = "The values that are not NULL, as an array.",
            example = "SELECT collect_list(col) FROM (SELECT explode(array(2, 1, 2))) t",
            gives = "[2,1,2]")
    @Builtin(
            kind = AGGREGATE,
            name = "collect_set",
            usage = "collect_set(x)",
            doc = "The distinct values that are not NULL, as an array.",
            example = "SELECT collect_set(col) FROM (SELECT explode(array(2, 1, 2))) t",
            gives = "[2,1]")
    static Aggregation bind(Invocation call, boolean distinct) {
        call.requireCount(1, 1);
        Type type = call.type(0);
        if (type instanceof UnionType) {
            throw call.mismatch(0, "a primitive value, an array, a map or a struct");
        }
        return new Aggregation(call.types(), new ArrayType(type), () -> new Collect(type, distinct));
    }

    @Override
    public Type stateType() {
        return new ArrayType(type);
    }

    @Override
    public void grow(int groups) {
        members.grow(groups);
    }

    @Override
    public void add(int[] groups, FlatVector[] arguments, int size) {
        FlatVector input = arguments[0];
        int[] kept = new int[size];
        int count = 0;
        int nextId = seen == null ? 0 : seen.size();
        int[] ids = seen == null ? null : new Elements(size, groups, input).numberIn(seen);
        for (int i = 0; i < size; i++) {
            if (ids == null || ids[i] == nextId) {
                nextId++;
                if (!input.isNull(i)) {

                    kept[count++] = i;
                }
            }
        }
        members.append(count == size ? groups : Rows.gather(groups, kept, count), count);
        values.addAll(count == size ? input.slice(0, size) : input.gather(kept, count));
    }

    @Override
    public FlatVector state(int from, int to) {
        return result(from, to);
    }

    @Override
    public void merge(int[] groups, FlatVector states, int size) {
        Elements elements = Elements.of((ListVector) states, size);
        int count = elements.count();
        add(Rows.gather(groups, elements.rows(), count), new FlatVector[] {elements.values()}, count);
    }

    @Override
    public FlatVector result(int from, int to) {
        return members.lists(values.build(), from, to);
    }

    @Override
    public long bytes() {
        return members.bytes() + values.bytes() + (seen == null ? 0 : seen.bytes());
    }
}
