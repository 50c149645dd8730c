package dev.skep.bench.spark;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SparkBenchTest {
    /** Tasks and broadcasts are made so small that these tables are shuffled as large ones would be. */
    @Test
    void tpchOnTwoExecutorsGivesTheLocalAnswers(@TempDir Path data) {
        assertThat(new SparkBench()
                        .run(
                                "--against=local",
                                "--scale=0.01",
                                "--warm-ups=0",
                                "--data=" + data,
                                "--master=local-cluster[2,1,1024]",
                                "--set=spark.executor.extraJavaOptions=-XX:+UseSerialGC -XX:TieredStopAtLevel=1",
                                "--set=skep.stage.task.bytes=2000000",
                                "--set=skep.stage.broadcast.bytes=20000"))
                .isZero();
    }
}
