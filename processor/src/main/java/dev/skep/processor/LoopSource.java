package dev.skep.processor;

import dev.skep.processor.RowMethod.Argument;
import dev.skep.processor.RowMethod.Context;
import dev.skep.processor.RowMethod.Output;
import dev.skep.processor.RowMethod.Parameter;
import dev.skep.processor.RowMethod.State;
import java.util.List;
import java.util.StringJoiner;

/** Writes the kernel of one method on plain values: a counted loop over local arrays, as the JIT compiler likes it. */
final class LoopSource {
    private final Source out;
    private final RowMethod method;

    private LoopSource(Source out, RowMethod method) {
        this.out = out;
        this.method = method;
    }

    static void write(Source out, String className, RowMethod method) {
        LoopSource loop = new LoopSource(out, method);
        out.line("private static final class " + className + " implements Kernel {");
        loop.state(className);
        out.line("");
        out.line("@Override");
        out.line("public FlatVector apply(FlatVector[] arguments, int size) {");
        out.line("boolean[] nulls = null;");
        method.arguments().forEach(loop::unpack);
        loop.body();
        out.line("}");
        out.line("}");
    }

    private void state(String className) {
        List<Parameter> parameters = method.parameters();
        out.line("private final FunctionContext context;");
        out.line("private int bytesPerRow = 8;");
        for (int i = 0; i < parameters.size(); i++) {
            if (parameters.get(i) instanceof State state) {
                out.line("private final " + state.type() + " state" + i + ";");
            }
        }
        out.line("");
        out.line(className + "(Invocation call) {");
        out.line("context = call.context();");
        for (int i = 0; i < parameters.size(); i++) {
            if (parameters.get(i) instanceof State state) {
                out.line("state" + i + " = new " + state.type() + (state.takesCall() ? "(call);" : "();"));
            }
        }
        out.line("}");
        out.line("");
        out.line("@Override");
        out.line("public void beginSplit(long number) {");
        for (int i = 0; i < parameters.size(); i++) {
            if (parameters.get(i) instanceof State state && state.hearsSplits()) {
                out.line("state" + i + ".beginSplit(number);");
            }
        }
        out.line("}");
    }

    private void unpack(Argument argument) {
        int n = argument.index();
        if (argument.variadic()) {
            out.lines("""
                    Slice[] rest = new Slice[arguments.length - $];
                    BytesVector[] restVectors = new BytesVector[rest.length];
                    for (int k = 0; k < rest.length; k++) {
                        restVectors[k] = (BytesVector) arguments[$ + k];
                        rest[k] = new Slice(restVectors[k].data());
                        nulls = Rows.eitherNull(nulls, restVectors[k].nulls(), size);
                    }
                    """, n);
            return;
        }
        Carrier carrier = argument.carrier();
        out.lines(carrier.vectorClass() + " vector$ = (" + carrier.vectorClass() + ") arguments[$];", n);
        out.lines("nulls = Rows.eitherNull(nulls, vector$.nulls(), size);", n);
        String locals = switch (carrier) {
            case SLICE -> """
                    Slice slice$ = new Slice(vector$.data());
                    int[] starts$ = vector$.starts();
                    int[] ends$ = vector$.ends();
                    """;
            case MOMENT -> "Moment moment$ = new Moment();";
            case STRING -> "";
            default -> carrier.storedAs() + "[] values$ = vector$.values();";
        };
        out.lines(locals, n);
    }

    private void body() {
        Carrier returned = method.returned();
        if (returned == null) {
            String builder = method.parameters().stream()
                    .filter(Output.class::isInstance)
                    .map(parameter -> ((Output) parameter).className())
                    .findFirst()
                    .orElseThrow();
            built(builder, "$;");
        } else if (returned == Carrier.STRING) {
            built("BytesBuilder", """
                    String result = $;
                    if (result == null) {
                        out.addNull();
                    } else {
                        out.add(result);
                    }
                    """);
        } else if (returned == Carrier.SLICE) {
            int source = method.arguments().stream()
                    .filter(argument -> argument.carrier() == Carrier.SLICE)
                    .findFirst()
                    .orElseThrow()
                    .index();
            out.line("int[] starts = new int[size];");
            out.line("int[] ends = new int[size];");
            loop("Slice result = $;\nstarts[i] = result.start();\nends[i] = result.end();", false);
            out.lines("return new BytesVector(size, nulls, vector$.data(), starts, ends);", source);
        } else {
            out.lines("$[] out = new $[size];", returned.storedAs());
            loop(returned == Carrier.BOOLEAN ? "out[i] = $ ? 1 : 0;" : "out[i] = $;", false);
            out.lines("return new $(size, nulls, out);", returned.vectorClass());
        }
    }

    private void built(String builder, String statement) {
        if (builder.equals("BytesBuilder")) {
            out.line("BytesBuilder out = new BytesBuilder(size, (int) Math.min((long) size * bytesPerRow, 1 << 24));");
            loop(statement, true);
            out.line("bytesPerRow = out.position() / Math.max(size, 1) + 4;");
        } else {
            out.lines("$ out = ($) VectorBuilder.of(" + method.resultType() + ", size);", builder);
            loop(statement, true);
        }
        out.line("return out.build();");
    }

    private void loop(String statement, boolean building) {
        out.line("for (int i = 0; i < size; i++) {");
        if (!method.isArithmetic()) {
            out.line("if (nulls != null && nulls[i]) {");
            out.lines(building ? "out.addNull();\ncontinue;" : "continue;", "");
            out.line("}");
        }
        if (method.isVariadic()) {
            out.line("for (int k = 0; k < rest.length; k++) {");
            out.line("rest[k].moveTo(restVectors[k].start(i), restVectors[k].end(i));");
            out.line("}");
        }
        out.lines(statement, call());
        out.line("}");
    }

    private String call() {
        String target =
                method.method().getEnclosingElement() + "." + method.method().getSimpleName();
        StringJoiner call = new StringJoiner(", ", target + "(", ")");
        for (int i = 0; i < method.parameters().size(); i++) {
            call.add(
                    switch (method.parameters().get(i)) {
                        case Argument argument -> read(argument).replace("$", "" + argument.index());
                        case Output _ -> "out";
                        case Context _ -> "context";
                        case State _ -> "state" + i;
                    });
        }
        return call.toString();
    }

    private static String read(Argument argument) {
        return switch (argument.carrier()) {
            case BOOLEAN -> "values$[i] != 0";
            case LONG, DOUBLE -> "values$[i]";
            case BYTE, SHORT, INT, FLOAT -> "(" + argument.carrier().javaType() + ") values$[i]";
            case MOMENT -> "moment$.read(vector$, i)";
            case SLICE -> argument.variadic() ? "rest" : "slice$.moveTo(starts$[i], ends$[i])";
            case STRING -> "vector$.string(i)";
        };
    }
}
