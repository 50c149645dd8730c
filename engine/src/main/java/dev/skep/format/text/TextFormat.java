package dev.skep.format.text;

import dev.skep.config.Settings;
import dev.skep.format.BadFiles;
import dev.skep.format.Container;
import dev.skep.format.FileEncoder;
import dev.skep.format.FileFormat;
import dev.skep.format.FileScanner;
import dev.skep.format.FileSchema;
import dev.skep.format.ReadRequest;
import dev.skep.format.codec.Codec;
import dev.skep.storage.DataFile;
import java.io.IOException;
import java.io.InputStream;
import java.time.ZoneId;

/** Files of lines, each of which a SerDe reads as a row. */
public final class TextFormat implements FileFormat {
    @Override
    public FileScanner scan(ReadRequest request) {
        return new TextScanner(request);
    }

    @Override
    public FileEncoder encode(FileSchema schema, Settings settings, ZoneId zone) {
        return new TextEncoder(schema, settings, zone);
    }

    @Override
    public void check(DataFile file, FileSchema schema) {
        if (Codec.ofFile(file) == null) {
            requireText(file);
            return;
        }
        try (InputStream in = Codec.open(file)) {
            var _ = in.read();
        } catch (IOException e) {
            throw BadFiles.unreadable(file, e);
        }
    }

    /** Refuses a file, whose name asks for no codec, that is in a binary format. */
    static void requireText(DataFile file) {
        BadFiles.requireContainer(file, Container.TEXT);
        Packing.refuseAny(file);
    }
}
