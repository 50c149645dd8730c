package dev.skep.session;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class ScriptTest {
    private static List<String> split(String script) {
        return Script.split(script).stream().map(StatementText::sql).toList();
    }

    @Test
    void semicolonsInQuotesAndCommentsDoNotCut() {
        assertThat(split("select ';', \"\\\";\", `a;b` /* ; */ -- it's;\n, ’;’; select 2"))
                .containsExactly("select ';', \"\\\";\", `a;b` /* ; */ -- it's;\n, ’;’", "select 2");
    }

    @Test
    void blanksAndCommentsAroundAStatementAreDropped() {
        assertThat(split("\uFEFF-- title\r\n;; /* a */ select 1 -- end\n ; -- nothing more"))
                .containsExactly("select 1");
    }

    @Test
    void aSettingMayHoldAGlobOrAnEscapedSemicolon() {
        assertThat(split("SET a=/data/*; SET b=x\\;y; select 1 /* c */"))
                .containsExactly("SET a=/data/*", "SET b=x;y", "select 1");
    }

    @Test
    void statementsKnowTheirPlace() {
        assertThat(Script.split("use a;\n\n  select 1; select\n2"))
                .containsExactly(
                        new StatementText("use a", null, 1, 1),
                        new StatementText("select 1", null, 3, 3),
                        new StatementText("select\n2", null, 3, 13));
    }

    @Test
    void textIsCompleteWhenNothingIsOpen() {
        assertThat(List.of("", "select 1;", "select 1; -- done")).allMatch(Script::isComplete);
        assertThat(List.of("select 1", "select ';", "select 1; select", "/* ;")).noneMatch(Script::isComplete);
    }

    @Test
    void placeholdersAreOutsideQuotesAndComments() {
        assertThat(Script.placeholders("select ?, '?' /* ? */, ? -- ?")).containsExactly(7, 23);
    }
}
