package dev.skep.exec.scan;

import dev.skep.error.ErrorCode;
import dev.skep.error.SkepException;
import dev.skep.format.FileFormat;
import dev.skep.format.FileScanner;
import dev.skep.format.FileSchema;
import dev.skep.format.ReadRequest;
import dev.skep.format.Split;
import dev.skep.format.SplitReader;
import dev.skep.function.FunctionContext;
import dev.skep.function.cast.Casts;
import dev.skep.function.cast.StoredCasts;
import dev.skep.storage.DataFile;
import dev.skep.type.ArrayType;
import dev.skep.type.Field;
import dev.skep.type.MapType;
import dev.skep.type.StructType;
import dev.skep.type.Type;
import dev.skep.vector.Batch;
import dev.skep.vector.ConstantVector;
import dev.skep.vector.FlatVector;
import dev.skep.vector.ListVector;
import dev.skep.vector.StructVector;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Reads a partition that has other columns than its table, as Hive does: with its own types, which are then converted by
 * position. A column that the partition lacks is NULL, whatever the files hold.
 */
final class OlderColumns implements FileScanner {
    private final ReadRequest request;
    private final FunctionContext context;
    private final List<Field> older;
    private final List<Integer> present;
    private final FileScanner stored;

    OlderColumns(FileFormat format, ReadRequest request, FunctionContext context) {
        this.request = request;
        this.context = context;
        older = request.schema().olderColumns();
        present = request.columns().stream()
                .filter(column -> column < older.size())
                .toList();
        FileSchema own = new FileSchema(request.schema().format(), older);
        stored = format.scan(
                new ReadRequest(own, present, Map.of(), request.settings(), request.zone(), request.warnings()));
        for (int column : request.columns()) {
            if (column >= older.size()) {
                request.warnings()
                        .add("column '" + request.schema().columns().get(column).name()
                                + "' is NULL in partitions that are older than it. To read it from their files, repeat the"
                                + " ALTER TABLE with CASCADE, or for each PARTITION");
            }
        }
    }

    @Override
    public List<Split> split(DataFile file, long targetBytes) {
        return stored.split(file, targetBytes);
    }

    @Override
    public SplitReader reader() {
        SplitReader rows = stored.reader();
        return new SplitReader() {
            @Override
            public void open(Split split) {
                rows.open(split);
            }

            @Override
            public @Nullable Batch next() {
                Batch batch = rows.next();
                return batch == null ? null : convert(batch);
            }

            @Override
            public long @Nullable [] offsets() {
                return rows.offsets();
            }

            @Override
            public void close() {
                rows.close();
            }
        };
    }

    private Batch convert(Batch batch) {
        return Batch.lazy(batch.size(), request.columns().size(), (index, rows, count) -> {
            int column = request.columns().get(index);
            Type type = request.schema().columns().get(column).type();
            return column < older.size()
                    ? convert(
                            batch.column(present.indexOf(column), rows, count).flat(),
                            older.get(column).type(),
                            type)
                    : ConstantVector.of(type, null, count);
        });
    }

    private FlatVector convert(FlatVector values, Type from, Type to) {
        if (from.equals(to)) {
            return values;
        }
        if (from instanceof StructType before && to instanceof StructType after) {
            return struct((StructVector) values, before, after);
        }
        if (from instanceof ArrayType before && to instanceof ArrayType after) {
            return list((ListVector) values, before.element(), after.element());
        }
        if (from instanceof MapType before && to instanceof MapType after) {
            return list((ListVector) values, before.entry(), after.entry());
        }
        if (!Casts.isAllowed(from, to)) {
            throw new SkepException(
                    ErrorCode.TYPE_MISMATCH,
                    "a partition holds " + from + " where its table has " + to + ". ALTER the partition's column too");
        }
        return StoredCasts.kernel(from, to, context).apply(new FlatVector[] {values}, values.size());
    }

    private FlatVector list(ListVector lists, Type from, Type to) {
        return lists.withElements(convert(lists.elements(), from, to));
    }

    private FlatVector struct(StructVector values, StructType from, StructType to) {
        FlatVector[] fields = new FlatVector[to.fields().size()];
        for (int i = 0; i < fields.length; i++) {
            Type type = to.fields().get(i).type();
            fields[i] = i < from.fields().size()
                    ? convert(values.field(i), from.fields().get(i).type(), type)
                    : ConstantVector.of(type, null, values.size()).flat();
        }
        return new StructVector(values.size(), values.nulls(), fields);
    }
}
