package dev.skep.format.codec;

import io.airlift.compress.v3.bzip2.BZip2HadoopStreams;
import io.airlift.compress.v3.hadoop.HadoopStreams;
import io.airlift.compress.v3.lz4.Lz4HadoopStreams;
import io.airlift.compress.v3.lzo.LzoHadoopStreams;
import io.airlift.compress.v3.lzo.LzopHadoopStreams;
import io.airlift.compress.v3.snappy.SnappyHadoopStreams;
import io.airlift.compress.v3.zstd.ZstdHadoopStreams;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;

/** The codecs that the JDK lacks. They are apart so that gzip loads no library. */
final class HadoopFraming {
    private HadoopFraming() {}

    static InputStream decompress(Codec codec, InputStream in) throws IOException {
        return streams(codec).createInputStream(in);
    }

    static OutputStream compress(Codec codec, OutputStream out) throws IOException {
        return streams(codec).createOutputStream(out);
    }

    private static HadoopStreams streams(Codec codec) {
        return switch (codec) {
            case BZIP2 -> new BZip2HadoopStreams();
            case SNAPPY -> new SnappyHadoopStreams();
            case LZ4 -> new Lz4HadoopStreams();
            case ZSTD -> new ZstdHadoopStreams();
            case LZO -> new LzoHadoopStreams();
            case LZOP -> new LzopHadoopStreams();
            case DEFLATE, GZIP -> throw new IllegalArgumentException(codec + " is the JDK's");
        };
    }
}
