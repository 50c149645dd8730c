package dev.skep.exec.join;

import static java.util.Objects.requireNonNull;

import dev.skep.exec.Batches;
import dev.skep.exec.Execution;
import dev.skep.exec.Operator;
import dev.skep.exec.spill.Chunk;
import dev.skep.expr.Columns;
import dev.skep.expr.Expr;
import dev.skep.expr.Exprs;
import dev.skep.plan.Join;
import dev.skep.plan.Plan;
import dev.skep.type.Type;
import dev.skep.vector.Batch;
import dev.skep.vector.BytesBuilder;
import dev.skep.vector.BytesVector;
import dev.skep.vector.ColumnBuilder;
import dev.skep.vector.ConstantVector;
import dev.skep.vector.DictionaryVector;
import dev.skep.vector.Rows;
import dev.skep.vector.Vector;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A join's right side in memory, with its indexes. Any number of threads probe it. */
final class JoinTable {
    private static final int LEFTOVER_MORSEL_ROWS = 1 << 15;
    private static final int PARALLEL_ROWS = 1 << 15;
    /** Strings of a table up to this size are handed on as dictionaries, so that work on them is done once each. */
    private static final int DICTIONARY_ROWS = 1 << 18;

    /** The hash table and the lists of rows, at their largest. */
    private static final int INDEX_BYTES_PER_ROW = 64;

    private final Join node;
    private final Execution execution;
    private final int size;
    /** The columns; where the join needs it, with a row of NULLs after the last. */
    private final Vector[] columns;

    private final JoinIndex index;
    private final @Nullable UnknownMarks unknownMarks;
    /** Which rows have been matched, if the join cares. Threads race only to write the same value. */
    private final boolean @Nullable [] matched;

    /** Takes over the chunks, and releases them. */
    JoinTable(Join node, List<Chunk> chunks, boolean inParallel, Execution execution) {
        this.node = node;
        this.execution = execution;
        size = Math.toIntExact(Chunk.totalRows(chunks));
        List<Type> types = Columns.types(node.right().output());

        List<Batch> batches = chunks.stream().map(Chunk::load).toList();
        columns = new Vector[types.size()];
        IntConsumer join = column -> columns[column] = concatenate(types.get(column), batches, column);
        if (inParallel && size > PARALLEL_ROWS) {
            execution.parallel(columns.length, join);
        } else {
            IntStream.range(0, columns.length).forEach(join);
        }
        chunks.forEach(Chunk::release);
        Join.Mark mark = node.mark();
        Expr condition = mark == null ? node.condition() : Exprs.and(node.condition(), mark.test());
        index = new JoinIndex(condition, new RightRows(node, this, Rows.range(0, size), execution));
        unknownMarks =
                mark == null || Exprs.isTrue(mark.test()) ? null : new UnknownMarks(node, mark.test(), this, execution);
        matched = node.kind().keepsRight() || !node.kind().outputsLeft() ? new boolean[size] : null;
    }

    /** The memory that a table of stored rows takes. */
    static long bytes(long storedBytes, long rows) {
        return storedBytes + INDEX_BYTES_PER_ROW * rows;
    }

    /** What an outer join puts in place of one side. */
    static Batch nulls(Plan side, int count) {
        return Batch.of(
                count,
                side.output().stream()
                        .map(column -> ConstantVector.of(column.type(), null, count))
                        .toArray(Vector[]::new));
    }

    private Vector concatenate(Type type, List<Batch> batches, int column) {
        boolean needsNull = node.kind().keepsLeft() && node.kind().outputsRight();
        if (batches.size() == 1 && !needsNull) {
            return batches.getFirst().column(column);
        }
        ColumnBuilder builder = new ColumnBuilder(type, size + 1);
        long textBytes = 0;
        for (Batch batch : batches) {
            textBytes += batch.column(column) instanceof BytesVector strings ? strings.end(batch.size() - 1) : 0;
        }
        if (textBytes > 0) {
            ((BytesBuilder) builder.flat()).room(textBytes);
        }
        batches.forEach(batch -> builder.add(batch.column(column)));
        if (needsNull) {
            builder.add(new DictionaryVector(
                    1, new int[1], ConstantVector.of(type, null, 1).value()));
        }
        return builder.build();
    }

    /** The number of rows, which is also the number of the row of NULLs. */
    int size() {
        return size;
    }

    JoinIndex index() {
        return index;
    }

    @Nullable
    UnknownMarks unknownMarks() {
        return unknownMarks;
    }

    boolean @Nullable [] matched() {
        return matched;
    }

    void markMatched(int[] rows) {
        if (matched != null) {
            for (int row : rows) {
                matched[row] = true;
            }
        }
    }

    /** Some rows, in any order and with repeats. */
    Batch rows(int[] rows, int count) {
        return Batch.lazy(count, columns.length, (column, chosen, n) -> {
            int[] picked = chosen == null ? rows : Rows.gather(rows, chosen, n);
            Vector values = columns[column];
            return values instanceof BytesVector strings && size <= DICTIONARY_ROWS
                    ? new DictionaryVector(n, picked, strings)
                    : values.gather(picked, n);
        });
    }

    /** The rows in an ascending list. */
    Batch ascendingRows(int[] rows) {
        return rows.length < size
                ? rows(rows, rows.length)
                : Batch.lazy(
                        size,
                        columns.length,
                        (column, chosen, n) -> chosen == null
                                ? columns[column].flat().slice(0, size)
                                : columns[column].gather(chosen, n));
    }

    List<JoinFilter> filters() {
        return index.filters();
    }

    int leftoverMorsels() {
        return matched == null ? 0 : Math.ceilDiv(size, LEFTOVER_MORSEL_ROWS);
    }

    /** Pushes the rows that are known only once the whole left side has been seen. */
    void pushLeftovers(int morsel, Operator out) {
        boolean[] seen = requireNonNull(matched);
        boolean wanted = node.kind() == Join.Kind.RIGHT_SEMI;
        int from = morsel * LEFTOVER_MORSEL_ROWS;
        int[] chosen = new int[Math.min(LEFTOVER_MORSEL_ROWS, size - from)];
        int count = 0;
        for (int row = from; row < from + chosen.length; row++) {
            chosen[count] = row;
            count += seen[row] == wanted ? 1 : 0;
        }
        Batch rows = rows(chosen, count);
        if (node.kind().outputsLeft()) {
            rows = nulls(node.left(), count).beside(rows);
        }
        Batches.push(rows, execution.batchRows(), out);
    }
}
