package dev.skep.processor;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
import java.util.List;
import java.util.Locale;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;

/** A declaration that is wrong becomes a compiler error. The engine's tests run what right ones generate. */
class FunctionProcessorTest {
    private static final String ANNOTATION = """
            package dev.skep.function;

            @interface Scalar {
                String[] name();
                String usage() default "";
                String doc() default "";
                String example() default "";
                String returns() default "";
            }
            """;

    @Test
    void aFunctionNeedsADocAndAnExample() {
        assertThat(errors("""
                class A { @Scalar(name = "f", doc = "F.") static int f(int a) { return a; } }""")).containsExactly("exactly one declaration of f needs a doc and an example");
    }

    @Test
    void anAliasCannotBeAnotherFunctionsName() {
        assertThat(errors("""
                class A {
                    @Scalar(name = "f", doc = "F.", example = "f()") static int f() { return 1; }
                    @Scalar(name = {"g", "f"}, doc = "G.", example = "g()") static int g() { return 2; }
                }""")).containsExactly("two functions are named f");
    }

    @Test
    void overloadsStayInOneClass() {
        assertThat(errors("""
                class A { @Scalar(name = "f", doc = "F.", example = "f()") static int f() { return 1; } }
                class B { @Scalar(name = "f") static int f(int a) { return a; } }""")).containsExactly("a function's methods must be in one class");
    }

    @Test
    void anArgumentNeedsASqlType() {
        assertThat(errors("""
                class A { @Scalar(name = "f", doc = "F.", example = "f(1)") static int f(char c) { return c; } }""")).containsExactly("no SQL type is held as char");
    }

    private static List<String> errors(String classes) {
        DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
        JavaFileObject source = SimpleJavaFileObject.forSource(URI.create("string:///A.java"), ANNOTATION + classes);
        JavaCompiler.CompilationTask task = ToolProvider.getSystemJavaCompiler()
                .getTask(null, null, diagnostics, List.of("-proc:only"), null, List.of(source));
        task.setProcessors(List.of(new FunctionProcessor()));
        assertThat(task.call()).isFalse();
        return diagnostics.getDiagnostics().stream()
                .map(error -> error.getMessage(Locale.ROOT))
                .toList();
    }
}
