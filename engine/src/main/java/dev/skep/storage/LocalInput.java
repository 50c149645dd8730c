package dev.skep.storage;

import dev.skep.error.SkepException;
import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An open file of this machine. */
final class LocalInput extends InputFile {
    /** The JDK reads into a buffer of its own and copies from there. One of this size stays in the processor's cache. */
    private static final int STEP_BYTES = 128 << 10;

    private final FileChannel channel;

    LocalInput(DataFile file) {
        super(file);
        try {
            FileChannel listed = openIfSame(file, file.path());
            channel = listed != null ? listed : openRetired(file);
        } catch (IOException e) {
            throw unreadable(e);
        }
    }

    private static FileChannel openRetired(DataFile file) throws IOException {
        List<Path> places = new ArrayList<>(Trash.placesOf(file));
        // A commit that fails moves the file back.
        places.add(file.path());
        for (Path place : places) {
            FileChannel channel = openIfSame(file, place);
            if (channel != null) {
                return channel;
            }
        }
        throw gone(file);
    }

    private static @Nullable FileChannel openIfSame(DataFile file, Path place) throws IOException {
        FileChannel channel = null;
        boolean same = false;
        try {
            channel = FileChannel.open(place);
            DataFile found = DataFile.of(place, Files.readAttributes(place, BasicFileAttributes.class));
            // A log that has grown since it was listed still holds the listed bytes.
            same = found.inode() == file.inode() && (found.size() > file.size() || found.equals(file.at(place)));
            return same ? channel : null;
        } catch (NoSuchFileException e) {
            return null;
        } finally {
            if (channel != null && !same) {
                channel.close();
            }
        }
    }

    @Override
    public void read(long position, byte[] into, int offset, int length) {
        ByteBuffer buffer = ByteBuffer.wrap(into, offset, length);
        try {
            while (buffer.position() < offset + length) {
                buffer.limit(buffer.position() + Math.min(STEP_BYTES, offset + length - buffer.position()));
                if (channel.read(buffer, position + buffer.position() - offset) < 0) {
                    throw endsBefore(position + length);
                }
            }
        } catch (IOException e) {
            throw unreadable(e);
        }
    }

    /** Maps a part of the file until the arena is closed. */
    MemorySegment map(long position, long length, Arena arena) {
        try {
            if (position + length > channel.size()) {
                throw endsBefore(position + length);
            }
            return channel.map(FileChannel.MapMode.READ_ONLY, position, length, arena);
        } catch (IOException e) {
            throw unreadable(e);
        }
    }

    @Override
    public void close() {
        try {
            channel.close();
        } catch (IOException e) {
            throw SkepException.io("close " + file().location(), e);
        }
    }
}
