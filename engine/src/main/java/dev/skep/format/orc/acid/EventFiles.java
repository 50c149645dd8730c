package dev.skep.format.orc.acid;

import dev.skep.config.Settings;
import dev.skep.error.ErrorCode;
import dev.skep.error.SkepException;
import dev.skep.error.Warnings;
import dev.skep.format.Container;
import dev.skep.format.FileEncoder;
import dev.skep.format.FileSchema;
import dev.skep.format.FileSummary;
import dev.skep.format.StorageFormat;
import dev.skep.format.columnar.ColumnarFile;
import dev.skep.format.columnar.ColumnarFormat;
import dev.skep.format.orc.meta.OrcType;
import dev.skep.format.orc.read.OrcFile;
import dev.skep.format.orc.read.OrcTail;
import dev.skep.storage.DataFile;
import dev.skep.type.Field;
import dev.skep.type.Primitive;
import dev.skep.type.StructType;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Files of events, read as if the event's own columns and then those of its row lay side by side. */
final class EventFiles extends ColumnarFormat {
    static final int OPERATION = 0;
    static final int FIRST_WRITE = 1;
    static final int BUCKET = 2;
    static final int ROW_NUMBER = 3;
    static final int WRITE = 4;

    /** A colon keeps their names apart from those of a table's columns. */
    static final List<Field> COLUMNS = List.of(
            new Field(":operation", Primitive.INT),
            new Field(":originaltransaction", Primitive.BIGINT),
            new Field(":bucket", Primitive.INT),
            new Field(":rowid", Primitive.BIGINT),
            new Field(":currenttransaction", Primitive.BIGINT));

    EventFiles() {
        super("ORC", Container.ORC);
    }

    /** False for the plain files that a table had before it became transactional, and for those of LOAD DATA. */
    boolean holdsEvents(DataFile file) {
        return OrcFile.areEvents(infer(file, Settings.DEFAULTS));
    }

    /** Before Hive 3, a delta also held updates and deletes, which stand for rows of other files. */
    void requireInserts(DataFile file, StorageFormat format) {
        FileSummary.Range operations = summarize(file, schema(format, List.of()), ZoneOffset.UTC)
                .orElseThrow()
                .columns()
                .get(OPERATION);
        if (operations != null && operations.max() instanceof Long greatest && greatest != 0) {
            throw new SkepException(
                    ErrorCode.NOT_SUPPORTED,
                    file.location()
                            + " has updates in the form of Hive 2, which is not supported. Run a major compaction in Hive");
        }
    }

    static FileSchema schema(StorageFormat format, List<Field> row) {
        return new FileSchema(
                format, Stream.concat(COLUMNS.stream(), row.stream()).toList());
    }

    @Override
    protected ColumnarFile bind(DataFile file, List<Field> columns, Settings settings, ZoneId zone, Warnings warnings) {
        OrcTail tail = OrcTail.of(file);
        return new OrcFile(
                OrcFile.areEvents(tail.root().fields()) ? tail.withRoot(flattened(tail.root(), columns)) : tail,
                columns,
                settings,
                zone);
    }

    /** Hive matches the columns of a transactional table by their positions, so they take the wanted names. */
    private static OrcType flattened(OrcType root, List<Field> wanted) {
        List<OrcType> members = new ArrayList<>(root.children().subList(0, COLUMNS.size()));
        members.addAll(root.children().getLast().children());
        List<Field> fields = new ArrayList<>();
        for (OrcType member : members) {
            fields.add(new Field(
                    fields.size() < wanted.size() ? wanted.get(fields.size()).name() : ":unread", member.type()));
        }
        return new OrcType(root.id(), new StructType(fields), members);
    }

    @Override
    protected List<Field> declaredColumns(DataFile file, Settings settings) {
        return OrcTail.of(file).root().fields();
    }

    @Override
    protected FileEncoder encoder(List<Field> columns, Settings settings) {
        throw SkepException.notSupported("writing the files of a transactional Hive table");
    }
}
