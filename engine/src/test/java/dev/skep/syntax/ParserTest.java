package dev.skep.syntax;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.skep.command.Commands;
import dev.skep.error.ErrorCode;
import dev.skep.error.Position;
import dev.skep.error.SkepException;
import dev.skep.syntax.tree.Expression;
import dev.skep.syntax.tree.QueryBody;
import dev.skep.syntax.tree.Statement;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class ParserTest {
    @Test
    void operatorsBindAsInHive() {
        assertThat(shape("a | b & c || d + e * f ^ -g")).isEqualTo("|(a &(b concat(c +(d *(e ^(f negative(g)))))))");
        assertThat(shape("a - b - c * d / e")).isEqualTo("-(-(a b) /(*(c d) e))");
        assertThat(shape("not a = b is null or c and d")).isEqualTo("or(not(isnull(=(a b))) and(c d))");
        assertThat(shape("a < b = c like d")).isEqualTo("=(<(a b) like(c d))");
    }

    @Test
    void escapesAreHives() {
        assertThat(shape("'\\t\\u00e9\\001\\101\\q\\%\\\\' \"\\\"\"")).isEqualTo("\té\u0001Aq\\%\\\"");
    }

    @Test
    void pastedQuotesAndSpacesAreAcceptedOnlyOutsideLiterals() {
        assertThat(shape("‘a’\u00A0=\u00A0“b”")).isEqualTo("=(a b)");
        assertThat(shape("'‘a’\u00A0'")).isEqualTo("‘a’\u00A0");
    }

    @Test
    void positionsCountCharsEvenAfterASupplementaryCharacter() {
        assertThat(errorAt("select '😀' from from")).isEqualTo(new Position(17, 21));
    }

    @Test
    void errorsSayWhatToDo() {
        assertThat(error("create table t (date string)")).hasMessageContaining("write `date`");
        assertThat(error("select symbol, date from t")).hasMessageContaining("write `date`");
        assertThat(error("select max(timestamp) from t")).hasMessageContaining("write `timestamp`");
        assertThat(error("select 'abc")).hasMessageContaining("never closed");
        assertThat(error("select * from data/a.csv")).hasMessageContaining("put all of it in quotes");
        assertThat(error("select _c0 from t")).hasMessageContaining("`_c0`");
        assertThat(error("select 1 +")).hasMessageContaining("ends too soon; expected an expression");
        assertThat(error("create table t (a decimal(39))")).hasMessageContaining("from 1 to 38");
    }

    @Test
    void unreservedKeywordsAreNames() {
        var select = (QueryBody.Select) Parser.parseQuery("select key, default, day limit from view sort limit 1")
                .body();
        assertThat(select.items()).hasSize(3);
        assertThat(select.items().getLast().aliases().getFirst().name()).isEqualTo("limit");
    }

    @Test
    void aNameInStandardQuotesMustBeClosedAfterADoubledQuote() {
        var select = (Statement.Select) Commands.parse("select \"a\"\"b\"", true);
        assertThat(shape(((QueryBody.Select) select.query().body())
                        .items()
                        .getFirst()
                        .expression()))
                .isEqualTo("a\"b");
        assertThatThrownBy(() -> Commands.parse("select 1 as \"a\"\"bc", true)).hasMessageContaining("never closed");
    }

    @Test
    void statementsThatSkepLacksAreNotSyntaxErrors() {
        assertThat(Commands.parse("-- why\ngrant select on t to user u", false))
                .isEqualTo(new Statement.Unsupported("GRANT"));
        assertThat(Commands.parse("show  locks t", false)).isEqualTo(new Statement.Unsupported("SHOW LOCKS"));
    }

    @Test
    void resourcePathsNeedNoQuotes() {
        assertThat(Commands.parse("add files /a/b--c.py 'd e'", false))
                .isEqualTo(new Statement.Resource(
                        Statement.Resource.Action.ADD, Statement.Resource.Kind.FILE, List.of("/a/b--c.py", "d e")));
    }

    @Test
    void longUnionsAndConjunctionsStayFlat() {
        var union = (QueryBody.SetOperation) Parser.parseQuery("select 1" + " union all select 1".repeat(999))
                .body();
        assertThat(union.inputs()).hasSize(1000);
        assertThat(((Expression.Or) Parser.parseExpression("a" + " or a".repeat(9999))).operands())
                .hasSize(10_000);
    }

    @Test
    void deepNestingIsRefusedBeforeTheStackOverflows() {
        for (String opening : List.of("(", "case when a then ", "a[")) {
            assertThat(error("select " + opening.repeat(50_000))).hasMessageContaining("nested more than");
        }
        assertThat(error("create table t (a " + "array<".repeat(50_000))).hasMessageContaining("nested more than");
        assertThat(error("select " + "not ".repeat(50_000) + "a")).hasMessageContaining("chained");
        assertThat(error("select a" + " + a".repeat(5_000))).hasMessageContaining("chained");
    }

    @Test
    void typesRoundTrip() {
        String type = "map<char(3),array<struct<a:decimal(7,2),b:uniontype<int,timestamp with local time zone>>>>";
        assertThat(Parser.parseType(type)).hasToString(type);
    }

    private static SkepException error(String text) {
        SkepException error = catchThrowableOfType(SkepException.class, () -> Commands.parse(text, false));
        assertThat(error.code()).isEqualTo(ErrorCode.SYNTAX);
        return error;
    }

    private static Position errorAt(String text) {
        return Objects.requireNonNull(error(text).position());
    }

    private static String shape(String text) {
        return shape(Parser.parseExpression(text));
    }

    private static String shape(Expression expression) {
        return switch (expression) {
            case Expression.Name name -> name.identifier().text();
            case Expression.StringLiteral string -> string.value();
            case Expression.Operator operator -> shape(operator.name(), operator.operands());
            case Expression.And and -> shape("and", and.operands());
            case Expression.Or or -> shape("or", or.operands());
            case Expression.Not not -> shape("not", List.of(not.operand()));
            default -> expression.toString();
        };
    }

    private static String shape(String name, List<Expression> operands) {
        return operands.stream().map(ParserTest::shape).collect(Collectors.joining(" ", name + "(", ")"));
    }
}
