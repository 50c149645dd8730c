package dev.skep.bench;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BenchTest {
    @TempDir
    Path data;

    @Test
    void tpchGivesThePublishedAnswersAndDuckDbs() {
        assertThat(new Bench()
                        .run("tpch", "--scale", "0.01", "--data", data.toString(), "--warm-ups", "0", "--runs", "1"))
                .isZero();
    }
}
