package dev.skep.processor;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.Elements;

/** One {@code @Scalar} or {@code @Builtin}, with the values of its members. */
record Declaration(Element element, boolean isMethod, Map<String, Object> members) {
    static List<Declaration> on(Element element, Elements elements) {
        List<Declaration> found = new ArrayList<>();
        for (AnnotationMirror mirror : element.getAnnotationMirrors()) {
            Map<String, Object> members = members(mirror, elements);
            switch (mirror.getAnnotationType().toString()) {
                case "dev.skep.function.Scalar" -> found.add(new Declaration(element, true, members));
                case "dev.skep.function.Builtin" -> found.add(new Declaration(element, false, members));
                case "dev.skep.function.Builtin.Several" -> {
                    for (Object each : values(requireNonNull(members.get("value")))) {
                        found.add(new Declaration(element, false, members((AnnotationMirror) each, elements)));
                    }
                }
                default -> {}
            }
        }
        return found;
    }

    List<String> names() {
        return values(requireNonNull(members.get("name"))).stream()
                .map(String.class::cast)
                .toList();
    }

    String text(String member) {
        return String.valueOf(members.get(member));
    }

    boolean flag(String member) {
        return Boolean.TRUE.equals(members.get(member));
    }

    /** The class that is annotated, or whose member is. */
    TypeElement owner() {
        return element instanceof TypeElement type ? type : (TypeElement) requireNonNull(element.getEnclosingElement());
    }

    private static Map<String, Object> members(AnnotationMirror mirror, Elements elements) {
        Map<String, Object> members = new HashMap<>();
        elements.getElementValuesWithDefaults(mirror)
                .forEach((member, value) -> members.put(member.getSimpleName().toString(), value.getValue()));
        return members;
    }

    private static List<Object> values(Object array) {
        return ((List<?>) array)
                .stream().map(value -> ((AnnotationValue) value).getValue()).toList();
    }
}
