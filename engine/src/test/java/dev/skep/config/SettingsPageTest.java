package dev.skep.config;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Writes the table of docs/settings.md from the declarations, and fails if that changed it. */
class SettingsPageTest {
    private static final Path PAGE = Path.of("../docs/settings.md");
    private static final String HEADER = "| key | default | what it does |\n|---|---|---|\n";

    @Test
    void thePageListsEverySetting() throws IOException {
        String page = Files.readString(PAGE);
        String current = page.substring(0, page.indexOf(HEADER))
                + HEADER
                + Settings.declared().stream().map(SettingsPageTest::row).collect(joining());
        if (!current.equals(page)) {
            Files.writeString(PAGE, current);
        }
        assertThat(page.equals(current))
                .as("%s was current (it is now: commit it)", PAGE)
                .isTrue();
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
