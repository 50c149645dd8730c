package dev.skep.storage;

import dev.skep.error.ErrorCode;
import dev.skep.error.SkepException;
import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;

/** An open file that any number of threads read by position. */
public final class InputFile implements AutoCloseable {
    private final DataFile file;
    private final FileChannel channel;

    private InputFile(DataFile file, FileChannel channel) {
        this.file = file;
        this.channel = channel;
    }

    public static InputFile open(DataFile file) {
        try {
            return new InputFile(file, FileChannel.open(file.path()));
        } catch (IOException e) {
            throw SkepException.io("read " + file.location(), e);
        }
    }

    public DataFile file() {
        return file;
    }

    /** Reads exactly {@code length} bytes. */
    public void read(long position, byte[] into, int offset, int length) {
        ByteBuffer buffer = ByteBuffer.wrap(into, offset, length);
        try {
            while (buffer.hasRemaining()) {
                if (channel.read(buffer, position + buffer.position() - offset) < 0) {
                    throw new SkepException(
                            ErrorCode.BAD_FILE, file.location() + " ends before byte " + (position + length));
                }
            }
        } catch (IOException e) {
            throw SkepException.io("read " + file.location(), e);
        }
    }

    /** Maps a part of the file until the arena is closed. */
    MemorySegment map(long position, long length, Arena arena) {
        try {
            if (position + length > channel.size()) {
                throw new SkepException(
                        ErrorCode.BAD_FILE, file.location() + " ends before byte " + (position + length));
            }
            return channel.map(FileChannel.MapMode.READ_ONLY, position, length, arena);
        } catch (IOException e) {
            throw SkepException.io("read " + file.location(), e);
        }
    }

    @Override
    public void close() {
        try {
            channel.close();
        } catch (IOException e) {
            throw SkepException.io("close " + file.location(), e);
        }
    }
}
