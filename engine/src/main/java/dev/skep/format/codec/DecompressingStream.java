package dev.skep.format.codec;

import static java.util.Objects.requireNonNullElse;

import dev.skep.error.SkepException;
import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.util.Locale;
import java.util.zip.GZIPInputStream;
import java.util.zip.Inflater;
import java.util.zip.InflaterInputStream;
import org.jspecify.annotations.Nullable;

/** Starts a decompressor at the first read, and words whatever it throws. No bytes at all stand for no bytes. */
final class DecompressingStream extends BulkStream {
    private final Codec codec;
    private final InputStream source;
    private @Nullable InputStream decompressor;

    DecompressingStream(Codec codec, InputStream source) {
        this.codec = codec;
        this.source = source;
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
        try {
            if (decompressor == null) {
                decompressor = start();
            }
            return decompressor.read(into, offset, length);
        } catch (SkepException e) {
            throw e;
        } catch (IOException | RuntimeException e) {
            throw corrupt(codec, e);
        }
    }

    static IOException corrupt(Codec codec, Exception cause) {
        String name = codec.name().toLowerCase(Locale.ROOT);
        return new IOException(
                cause instanceof EOFException
                        ? "the " + name + " data ends too early"
                        : "the " + name + " data is corrupt (" + requireNonNullElse(cause.getMessage(), cause) + ")",
                cause);
    }

    private InputStream start() throws IOException {
        int available = source.available();
        if (available == 0) {
            return source;
        }
        int bufferSize = Math.min(available, 1 << 16);
        return switch (codec) {
            case DEFLATE ->
                new InflaterInputStream(source, new Inflater(), bufferSize) {
                    @Override
                    public void close() throws IOException {
                        inf.end();
                        super.close();
                    }
                };
            case GZIP -> new GZIPInputStream(source, bufferSize);

            default -> HadoopFraming.decompress(codec, new BufferedInputStream(source, bufferSize), available);
        };
    }

    @Override
    public void close() throws IOException {
        requireNonNullElse(decompressor, source).close();
    }
}
