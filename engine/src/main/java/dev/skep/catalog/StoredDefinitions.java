package dev.skep.catalog;

import dev.skep.catalog.commit.Warehouse;
import dev.skep.catalog.store.Decoder;
import dev.skep.catalog.store.Encoder;
import dev.skep.format.FileSchema;
import dev.skep.format.StorageFormat;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.CRC32;
import java.util.zip.CRC32C;

/** The stored form of databases, tables and layouts. Changing it takes a new version of the store. */
final class StoredDefinitions {
    private StoredDefinitions() {}

    static byte[] encode(Database database, Warehouse warehouse) {
        Path managed = database.managedLocation();
        return new Encoder()
                .text(database.name())
                .optionalText(database.comment())
                .text(warehouse.stored(database.location()))
                .optionalText(managed == null ? null : warehouse.stored(managed))
                .text(database.owner().name())
                .text(database.owner().kind())
                .map(database.properties())
                .toBytes();
    }

    static Database database(byte[] bytes, Warehouse warehouse) {
        Decoder in = new Decoder(bytes);
        return new Database(
                in.text(),
                in.optionalText(),
                warehouse.resolve(in.text()),
                in.flag() ? warehouse.resolve(in.text()) : null,
                new Owner(in.text(), in.text()),
                in.map());
    }

    static byte[] encode(StoredFunction function) {
        return new Encoder()
                .text(function.database())
                .text(function.name())
                .text(function.className())
                .texts(function.jars())
                .toBytes();
    }

    static StoredFunction function(byte[] bytes) {
        Decoder in = new Decoder(bytes);
        return new StoredFunction(in.text(), in.text(), in.text(), in.texts());
    }

    static byte[] encode(Table table, Warehouse warehouse) {
        Encoder out = new Encoder().number(table.id()).text(table.database()).text(table.name());
        out.text(table.kind().name()).optionalText(table.isView() ? null : warehouse.stored(table.folder()));
        out.bytes(encode(table.storage()));
        StoredTypes.write(table.partitionColumns(), out);
        out.map(table.properties()).number(table.constraints().size());
        for (TableConstraint constraint : table.constraints()) {
            write(constraint, out);
        }
        ViewText view = table.view();
        out.flag(view != null);
        if (view != null) {
            out.text(view.original())
                    .text(view.expanded())
                    .text(view.database())
                    .texts(view.sources());
        }
        return out.text(table.owner().name())
                .text(table.owner().kind())
                .number(table.created())
                .toBytes();
    }

    static Table table(byte[] bytes, Warehouse warehouse) {
        Decoder in = new Decoder(bytes);
        return new Table(
                in.number(),
                in.text(),
                in.text(),
                Table.Kind.valueOf(in.text()),
                in.flag() ? warehouse.resolve(in.text()).toString() : "",
                storage(in.bytes()),
                StoredTypes.fields(in),
                in.map(),
                in.list(() -> constraint(in)),
                in.flag() ? new ViewText(in.text(), in.text(), in.text(), in.texts()) : null,
                new Owner(in.text(), in.text()),
                in.number());
    }

    private static void write(TableConstraint constraint, Encoder out) {
        out.text(constraint.name()).text(constraint.kind().name()).texts(constraint.columns());
        TableConstraint.Parent parent = constraint.parent();
        out.optionalText(constraint.expression()).flag(parent != null);
        if (parent != null) {
            out.text(parent.database()).text(parent.table()).texts(parent.columns());
        }
        out.flag(constraint.enabled()).flag(constraint.validated()).flag(constraint.relied());
    }

    private static TableConstraint constraint(Decoder in) {
        return new TableConstraint(
                in.text(),
                TableConstraint.Kind.valueOf(in.text()),
                in.texts(),
                in.optionalText(),
                in.flag() ? new TableConstraint.Parent(in.text(), in.text(), in.texts()) : null,
                in.flag(),
                in.flag(),
                in.flag());
    }

    static byte[] encode(Storage storage) {
        Encoder out = new Encoder();
        StoredTypes.write(storage.columns(), out);
        write(storage.format(), out.map(storage.comments()));
        Bucketing bucketing = storage.bucketing();
        out.texts(bucketing.columns())
                .number(bucketing.count())
                .number(bucketing.sortedBy().size());
        for (Bucketing.SortColumn column : bucketing.sortedBy()) {
            out.text(column.name()).flag(column.ascending());
        }
        out.texts(storage.skew().columns()).number(storage.skew().values().size());
        for (List<String> values : storage.skew().values()) {
            out.texts(values);
        }
        return out.flag(storage.skew().storedAsDirectories()).toBytes();
    }

    static Storage storage(byte[] bytes) {
        Decoder in = new Decoder(bytes);
        return new Storage(
                StoredTypes.fields(in),
                in.map(),
                new StorageFormat(in.text(), in.text(), in.text(), in.map()),
                new Bucketing(in.texts(), in.count(), in.list(() -> new Bucketing.SortColumn(in.text(), in.flag()))),
                new Skew(in.texts(), in.list(in::texts), in.flag()));
    }

    private static void write(StorageFormat format, Encoder out) {
        out.text(format.serde())
                .text(format.inputFormat())
                .text(format.outputFormat())
                .map(format.properties());
    }

    /** Changes with anything that the meaning of a file depends on. */
    static long fingerprint(FileSchema schema) {
        Encoder out = new Encoder();
        StoredTypes.write(schema.columns(), out);
        StoredTypes.write(schema.olderColumns(), out);
        write(schema.format(), out);
        return fingerprint(out.toBytes());
    }

    // Two checksums make 64 bits without the start-up cost of a message digest.
    static long fingerprint(byte[] bytes) {
        CRC32 high = new CRC32();
        CRC32C low = new CRC32C();
        high.update(bytes);
        low.update(bytes);
        return high.getValue() << 32 | low.getValue();
    }
}
