package dev.skep.processor;

import static dev.skep.processor.Source.quote;

import dev.skep.processor.RowMethod.Argument;
import java.util.List;
import java.util.stream.Collectors;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;

/** Writes the class beside a family that defines its functions and holds their loops. */
final class FamilySource {
    private FamilySource() {}

    static String className(TypeElement family) {
        return family + "Loops";
    }

    static Source of(TypeElement family, List<Function> functions) {
        String name = family.getSimpleName() + "Loops";
        List<RowMethod> methods = functions.stream()
                .flatMap(function -> function.overloads().stream())
                .toList();
        Source out = new Source(String.valueOf(family.getEnclosingElement()));
        out.line("public final class " + name + " implements Family {");
        out.line("public static Definition define(String name) {");
        out.line("return switch (name) {");
        for (int id = 0; id < functions.size(); id++) {
            Function function = functions.get(id);
            String overloads = function.overloads().stream()
                    .map(method -> overload(methods.indexOf(method), method))
                    .collect(Collectors.joining(", "));
            out.line("case %s -> new Definition(name, %s, new %s(), %d, List.of(%s));"
                    .formatted(
                            quote(function.name()),
                            function.described().flag("deterministic"),
                            name,
                            function.binder() == null ? -1 : id,
                            overloads));
        }
        endSwitch(out, "name");

        out.lines("\n@Override\npublic Binding bind(int id, Invocation call) {\nswitch (id) {", "");
        for (int id = 0; id < functions.size(); id++) {
            ExecutableElement binder = functions.get(id).binder();
            if (binder != null) {
                out.line("case " + id + ": return " + family + "." + binder.getSimpleName() + "(call);");
            }
        }
        out.lines("default: throw new IllegalArgumentException(call.name());\n}\n}", "");

        out.lines("\n@Override\npublic Kernel kernel(int id, Invocation call) {\nswitch (id) {", "");
        for (int id = 0; id < methods.size(); id++) {
            out.line("case " + id + ": return new " + loopName(id, methods.get(id)) + "(call);");
        }
        out.lines("default: throw new IllegalArgumentException(call.name());\n}\n}", "");

        for (int id = 0; id < methods.size(); id++) {
            out.line("");
            LoopSource.write(out, loopName(id, methods.get(id)), methods.get(id));
        }
        out.line("}");
        return out;
    }

    private static void endSwitch(Source out, String selector) {
        out.lines("default -> throw new IllegalArgumentException($);\n};\n}", selector);
    }

    private static String overload(int id, RowMethod method) {
        String parameters = method.arguments().stream().map(Argument::type).collect(Collectors.joining(", "));
        return "new Overload(%d, List.of(%s), %s, %s, %s)"
                .formatted(id, parameters, method.resultType(), method.isVariadic(), method.lenient());
    }

    private static String loopName(int id, RowMethod method) {
        String name = method.method().getSimpleName().toString();
        return Character.toUpperCase(name.charAt(0)) + name.substring(1) + "Loop" + id;
    }
}
