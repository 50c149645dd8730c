package dev.skep.processor;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import org.jspecify.annotations.Nullable;

/**
 * All that is declared under one name.
 *
 * @param binder the method that works out the types, if there is one
 */
record Function(Declaration described, @Nullable ExecutableElement binder, List<RowMethod> overloads) {
    static Function of(List<Declaration> declarations) {
        List<Declaration> described = declarations.stream()
                .filter(each -> !each.text("doc").isEmpty())
                .toList();
        if (described.size() != 1 || described.getFirst().text("example").isEmpty()) {
            Declaration last = declarations.getLast();
            throw new InvalidDeclaration(
                    last.element(),
                    "exactly one declaration of " + last.names().getFirst() + " needs a doc and an example");
        }
        ExecutableElement binder = null;
        List<RowMethod> overloads = new ArrayList<>();
        for (Declaration declaration : declarations) {
            if (!declaration.owner().equals(described.getFirst().owner())) {
                throw new InvalidDeclaration(declaration.element(), "a function's methods must be in one class");
            }
            if (declaration.isMethod() && declaration.element() instanceof ExecutableElement method) {
                if (method.getReturnType().toString().equals("dev.skep.function.Binding")) {
                    binder = method;
                } else {
                    overloads.add(RowMethod.of(declaration, method));
                }
            }
        }
        Function function = new Function(described.getFirst(), binder, overloads);
        if (function.usage().isEmpty()) {
            throw new InvalidDeclaration(described.getFirst().element(), function.name() + " needs a usage");
        }
        return function;
    }

    String name() {
        return described.names().getFirst();
    }

    String kind() {
        return described.isMethod() ? "SCALAR" : described.text("kind");
    }

    boolean hasMethods() {
        return described.isMethod();
    }

    TypeElement family() {
        return described.owner();
    }

    String usage() {
        String written = described.text("usage");
        return !written.isEmpty()
                ? written
                : overloads.stream()
                        .map(overload -> name() + "(" + overload.argumentNames() + ")")
                        .distinct()
                        .collect(Collectors.joining(", "));
    }
}
