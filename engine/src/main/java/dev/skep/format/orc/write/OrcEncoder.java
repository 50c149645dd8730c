package dev.skep.format.orc.write;

import dev.skep.config.Settings;
import dev.skep.format.FileEncoder;
import dev.skep.format.RowWriter;
import dev.skep.format.orc.meta.OrcType;
import dev.skep.type.Field;
import java.io.OutputStream;
import java.util.List;
import java.util.Optional;

/** Writes ORC files of one schema under one set of options. */
public final class OrcEncoder implements FileEncoder {
    private final OrcType root;
    private final OrcOptions options;

    public OrcEncoder(List<Field> columns, Settings settings) {
        root = OrcType.of(columns);
        options = OrcOptions.of(settings);
    }

    @Override
    public String suffix() {
        return "";
    }

    @Override
    public RowWriter open(OutputStream out) {
        return new OrcWriter(out, this, root, options);
    }

    @Override
    public Optional<BlockEncoder> blocks() {
        return Optional.of(new StripeEncoder(root, options));
    }

    @Override
    public Fidelity fidelity() {
        return Fidelity.VALUES;
    }
}
