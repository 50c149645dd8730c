package dev.skep.format.columnar;

import static org.assertj.core.api.Assertions.assertThat;

import io.airlift.compress.v3.Compressor;
import io.airlift.compress.v3.Decompressor;
import io.airlift.compress.v3.snappy.SnappyJavaCompressor;
import io.airlift.compress.v3.snappy.SnappyJavaDecompressor;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;

class SnappyTest {
    @Property(tries = 150, seed = "1", shrinking = ShrinkingMode.OFF)
    void agreesWithTheLibraryBothWays(@ForAll long seed) {
        Random random = new Random(seed);
        byte[] data = new byte[random.nextInt(1 << random.nextInt(19))];
        random.nextBytes(data);
        for (int at = 1; at < data.length; at += random.nextInt(1 << random.nextInt(10))) {
            int offset = 1 + random.nextInt(Math.min(at, 1 << random.nextInt(18)));
            for (int end = Math.min(data.length, at + 1 + random.nextInt(100)); at < end; at++) {
                data[at] = data[at - offset];
            }
        }
        assertThat(through(new SnappyPacker(), new SnappyJavaDecompressor(), data))
                .isEqualTo(data);
        assertThat(through(new SnappyJavaCompressor(), new SnappyExpander(_ -> null), data))
                .isEqualTo(data);
        assertThat(through(new SnappyJavaCompressor(), new SnappyExpander(_ -> new SnappyJavaDecompressor()), data))
                .isEqualTo(data);
    }

    private static byte[] through(Compressor compressor, Decompressor decompressor, byte[] data) {
        ByteSink packed = new ByteSink();
        BlockCodec.compress(compressor, data, 0, data.length, packed);
        byte[] restored = new byte[data.length];
        decompressor.decompress(packed.data(), 0, packed.size(), restored, 0, restored.length);
        return restored;
    }
}
