package dev.skep.sqltest;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** Runs the files under {@code src/test/resources/sql}, each in several ways that must not change an answer. */
class SqlFilesTest {
    private static final Path RESOURCES = Path.of("src/test/resources").toAbsolutePath();
    private static final Path ROOT = RESOURCES.resolve("sql");
    private static final List<Map<String, String>> RERUNS = List.of(
            Map.of("skep.optimizer.enabled", "false"), Map.of("skep.batch.rows", "2"), Map.of("skep.stage.tasks", "3"));

    @TempDir
    Path folder;

    @TestFactory
    List<DynamicTest> sqlFiles() throws IOException {
        List<DynamicTest> tests = new ArrayList<>();
        try (Stream<Path> paths = Files.walk(ROOT)) {
            for (Path file : paths.filter(SqlFilesTest::isChosen).sorted().toList()) {
                String name = ROOT.relativize(file).toString();
                List<Step> steps = Step.read(file);
                AtomicBoolean failed = new AtomicBoolean(true);
                tests.add(dynamicTest(name, () -> {
                    run(name, steps, Map.of());
                    failed.set(false);
                }));
                if (Boolean.getBoolean("skep.sql.once") || steps.getFirst().kind() == Step.Kind.ONCE) {
                    continue;
                }
                for (Map<String, String> settings : RERUNS) {
                    tests.add(dynamicTest(name + " " + settings, () -> {
                        assumeFalse(failed.get(), "it fails without these settings too");
                        run(name, steps, settings);
                    }));
                }
            }
        }
        assertThat(tests).as("test files chosen").isNotEmpty();
        return tests;
    }

    /** {@code -Dskep.sql.only=join,window/frames.test} chooses folders and files. */
    private static boolean isChosen(Path file) {
        return file.toString().endsWith(".test")
                && Stream.of(System.getProperty("skep.sql.only", "").split(","))
                        .anyMatch(only -> file.startsWith(ROOT.resolve(only)) || file.endsWith(only));
    }

    private void run(String name, List<Step> steps, Map<String, String> settings) throws Exception {
        Properties properties = new Properties();
        properties.setProperty("hive.local.time.zone", "UTC");
        properties.putAll(settings);
        new SqlFile(name, RESOURCES.resolve("files"), Files.createTempDirectory(folder, "case")).run(steps, properties);
    }
}
