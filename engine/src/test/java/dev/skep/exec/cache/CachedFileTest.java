package dev.skep.exec.cache;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skep.format.Split;
import dev.skep.storage.DataFile;
import dev.skep.type.Primitive;
import dev.skep.vector.LongVector;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class CachedFileTest {
    private final Split split = new Split(new DataFile("/data", 1, 1, 1), 0, 1);
    private final PackedLongs plain = PackedLongs.of(
            Primitive.BIGINT, new LongVector(500, null, LongStream.range(0, 500).toArray()));
    private final PackedLongs indexed = plain.indexed();
    private final CachedFile file = new CachedFile(1);

    @Test
    void droppingAnIndexFreesItsBytesAndKeepsTheColumn() {
        file.put(split, 0, plain);
        assertThat(file.replace(split, 0, plain, indexed)).isTrue();

        assertThat(file.dropIndexes(0)).isPositive().isEqualTo(indexed.bytes() - plain.bytes());
        assertThat(file.drop(0)).isEqualTo(plain.bytes());
    }

    @Test
    void aColumnThatWasDroppedDoesNotComeBackWithItsIndex() {
        file.put(split, 0, plain);
        file.drop(0);

        assertThat(file.replace(split, 0, plain, indexed)).isFalse();
        assertThat(file.get(split, 0)).isNull();
    }
}
