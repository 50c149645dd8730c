package dev.skep.format.avro;

import dev.skep.error.SkepException;
import dev.skep.format.codec.Codec;
import dev.skep.format.columnar.BlockCodec;
import dev.skep.format.columnar.ByteSink;
import dev.skep.format.columnar.ByteSource;
import dev.skep.format.columnar.Corruption;
import dev.skep.format.sync.Writables;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.zip.CRC32;
import java.util.zip.Inflater;
import java.util.zip.InflaterInputStream;

/** The compression of Avro's blocks. */
enum AvroCodec {
    NULL,
    DEFLATE,
    SNAPPY,
    BZIP2,
    ZSTANDARD;

    private static final int CHECKSUM_BYTES = 4;

    static AvroCodec named(String name) {
        for (AvroCodec codec : values()) {
            if (codec.name().equalsIgnoreCase(name.strip())) {
                return codec;
            }
        }
        throw SkepException.notSupported("the Avro codec '" + name + "'");
    }

    ByteSource decompress(ByteSource stored) {
        return switch (this) {
            case NULL -> stored;
            case DEFLATE -> inflate(stored);
            case SNAPPY -> unsnap(stored);
            case BZIP2 -> Writables.decompress(Codec.BZIP2, stored);
            case ZSTANDARD -> Writables.decompress(Codec.ZSTD, stored);
        };
    }

    private static ByteSource inflate(ByteSource stored) {
        try (Inflater inflater = new Inflater(true)) {
            return Writables.readAll(new InflaterInputStream(
                    new ByteArrayInputStream(stored.data(), stored.position(), stored.remaining()), inflater, 1 << 14));
        } catch (IOException e) {
            throw new Corruption("compressed data is damaged");
        }
    }

    private static ByteSource unsnap(ByteSource stored) {
        int length = stored.remaining() - CHECKSUM_BYTES;
        int start = stored.take(length);
        byte[] plain = new byte
                [Corruption.checkSize(new ByteSource(stored.data(), start, start + length).readVarint(), "a block")];
        BlockCodec.SNAPPY.decompressor(0).decompress(stored.data(), start, length, plain, 0, plain.length);
        Corruption.unless(Writables.readInt(stored) == checksum(plain, plain.length), "a block fails its checksum");
        return new ByteSource(plain, 0, plain.length);
    }

    ByteSink compress(ByteSink plain) {
        ByteSink stored = new ByteSink();
        switch (this) {
            case NULL -> {
                return plain;
            }
            case DEFLATE ->
                BlockCodec.compress(BlockCodec.DEFLATE.compressor(0, 0), plain.data(), 0, plain.size(), stored);
            case SNAPPY -> {
                BlockCodec.compress(BlockCodec.SNAPPY.compressor(0, 0), plain.data(), 0, plain.size(), stored);
                Writables.writeInt(checksum(plain.data(), plain.size()), stored);
            }
            case BZIP2, ZSTANDARD ->
                stored.write(
                        Writables.compress(this == BZIP2 ? Codec.BZIP2 : Codec.ZSTD, plain.data(), 0, plain.size()));
        }
        return stored;
    }

    private static int checksum(byte[] data, int length) {
        CRC32 crc = new CRC32();
        crc.update(data, 0, length);
        return (int) crc.getValue();
    }
}
