package dev.skep.processor;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/**
 * A scalar function's method on plain values.
 *
 * @param returned what the method returns; null if it adds its result to a builder
 * @param resultType source code for the SQL type of the result
 */
record RowMethod(
        ExecutableElement method,
        List<Parameter> parameters,
        @Nullable Carrier returned,
        String resultType,
        boolean lenient) {
    /** What the loop passes to the method. */
    sealed interface Parameter {}

    /** The SQL argument with this number, or all from there on. Its type is source code. */
    record Argument(int index, String name, Carrier carrier, String type, boolean variadic) implements Parameter {}

    record Output(String className) implements Parameter {}

    record Context() implements Parameter {}

    record State(TypeElement type, boolean takesCall, boolean hearsSplits) implements Parameter {}

    static RowMethod of(Declaration declaration, ExecutableElement method) {
        List<Parameter> parameters = new ArrayList<>();
        int arguments = 0;
        Carrier returned = Carrier.of(simpleName(method.getReturnType()));
        String result = returned == null ? "" : returned.sqlType();
        for (VariableElement variable : method.getParameters()) {
            Parameter parameter = parameter(variable, arguments);
            parameters.add(parameter);
            arguments += parameter instanceof Argument ? 1 : 0;
            if (parameter instanceof Output(String className)) {
                result = switch (className) {
                    case "LongBuilder" -> "bigint";
                    case "DoubleBuilder" -> "double";
                    case "BytesBuilder" -> "string";
                    default -> "";
                };
            }
        }
        result = declaration.text("returns").isEmpty() ? result : declaration.text("returns");
        if (result.isEmpty() || (returned == null) != parameters.stream().anyMatch(Output.class::isInstance)) {
            throw new InvalidDeclaration(
                    method, "the method must return a plain value, or take a builder of a known type");
        }
        return new RowMethod(method, parameters, returned, typeSource(result), declaration.flag("lenient"));
    }

    List<Argument> arguments() {
        return parameters.stream()
                .filter(Argument.class::isInstance)
                .map(Argument.class::cast)
                .toList();
    }

    boolean isVariadic() {
        return arguments().stream().anyMatch(Argument::variadic);
    }

    /** Whether only primitives go in and out, so that the method may also run on NULL rows. */
    boolean isArithmetic() {
        return returned != null
                && returned.isPrimitive()
                && parameters.stream()
                        .allMatch(each -> each instanceof Argument argument
                                && argument.carrier().isPrimitive());
    }

    String argumentNames() {
        return arguments().stream()
                .map(argument -> argument.name() + (argument.variadic() ? "..." : ""))
                .collect(Collectors.joining(", "));
    }

    private static Parameter parameter(VariableElement variable, int index) {
        TypeMirror type = variable.asType() instanceof ArrayType array ? array.getComponentType() : variable.asType();
        String name = simpleName(type);
        Carrier carrier = Carrier.of(name);
        boolean variadic = variable.asType() instanceof ArrayType;
        if (variadic && carrier != Carrier.SLICE) {
            throw new InvalidDeclaration(variable, "only slices can be variadic");
        }
        if (carrier != null) {
            String sqlType = carrier.sqlType();
            for (AnnotationMirror mirror : variable.getAnnotationMirrors()) {
                if (simpleName(mirror.getAnnotationType()).equals("Sql")) {
                    sqlType = mirror.getElementValues()
                            .values()
                            .iterator()
                            .next()
                            .getValue()
                            .toString();
                }
            }
            return new Argument(index, variable.getSimpleName().toString(), carrier, typeSource(sqlType), variadic);
        }
        if (!(type instanceof DeclaredType declared && declared.asElement() instanceof TypeElement element)) {
            throw new InvalidDeclaration(variable, "no SQL type is held as " + type);
        }
        if (name.equals("FunctionContext")) {
            return new Context();
        }
        if (name.endsWith("Builder") && element.toString().startsWith("dev.skep.vector.")) {
            return new Output(name);
        }
        boolean takesCall = ElementFilter.constructorsIn(element.getEnclosedElements()).stream()
                .map(ExecutableElement::getParameters)
                .anyMatch(taken -> taken.size() == 1
                        && simpleName(taken.getFirst().asType()).equals("Invocation"));
        boolean hearsSplits = element.getInterfaces().stream()
                .anyMatch(each -> simpleName(each).equals("SplitListener"));
        return new State(element, takesCall, hearsSplits);
    }

    private static String simpleName(TypeMirror type) {
        Element element = type instanceof DeclaredType declared ? declared.asElement() : null;
        return element == null ? type.toString() : element.getSimpleName().toString();
    }

    private static String typeSource(String sql) {
        if (sql.startsWith("array<")) {
            return "new ArrayType(" + typeSource(sql.substring("array<".length(), sql.length() - 1)) + ")";
        }
        if (sql.startsWith("map<")) {
            String[] parts = sql.substring("map<".length(), sql.length() - 1).split(",", 2);
            return "new MapType(" + typeSource(parts[0]) + ", " + typeSource(parts[1].strip()) + ")";
        }
        return "Primitive." + sql.toUpperCase(Locale.ROOT);
    }
}
