package dev.skep.cli.print;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import org.junit.jupiter.api.Test;

class OutputTest {
    @Test
    void dataThatAMessageQuotesDoesNotSteerTheTerminal() {
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        new Output(OutputStream.nullOutputStream(), false, err, true).note("no value at '\033[2J'\n\t^");
        assertThat(err.toString(UTF_8)).isEqualTo("no value at '\\x1b[2J'\n\t^\n");
    }
}
