package dev.skep.command.explain;

import dev.skep.error.Position;
import dev.skep.syntax.tree.Identifier;
import dev.skep.syntax.tree.Statement;
import dev.skep.syntax.tree.TableName;
import dev.skep.type.Type;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.Collection;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A statement's syntax tree. Its nodes are records, so they describe themselves. */
final class SyntaxText {
    private SyntaxText() {}

    static Outline tree(Statement statement) {
        Outline document = new Outline("");
        addNode(document.child("ABSTRACT SYNTAX TREE:"), statement);
        return document;
    }

    /** A statement that runs no query: its kind, and the clauses that were written. */
    static Outline summary(Statement statement) {
        Outline outline = new Outline(statement.title());
        addParts(outline, statement);
        return outline;
    }

    private static void addNode(Outline parent, Object node) {
        if (node instanceof Collection<?> items) {
            items.forEach(item -> addNode(parent, item));
        } else if (isLeaf(node)) {
            parent.child(text(node));
        } else {
            addParts(parent.child(node.getClass().getSimpleName()), node);
        }
    }

    private static void addParts(Outline outline, Object node) {
        for (RecordComponent component : node.getClass().getRecordComponents()) {
            Object part = valueOf(component, node);
            if (part == null || isAbsent(part)) {
                continue;
            }
            if (isLeaf(part)) {
                outline.with(component.getName(), text(part));
            } else {
                addNode(outline.child(component.getName() + ":"), part);
            }
        }
    }

    private static boolean isAbsent(Object part) {
        return part instanceof Position
                || part.equals(false)
                || (part instanceof Collection<?> items && items.isEmpty())
                || (part instanceof Map<?, ?> map && map.isEmpty());
    }

    private static boolean isLeaf(@Nullable Object node) {
        return !(node instanceof Record || node instanceof Collection)
                || node instanceof Identifier
                || node instanceof TableName
                || node instanceof Type;
    }

    private static String text(@Nullable Object leaf) {
        return leaf instanceof Identifier identifier ? identifier.name() : String.valueOf(leaf);
    }

    private static @Nullable Object valueOf(RecordComponent component, Object node) {
        try {
            Method accessor = component.getAccessor();
            // The record of a command need not be public.
            accessor.setAccessible(true);
            return accessor.invoke(node);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError(component.toString(), e);
        }
    }
}
