package dev.skep.format.orc;

import dev.skep.config.Settings;
import dev.skep.error.Warnings;
import dev.skep.format.Container;
import dev.skep.format.FileEncoder;
import dev.skep.format.columnar.ColumnarFile;
import dev.skep.format.columnar.ColumnarFormat;
import dev.skep.format.orc.read.OrcFile;
import dev.skep.format.orc.read.OrcTail;
import dev.skep.format.orc.write.OrcEncoder;
import dev.skep.storage.DataFile;
import dev.skep.type.Field;
import java.time.ZoneId;
import java.util.List;

/** Apache ORC. */
public final class OrcFormat extends ColumnarFormat {
    public OrcFormat() {
        super("ORC", Container.ORC);
    }

    @Override
    protected ColumnarFile bind(DataFile file, List<Field> columns, Settings settings, ZoneId zone, Warnings warnings) {
        return new OrcFile(OrcTail.of(file), columns, settings, zone);
    }

    @Override
    protected List<Field> declaredColumns(DataFile file, Settings settings) {
        return OrcTail.of(file).root().fields();
    }

    @Override
    protected FileEncoder encoder(List<Field> columns, Settings settings) {
        return new OrcEncoder(columns, settings);
    }
}
