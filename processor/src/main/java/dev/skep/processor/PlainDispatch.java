package dev.skep.processor;

import static java.lang.classfile.ClassFile.ACC_PRIVATE;
import static java.lang.classfile.ClassFile.ACC_STATIC;
import static java.lang.classfile.ClassFile.ACC_SYNTHETIC;

import java.io.IOException;
import java.lang.classfile.Attributes;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassModel;
import java.lang.classfile.ClassTransform;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.CodeElement;
import java.lang.classfile.CodeModel;
import java.lang.classfile.MethodModel;
import java.lang.classfile.attribute.StackMapTableAttribute;
import java.lang.classfile.instruction.InvokeDynamicInstruction;
import java.lang.constant.DynamicCallSiteDesc;
import java.lang.reflect.AccessFlag;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Turns switches over types, and the {@code equals} and {@code hashCode} of records, into calls of plain methods. The JVM
 * would generate classes for each of them when it first runs. Its start-up cache keeps none of those, and they took a sixth of
 * a short script's time.
 */
public final class PlainDispatch {
    private final ClassModel model;
    private final Map<DynamicCallSiteDesc, String> methods = new LinkedHashMap<>();

    private PlainDispatch(byte[] original) {
        model = ClassFile.of().parse(original);
        for (MethodModel method : model.methods()) {
            sites(method).forEach(site -> methods.putIfAbsent(site, site.invocationName() + "$" + methods.size()));
        }
    }

    /** Rewrites the classes in a folder and below it. Those that were rewritten before stay as they are. */
    public static void rewriteAll(Path folder) throws IOException {
        try (Stream<Path> files = Files.isDirectory(folder) ? Files.walk(folder) : Stream.empty()) {
            for (Path file :
                    files.filter(path -> path.toString().endsWith(".class")).toList()) {
                PlainDispatch rewriting = new PlainDispatch(Files.readAllBytes(file));
                if (!rewriting.methods.isEmpty()) {
                    Files.write(file, rewriting.callMethods(rewriting.addMethods()));
                }
            }
        }
    }

    private static List<DynamicCallSiteDesc> sites(MethodModel method) {
        return method.code().stream()
                .flatMap(CodeModel::elementStream)
                .flatMap(step -> Stream.ofNullable(site(step)))
                .toList();
    }

    private static @Nullable DynamicCallSiteDesc site(CodeElement step) {
        DynamicCallSiteDesc site = step instanceof InvokeDynamicInstruction call
                ? call.invokedynamic().asSymbol()
                : null;
        return site != null && DispatchBodies.has(site) ? site : null;
    }

    private byte[] addMethods() {
        return ClassFile.of()
                .transformClass(
                        model,
                        ClassTransform.endHandler(out -> methods.forEach((site, name) -> out.withMethodBody(
                                name,
                                site.invocationType(),
                                ACC_PRIVATE | ACC_STATIC | ACC_SYNTHETIC,
                                code -> DispatchBodies.write(site, code)))));
    }

    /** A call leaves the stack as its site did, so the frames are kept: working them out would take the class path. */
    private byte[] callMethods(byte[] extended) {
        ClassFile keepingFrames = ClassFile.of(ClassFile.StackMapsOption.DROP_STACK_MAPS);
        return keepingFrames.transformClass(
                keepingFrames.parse(extended),
                ClassTransform.transformingMethods(method -> !sites(method).isEmpty(), (method, element) -> {
                    if (element instanceof CodeModel code) {
                        method.withCode(out -> copy(code, out));
                    } else {
                        method.with(element);
                    }
                }));
    }

    private void copy(CodeModel code, CodeBuilder out) {
        for (CodeElement step : code) {
            DynamicCallSiteDesc site = site(step);
            String name = site == null ? null : methods.get(site);
            if (site == null || name == null) {
                out.with(step);
            } else {
                out.invokestatic(
                        model.thisClass().asSymbol(),
                        name,
                        site.invocationType(),
                        model.flags().has(AccessFlag.INTERFACE));
            }
        }
        code.findAttribute(Attributes.stackMapTable())
                .ifPresent(frames -> out.with(StackMapTableAttribute.of(frames.entries())));
    }
}
