package dev.skep.format.columnar;

import dev.skep.error.SkepException;
import io.airlift.compress.v3.Compressor;
import io.airlift.compress.v3.Decompressor;
import io.airlift.compress.v3.deflate.DeflateCompressor;
import io.airlift.compress.v3.deflate.DeflateDecompressor;
import io.airlift.compress.v3.deflate.DeflateJavaCompressor;
import io.airlift.compress.v3.deflate.DeflateJavaDecompressor;
import io.airlift.compress.v3.lz4.Lz4Compressor;
import io.airlift.compress.v3.lz4.Lz4Decompressor;
import io.airlift.compress.v3.lz4.Lz4JavaCompressor;
import io.airlift.compress.v3.lz4.Lz4JavaDecompressor;
import io.airlift.compress.v3.lzo.LzoCompressor;
import io.airlift.compress.v3.lzo.LzoDecompressor;
import io.airlift.compress.v3.snappy.SnappyCompressor;
import io.airlift.compress.v3.snappy.SnappyDecompressor;
import io.airlift.compress.v3.zstd.ZstdCompressor;
import io.airlift.compress.v3.zstd.ZstdDecompressor;
import io.airlift.compress.v3.zstd.ZstdJavaCompressor;
import io.airlift.compress.v3.zstd.ZstdJavaDecompressor;
import io.airlift.compress.v3.zstd.ZstdNativeCompressor;
import java.util.concurrent.atomic.AtomicLong;

/**
 * Compression of whole blocks, with no framing. Linking a native library takes longer than a small job does in Java,
 * so one is used only for much data, and only where the JVM allows it without a warning.
 */
public enum BlockCodec {
    DEFLATE,
    SNAPPY,
    LZO,
    LZ4,
    ZSTD,
    BROTLI;

    private static final long NATIVE_BYTES = 256 << 10;
    private static final int DEFLATE_LEVEL = 4;

    /** Native Snappy is only a little quicker, and only for text. It is linked once this JVM has had enough of that. */
    private static final long SNAPPY_LINKING_BYTES = 256 << 20;

    private static final AtomicLong SNAPPY_TEXT_BYTES = new AtomicLong();

    /** A decompressor for one thread, which has about {@code workBytes} ahead of it. */
    public Decompressor decompressor(long workBytes) {
        boolean linked = nativePays(workBytes);
        return switch (this) {
            case DEFLATE -> linked ? DeflateDecompressor.create() : new DeflateJavaDecompressor();
            case SNAPPY ->
                new SnappyExpander(bytes -> linked && SNAPPY_TEXT_BYTES.addAndGet(bytes) > SNAPPY_LINKING_BYTES
                        ? SnappyDecompressor.create()
                        : null);
            case LZO -> new LzoDecompressor();
            case LZ4 -> linked ? Lz4Decompressor.create() : new Lz4JavaDecompressor();
            case ZSTD -> linked ? ZstdDecompressor.create() : new ZstdJavaDecompressor();
            case BROTLI -> new Brotli();
        };
    }

    /** A compressor for one thread. Zstandard in Java has only its default level. */
    public Compressor compressor(long workBytes, int zstdLevel) {
        boolean linked = nativePays(workBytes);
        return switch (this) {
            case DEFLATE -> linked ? DeflateCompressor.create(DEFLATE_LEVEL) : new DeflateJavaCompressor();
            case SNAPPY -> linked ? SnappyCompressor.create() : new SnappyPacker();
            case LZO -> new LzoCompressor();
            case LZ4 -> linked ? Lz4Compressor.create() : new Lz4JavaCompressor();
            case ZSTD ->
                linked && ZstdNativeCompressor.isEnabled()
                        ? ZstdCompressor.create(zstdLevel)
                        : new ZstdJavaCompressor();
            case BROTLI -> throw SkepException.notSupported("writing with Brotli. Choose another codec, such as ZSTD");
        };
    }

    /** Appends the compressed form of some bytes to {@code out}, and answers its length. */
    public static int compress(Compressor compressor, byte[] data, int from, int to, ByteSink out) {
        int room = compressor.maxCompressedLength(to - from) + 64;
        int length = compressor.compress(data, from, to - from, out.room(room), out.size(), room);
        out.moveTo(out.size() + length);
        return length;
    }

    private boolean nativePays(long workBytes) {
        // The library's Java versions of these two use sun.misc.Unsafe, about which the JVM warns unless told not to.
        boolean javaWarns =
                (this == LZ4 || this == ZSTD) && !"allow".equals(System.getProperty("sun.misc.unsafe.memory.access"));
        return (workBytes >= NATIVE_BYTES || javaWarns)
                && BlockCodec.class.getModule().isNativeAccessEnabled();
    }
}
