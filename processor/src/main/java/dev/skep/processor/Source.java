package dev.skep.processor;

/** A Java file being written, indented by its braces. */
final class Source {
    private final StringBuilder text = new StringBuilder();
    private int depth;

    Source(String packageName) {
        line("package " + packageName + ";");
        line("");
        for (String imported : new String[] {"dev.skep.function", "dev.skep.type", "dev.skep.vector"}) {
            line("import " + imported + ".*;");
        }
        line("import java.util.ArrayList;");
        line("import java.util.List;");
        line("");
        line("@javax.annotation.processing.Generated(" + quote(FunctionProcessor.class.getName()) + ")");
    }

    static String quote(String value) {
        return '"' + value.replace("\\", "\\\\").replace("\"", "\\\"").replace("\n", "\\n") + '"';
    }

    void line(String code) {
        depth -= code.startsWith("}") ? 1 : 0;
        text.repeat("    ", code.isEmpty() ? 0 : depth).append(code).append('\n');
        depth += code.endsWith("{") ? 1 : 0;
    }

    /** Adds lines in which each {@code $} stands for the value. */
    void lines(String template, Object value) {
        template.lines().forEach(code -> line(code.strip().replace("$", value.toString())));
    }

    @Override
    public String toString() {
        return text.toString();
    }
}
