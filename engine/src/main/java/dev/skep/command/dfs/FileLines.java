package dev.skep.command.dfs;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.skep.command.Result;
import dev.skep.error.SkepException;
import dev.skep.format.codec.Codec;
import dev.skep.storage.DataFile;
import dev.skep.type.Binary;
import dev.skep.type.Field;
import dev.skep.type.Primitive;
import dev.skep.vector.Batch;
import dev.skep.vector.Boxing;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The lines of files, read as they are asked for. Their bytes pass through unchanged. */
final class FileLines implements Result {
    private static final int CHUNK_BYTES = 1 << 16;

    private final Iterator<Item> files;
    private final boolean decompress;
    private final StringBuilder unfinished = new StringBuilder();
    private @Nullable InputStream in;
    private String name = "";

    FileLines(List<Item> files, boolean decompress) {
        for (Item file : files) {
            if (file.isFolder()) {
                throw SkepException.invalid(file.shown() + " is a folder. Add /* to print the files in it");
            }
        }
        this.files = files.iterator();
        this.decompress = decompress;
    }

    @Override
    public List<Field> columns() {
        return List.of(new Field(DfsCommand.COLUMN, Primitive.STRING));
    }

    @Override
    public @Nullable Batch next() {
        byte[] chunk = read();
        if (chunk.length == 0 && unfinished.isEmpty()) {
            return null;
        }
        String[] parts = (chunk.length == 0 ? "\n" : new String(chunk, ISO_8859_1)).split("\n", -1);
        List<List<Binary>> lines = new ArrayList<>();
        for (int i = 0; i < parts.length - 1; i++) {
            lines.add(List.of(new Binary(unfinished.append(parts[i]).toString().getBytes(ISO_8859_1))));
            unfinished.setLength(0);
        }
        unfinished.append(parts[parts.length - 1]);
        return Boxing.batch(List.of(Primitive.BINARY), lines);
    }

    /** Nothing, after the last file. */
    private byte[] read() {
        try {
            while (true) {
                byte[] chunk = in == null ? new byte[0] : in.readNBytes(CHUNK_BYTES);
                if (chunk.length > 0 || !files.hasNext()) {
                    return chunk;
                }
                close();
                Item file = files.next();
                name = file.shown();
                Codec codec = decompress ? Codec.ofFile(DataFile.of(file.path())) : null;
                in = Files.newInputStream(file.path());
                in = codec == null ? in : codec.decompress(in);
            }
        } catch (IOException e) {
            throw SkepException.io("read " + name, e);
        }
    }

    @Override
    public void close() {
        try (InputStream _ = in) {
            in = null;
        } catch (IOException e) {
            throw SkepException.io("close " + name, e);
        }
    }
}
