package dev.skep.processor;

import javax.lang.model.element.Element;

/** A misuse of the annotations, which becomes a compiler error at its element. */
final class InvalidDeclaration extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient Element element;

    InvalidDeclaration(Element element, String message) {
        super(message);
        this.element = element;
    }

    Element element() {
        return element;
    }
}
