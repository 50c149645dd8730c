package dev.skep.format.parquet.write;

import dev.skep.config.Settings;
import dev.skep.format.FileEncoder;
import dev.skep.format.RowWriter;
import dev.skep.type.Field;
import java.io.OutputStream;
import java.util.List;
import java.util.Optional;

/** Writes Parquet files of one schema under one set of options. */
public final class ParquetEncoder implements FileEncoder {
    private final ParquetOptions options;
    private final Schema schema;

    public ParquetEncoder(List<Field> columns, Settings settings) {
        options = ParquetOptions.of(settings);
        schema = new Schema(columns, options.timestampUnit());
    }

    @Override
    public String suffix() {
        return "";
    }

    @Override
    public RowWriter open(OutputStream out) {
        return new ParquetWriter(out, this, schema, options.codec());
    }

    @Override
    public Optional<BlockEncoder> blocks() {
        return Optional.of(new RowGroupEncoder(schema, options));
    }

    @Override
    public Fidelity fidelity() {
        return schema.leaves().stream().anyMatch(leaf -> leaf.storage().hasAltered()) ? Fidelity.ROWS : Fidelity.VALUES;
    }
}
