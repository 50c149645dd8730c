package dev.skep.processor;

import static dev.skep.processor.Source.quote;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;

/** Writes the switches that lead from a name to its family, and, apart from them, the descriptions. */
final class RegistrySource {
    private RegistrySource() {}

    static Source index(List<Function> functions) {
        Source out = new Source("dev.skep.function");
        out.line("final class FunctionIndex {");
        out.line("static FunctionKind kind(String name) {");
        out.line("return switch (name) {");
        for (Function function : sorted(functions)) {
            out.line("case " + names(function) + " -> FunctionKind." + function.kind() + ";");
        }
        out.lines("default -> null;\n};\n}\n\n", "");
        out.line("static Definition scalar(String name) {");
        out.line("return switch (name) {");
        for (Function function : sorted(functions)) {
            if (function.hasMethods()) {
                String family = FamilySource.className(function.family());
                out.line("case " + names(function) + " -> " + family + ".define(" + quote(function.name()) + ");");
            }
        }
        out.lines("default -> null;\n};\n}\n}", "");
        return out;
    }

    static Source reference(List<Function> functions) {
        Source out = new Source("dev.skep.function");
        out.line("final class FunctionReference {");
        out.line("static List<Description> all() {");
        out.line("List<Description> all = new ArrayList<>();");
        for (Function function : sorted(functions)) {
            out.line("all.add(new Description(List.of(%s), FunctionKind.%s, %s, %s, %s, %s, %s));"
                    .formatted(
                            names(function),
                            function.kind(),
                            quote(function.family().toString()),
                            quote(function.usage()),
                            quote(function.described().text("doc")),
                            quote(function.described().text("example")),
                            quote(function.described().text("gives"))));
        }
        out.lines("return all;\n}\n}", "");
        return out;
    }

    private static List<Function> sorted(List<Function> functions) {
        return functions.stream().sorted(Comparator.comparing(Function::name)).toList();
    }

    private static String names(Function function) {
        return function.described().names().stream().map(Source::quote).collect(Collectors.joining(", "));
    }
}
