package dev.skep.config;

import static java.util.stream.Collectors.joining;

import dev.skep.GeneratedPage;
import java.io.IOException;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Writes the table of docs/settings.md from the declarations, and fails if that changed it. */
class SettingsPageTest {
    private static final String HEADER = "| key | default | what it does |\n|---|---|---|\n";

    @Test
    void thePageListsEverySetting() throws IOException {
        GeneratedPage.assertEndsWith(
                "settings.md",
                HEADER + Settings.declared().stream().map(SettingsPageTest::row).collect(joining()));
    }

    private static String row(Setting<?> setting) {
        String keys = Stream.concat(Stream.of(setting.key()), setting.aliases().stream())
                .map(key -> "`" + key + "`")
                .collect(joining(", "));
        String value = String.valueOf(setting.defaultValue());
        return "| %s | %s | %s |\n"
                .formatted(
                        keys,
                        value.isEmpty() ? "" : "`" + value + "`",
                        setting.description().replace("|", "\\|").replace("<", "&lt;"));
    }
}
