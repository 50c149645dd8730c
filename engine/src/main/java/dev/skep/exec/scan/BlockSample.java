package dev.skep.exec.scan;

import dev.skep.config.EngineSettings;
import dev.skep.config.Settings;
import dev.skep.plan.FileScan;
import dev.skep.plan.Sample;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** TABLESAMPLE by percent or by size: whole splits, picked by the seed until they hold that many bytes. */
final class BlockSample {
    private BlockSample() {}

    static boolean applies(FileScan scan) {
        return scan.sample() instanceof Sample.Percent || scan.sample() instanceof Sample.Size;
    }

    static List<Scan.Task> choose(List<Scan.Task> tasks, FileScan scan, Settings settings) {
        if (!applies(scan)) {
            return tasks;
        }
        double wanted = scan.sample() instanceof Sample.Percent(var percent)
                ? scan.fileBytes() * percent / 100
                : (double) ((Sample.Size) scan.sample()).bytes();
        List<Integer> order =
                new ArrayList<>(IntStream.range(0, tasks.size()).boxed().toList());
        Collections.shuffle(order, new SplittableRandom(settings.get(EngineSettings.SAMPLE_SEED)));
        BitSet chosen = new BitSet();
        long bytes = 0;
        for (int i = 0; i < order.size() && bytes < wanted; i++) {
            chosen.set(order.get(i));
            bytes += tasks.get(order.get(i)).bytes();
        }
        return chosen.stream().mapToObj(tasks::get).toList();
    }
}
