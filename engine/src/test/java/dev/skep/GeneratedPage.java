package dev.skep;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A page of the manual whose end is written from the code. */
public final class GeneratedPage {
    private GeneratedPage() {}

    /** Replaces the page from the first line of {@code ending} on, and fails if that changed it. */
    public static void assertEndsWith(String name, String ending) throws IOException {
        Path file = Path.of("../docs", name);
        String page = Files.readString(file);
        String current =
                page.substring(0, page.indexOf(ending.lines().findFirst().orElseThrow())) + ending;
        if (!current.equals(page)) {
            Files.writeString(file, current);
        }
        assertThat(page.equals(current))
                .as("%s was current (it is now: commit it)", file)
                .isTrue();
    }
}
