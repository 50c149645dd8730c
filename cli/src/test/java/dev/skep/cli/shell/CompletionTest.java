package dev.skep.cli.shell;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skep.cli.endpoint.LocalEndpoint;
import dev.skep.session.Script;
import dev.skep.session.Session;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jline.reader.Candidate;
import org.jline.reader.CompletingParsedLine;
import org.jline.reader.Parser.ParseContext;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CompletionTest {
    @TempDir
    Path folder;

    private Session session;

    @BeforeEach
    void open() {
        session = new Session(folder.resolve("warehouse"));
    }

    @AfterEach
    void close() {
        session.close();
    }

    private List<String> offers(String text) {
        var line = (CompletingParsedLine) new StatementParser().parse(text, text.length(), ParseContext.COMPLETE);
        List<Candidate> candidates = new ArrayList<>();
        new PathCompleter(new NameCompleter(() -> new LocalEndpoint(session))).complete(null, line, candidates);
        return candidates.stream()
                .map(offer -> line.escape(offer.value(), offer.complete()).toString())
                .toList();
    }

    @Test
    void whatIsOfferedDependsOnThePreviousWord() {
        Script.split("CREATE DATABASE shop; CREATE TABLE shop.sales (price INT); CREATE TABLE notes (body STRING)")
                .forEach(statement -> session.prepare(statement).start());
        assertThat(offers("use ")).contains("default", "shop").doesNotContain("notes");
        assertThat(offers("FROM ")).contains("notes", "shop.").doesNotContain("sales");
        assertThat(offers("from shop.")).contains("shop.sales");
        assertThat(offers("set ")).contains("skep.batch.rows");
        assertThat(offers("from shop.sales where p"))
                .contains("price", "pow(", "partition")
                .doesNotContain("body");
    }

    @Test
    void aQuotedPathIsCompletedAndThenItsColumns() throws IOException {
        Path file = Files.writeString(folder.resolve("bird-strikes.csv"), "Wildlife Size,Cost\nLarge,3\n");
        Files.createDirectory(folder.resolve("birds"));
        Files.createFile(folder.resolve(".hidden"));
        assertThat(offers("SELECT * FROM '" + folder + "/")).containsOnly("bird-strikes.csv'", "birds/");
        assertThat(offers("DESCRIBE \"" + folder + "/bird-s")).containsOnly("strikes.csv\"");
        assertThat(offers("LOAD DATA INPATH '" + folder + "/none/")).isEmpty();
        assertThat(offers("SELECT * FROM '" + file + "' WHERE w")).contains("wildlife_size", "cost");
    }
}
