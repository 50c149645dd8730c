package dev.skep.processor;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.RoundEnvironment;
import javax.annotation.processing.SupportedAnnotationTypes;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;

/** Reads {@code @Scalar} and {@code @Builtin}, and writes a class of loops for each family, and the registry. */
@SupportedAnnotationTypes("dev.skep.function.*")
public final class FunctionProcessor extends AbstractProcessor {
    @Override
    public SourceVersion getSupportedSourceVersion() {
        return SourceVersion.latestSupported();
    }

    @Override
    public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
        try {
            List<Declaration> declarations = new ArrayList<>();
            for (Element element : round.getElementsAnnotatedWithAny(annotations.toArray(TypeElement[]::new))) {
                declarations.addAll(Declaration.on(element, processingEnv.getElementUtils()));
            }
            if (!declarations.isEmpty()) {
                generate(group(declarations));
            }
        } catch (InvalidDeclaration fault) {
            processingEnv.getMessager().printError(fault.getMessage(), fault.element());
        }
        return false;
    }

    private static List<Function> group(List<Declaration> declarations) {
        Map<String, List<Declaration>> byName = new LinkedHashMap<>();
        for (Declaration declaration : declarations) {
            byName.computeIfAbsent(declaration.names().getFirst(), _ -> new ArrayList<>())
                    .add(declaration);
        }
        List<Function> functions = byName.values().stream().map(Function::of).toList();
        Set<String> taken = new HashSet<>();
        for (Function function : functions) {
            for (String name : function.described().names()) {
                if (!taken.add(name)) {
                    throw new InvalidDeclaration(function.described().element(), "two functions are named " + name);
                }
            }
        }
        return functions;
    }

    private void generate(List<Function> functions) {
        Map<TypeElement, List<Function>> families = new LinkedHashMap<>();
        for (Function function : functions) {
            if (function.hasMethods()) {
                families.computeIfAbsent(function.family(), _ -> new ArrayList<>())
                        .add(function);
            }
        }
        families.forEach((family, members) -> write(FamilySource.className(family), FamilySource.of(family, members)));
        write("dev.skep.function.FunctionIndex", RegistrySource.index(functions));
        write("dev.skep.function.FunctionReference", RegistrySource.reference(functions));
    }

    private void write(String className, Source source) {
        try (Writer writer =
                processingEnv.getFiler().createSourceFile(className).openWriter()) {
            writer.write(source.toString());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
