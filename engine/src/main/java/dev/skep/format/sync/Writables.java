package dev.skep.format.sync;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.skep.error.SkepException;
import dev.skep.format.codec.Codec;
import dev.skep.format.columnar.ByteSink;
import dev.skep.format.columnar.ByteSource;
import dev.skep.format.columnar.Corruption;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Numbers, strings and compressed buffers as Hadoop serializes them. */
public final class Writables {
    private Writables() {}

    public static int readInt(ByteSource in) {
        return Integer.reverseBytes((int) in.readFixed(4));
    }

    public static void writeInt(int value, ByteSink out) {
        out.writeFixed(Integer.reverseBytes(value), 4);
    }

    /** One byte from -112 up; below that, the byte tells the sign and how many more follow. */
    public static long readVLong(ByteSource in) {
        int first = (byte) in.readByte();
        if (first >= -112) {
            return first;
        }
        int length = first < -120 ? -120 - first : -112 - first;
        long value = Long.reverseBytes(in.readFixed(length)) >>> (-length << 3);
        return first < -120 ? ~value : value;
    }

    public static void writeVLong(long value, ByteSink out) {
        if (value >= -112 && value <= 127) {
            out.writeByte((int) value);
            return;
        }
        long magnitude = value < 0 ? ~value : value;
        int length = 8 - (Long.numberOfLeadingZeros(magnitude) >> 3);
        out.writeByte((value < 0 ? -120 : -112) - length);
        out.writeFixed(Long.reverseBytes(magnitude << (-length << 3)), length);
    }

    public static String readText(ByteSource in) {
        return new String(in.readBytes(readVLong(in)), UTF_8);
    }

    public static void writeText(String text, ByteSink out) {
        byte[] bytes = text.getBytes(UTF_8);
        writeVLong(bytes.length, out);
        out.write(bytes);
    }

    public static Map<String, String> readMetadata(ByteSource in) {
        Map<String, String> metadata = new HashMap<>();
        for (int left = readInt(in); left > 0; left--) {
            metadata.put(readText(in), readText(in));
        }
        return metadata;
    }

    /** All that is left of {@code stored}, which is as it is if there is no codec. */
    public static ByteSource decompress(@Nullable Codec codec, ByteSource stored) {
        if (codec == null) {
            return stored;
        }
        try (InputStream in =
                codec.decompress(new ByteArrayInputStream(stored.data(), stored.position(), stored.remaining()))) {
            return readAll(in);
        } catch (IOException e) {
            throw new Corruption(String.valueOf(e.getMessage()));
        }
    }

    /** The rest of a stream, within the limit on the size of a block. */
    public static ByteSource readAll(InputStream in) throws IOException {
        ByteSink all = new ByteSink();
        for (int count = 0; count >= 0; ) {
            all.moveTo(Corruption.checkSize((long) all.size() + count, "a block"));
            int room = Math.clamp(all.size(), 256, 1 << 20);
            count = in.read(all.room(room), all.size(), room);
        }
        return new ByteSource(all.data(), 0, all.size());
    }

    public static byte[] compress(@Nullable Codec codec, byte[] data, int from, int to) {
        if (codec == null) {
            return Arrays.copyOfRange(data, from, to);
        }
        ByteArrayOutputStream compressed = new ByteArrayOutputStream();
        try (OutputStream out = codec.compress(compressed)) {
            out.write(data, from, to - from);
        } catch (IOException e) {
            throw SkepException.io("compress a block", e);
        }
        return compressed.toByteArray();
    }
}
