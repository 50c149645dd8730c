package dev.skep.format.parquet.read;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.skep.error.SkepException;
import dev.skep.format.columnar.ByteSource;
import dev.skep.format.columnar.ColumnarFile;
import dev.skep.format.columnar.Corruption;
import dev.skep.format.parquet.meta.Fields.ColumnChunk;
import dev.skep.format.parquet.meta.Fields.ColumnMetaData;
import dev.skep.format.parquet.meta.Fields.FileMetaData;
import dev.skep.format.parquet.meta.Fields.KeyValue;
import dev.skep.format.parquet.meta.Fields.RowGroup;
import dev.skep.format.parquet.meta.Thrift;
import dev.skep.storage.InputFile;
import dev.skep.type.ArrayType;
import dev.skep.type.DecimalType;
import dev.skep.type.Field;
import dev.skep.type.MapType;
import dev.skep.type.Primitive;
import dev.skep.type.StructType;
import dev.skep.type.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The end of a Parquet file: its schema, its row groups and what its writer said about itself. */
public final class ParquetFooter {
    private static final String MAGIC = "PAR1";
    private static final String ENCRYPTED_MAGIC = "PARE";
    private static final int TRAILER = 8;

    private final Shape.Struct root;
    private final List<ColumnarFile.Group> groups = new ArrayList<>();
    private final List<List<Thrift>> chunks = new ArrayList<>();
    private final Map<String, String> properties = new HashMap<>();
    private final String writer;
    private final boolean hasOrders;

    private ParquetFooter(Thrift metadata, long contentBytes) {
        if (metadata.has(FileMetaData.ENCRYPTION)) {
            throw SkepException.notSupported("Parquet's encryption");
        }
        SchemaParser schema = new SchemaParser(metadata.list(FileMetaData.SCHEMA, Thrift.class));
        root = contentBytes == 0 ? new Shape.Struct(0, List.of(), List.of()) : schema.root();
        writer = metadata.text(FileMetaData.CREATED_BY);
        hasOrders = metadata.has(FileMetaData.COLUMN_ORDERS);
        for (Thrift property : metadata.list(FileMetaData.PROPERTIES, Thrift.class)) {
            properties.put(property.text(KeyValue.KEY), property.text(KeyValue.VALUE));
        }
        long left = contentBytes;
        for (Thrift group : metadata.list(FileMetaData.ROW_GROUPS, Thrift.class)) {
            List<Thrift> columns = group.list(RowGroup.COLUMNS, Thrift.class);
            long rows = group.number(RowGroup.ROWS);
            Corruption.unless(columns.size() == schema.leaves() && rows >= 0, "a row group does not fit its schema");
            long bytes = columns.isEmpty() ? 1 : 0;
            for (Thrift column : columns) {
                long size = column.struct(ColumnChunk.METADATA).number(ColumnMetaData.BYTES);
                Corruption.unless(0 <= size && size <= left, "its row groups are larger than it is");
                left -= size;
                bytes += size;
            }
            Corruption.unless(bytes > 0 || rows == 0, "a row group has rows and no bytes");
            // A reader gets to a row by passing over pages, so starting anywhere costs a page of each column.
            groups.add(new ColumnarFile.Group(bytes, rows, 1 << 17));
            chunks.add(columns);
        }
    }

    public static ParquetFooter read(InputFile input) {
        long size = input.file().size();
        if (size == 0) {
            return new ParquetFooter(Thrift.EMPTY, 0);
        }
        Corruption.unless(size >= TRAILER + MAGIC.length(), "it is too short");
        ByteSource trailer = read(input, size - TRAILER, TRAILER);
        long length = trailer.readFixed(4);
        String magic = new String(trailer.readBytes(4), US_ASCII);
        if (magic.equals(ENCRYPTED_MAGIC)) {
            throw SkepException.notSupported("Parquet's encryption");
        }
        Corruption.unless(magic.equals(MAGIC), "it does not end with 'PAR1', so it is cut short or of another format");
        long start = size - TRAILER - length;
        Corruption.unless(start >= MAGIC.length(), "its footer is longer than it is");
        return new ParquetFooter(Thrift.read(read(input, start, length)), start);
    }

    static ByteSource read(InputFile input, long offset, long length) {
        Corruption.unless(0 <= offset && length <= input.file().size() - offset, "its metadata lies outside it");
        byte[] bytes = new byte[Corruption.checkSize(length, "its metadata")];
        input.read(offset, bytes, 0, bytes.length);
        return new ByteSource(bytes, 0, bytes.length);
    }

    /** The columns of a table for this file. */
    public List<Field> columns(boolean bytesAreText) {
        return ((StructType) declared(root.type(), bytesAreText)).fields();
    }

    private static Type declared(Type type, boolean bytesAreText) {
        return switch (type) {
            case ArrayType(var element) -> new ArrayType(declared(element, bytesAreText));
            case MapType(var key, var value) -> new MapType(declared(key, bytesAreText), declared(value, bytesAreText));
            case StructType(var fields) ->
                new StructType(fields.stream()
                        .map(field -> new Field(field.name(), declared(field.type(), bytesAreText)))
                        .toList());
            case DecimalType decimal
            when decimal.precision() > DecimalType.MAX_PRECISION ->
                throw SkepException.notSupported("a decimal of more than 38 digits");
            default -> bytesAreText && type == Primitive.BINARY ? Primitive.STRING : type;
        };
    }

    Shape.Struct root() {
        return root;
    }

    List<ColumnarFile.Group> groups() {
        return groups;
    }

    Thrift chunk(int group, Shape.Leaf leaf) {
        return chunks.get(group).get(leaf.index());
    }

    @Nullable
    String property(String key) {
        return properties.get(key);
    }

    boolean isBy(String program) {
        return writer.startsWith(program);
    }

    /** Whether the bounds in statistics follow the order of each column's type. */
    boolean hasOrders() {
        return hasOrders;
    }
}
