package dev.skep.format.codec;

import dev.skep.config.FormatSettings;
import dev.skep.config.Settings;
import dev.skep.error.SkepException;
import dev.skep.storage.DataFile;
import dev.skep.storage.RangeStream;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Locale;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.GZIPOutputStream;
import org.jspecify.annotations.Nullable;

/** Hadoop's compression codecs, each known by a class name in settings and headers, and by a suffix on text files. */
public enum Codec {
    DEFLATE("org.apache.hadoop.io.compress.DefaultCodec", ".deflate"),
    GZIP("org.apache.hadoop.io.compress.GzipCodec", ".gz"),
    BZIP2("org.apache.hadoop.io.compress.BZip2Codec", ".bz2"),
    SNAPPY("org.apache.hadoop.io.compress.SnappyCodec", ".snappy"),
    LZ4("org.apache.hadoop.io.compress.Lz4Codec", ".lz4"),
    ZSTD("org.apache.hadoop.io.compress.ZStandardCodec", ".zst"),
    LZO("com.hadoop.compression.lzo.LzoCodec", ".lzo_deflate"),
    LZOP("com.hadoop.compression.lzo.LzopCodec", ".lzo");

    private final String className;
    private final String suffix;

    Codec(String className, String suffix) {
        this.className = className;
        this.suffix = suffix;
    }

    public String className() {
        return className;
    }

    public String suffix() {
        return suffix;
    }

    /** About how much memory a compressor holds. */
    public long workingBytes() {
        return this == BZIP2 || this == ZSTD ? 8 << 20 : 512 << 10;
    }

    /** The codec that a file's name asks for, if any. */
    public static @Nullable Codec ofFile(DataFile file) {
        for (Codec codec : values()) {
            if (file.location().endsWith(codec.suffix)) {
                return codec;
            }
        }
        return null;
    }

    /** All of a file, decompressed if its name asks for that. */
    public static InputStream open(DataFile file) {
        Codec codec = ofFile(file);
        InputStream stored = new RangeStream(file, 0, file.size());
        return codec == null ? stored : codec.decompress(stored);
    }

    /** Goes by the simple name of the class, as several packages have the same codecs. "Codec" may be left off. */
    public static Codec named(String name) {
        String simple = name.strip().substring(name.strip().lastIndexOf('.') + 1);
        return switch (simple.toLowerCase(Locale.ROOT).replace("codec", "")) {
            case "default", "deflate" -> DEFLATE;
            case "gzip" -> GZIP;
            case "bzip2" -> BZIP2;
            case "snappy" -> SNAPPY;
            case "lz4" -> LZ4;
            case "zstandard", "zstd" -> ZSTD;
            case "lzo" -> LZO;
            case "lzop" -> LZOP;
            default -> throw SkepException.notSupported("the compression codec '" + name + "'");
        };
    }

    /** The codec of the files that a statement writes, if they are compressed. */
    public static @Nullable Codec forOutput(Settings settings) {
        return settings.get(FormatSettings.COMPRESS_OUTPUT) ? named(settings.get(FormatSettings.OUTPUT_CODEC)) : null;
    }

    /** The bytes that a stream holds. Corrupt or truncated data is an {@link IOException}. Closing it closes {@code in}. */
    public InputStream decompress(InputStream in) {
        return new DecompressingStream(this, in);
    }

    /** Closing the stream that this returns ends the compressed data, and leaves {@code out} open. */
    public OutputStream compress(OutputStream out) throws IOException {
        OutputStream kept = new FilterOutputStream(out) {
            @Override
            public void write(byte[] bytes, int offset, int length) throws IOException {
                out.write(bytes, offset, length);
            }

            @Override
            public void flush() {}

            @Override
            public void close() {}
        };
        return switch (this) {
            case DEFLATE -> new DeflaterOutputStream(kept);
            case GZIP -> new GZIPOutputStream(kept, 1 << 16);
            default -> HadoopFraming.compress(this, kept);
        };
    }
}
