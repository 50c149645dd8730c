package dev.skep.function.xml;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import javax.xml.namespace.QName;
import javax.xml.xpath.XPathConstants;
import org.jspecify.annotations.Nullable;
import org.w3c.dom.Element;
import org.w3c.dom.Node;

/**
 * The commonest kind of path: names from the root down, perhaps ending in {@code text()} or an attribute. Following it
 * by hand spares the JDK's engine, which sets up tens of kilobytes for each document.
 */
record ChildPath(List<String> steps) {
    private static final Pattern SHAPE =
            Pattern.compile("/?N(/N)*+(/text\\(\\)|/@N)?".replace("N", "(?!text\\()[A-Za-z_][\\w-]*+"));
    private static final Pattern NUMBER = Pattern.compile("-?(\\d+\\.?\\d*|\\.\\d+)");

    /** Null for a path of another kind. */
    static @Nullable ChildPath parse(String path) {
        return SHAPE.matcher(path).matches()
                ? new ChildPath(
                        List.of(path.substring(path.startsWith("/") ? 1 : 0).split("/", -1)))
                : null;
    }

    /** The nodes, in the order of the document; null if a name on the way has a prefix, which the JDK must judge. */
    @Nullable
    List<Node> select(Node document) {
        List<Node> nodes = List.of(document);
        for (String step : steps) {
            List<Node> found = new ArrayList<>();
            for (Node parent : nodes) {
                if (!(step.startsWith("@")
                        ? addAttribute((Element) parent, step.substring(1), found)
                        : addChildren(parent, step, found))) {
                    return null;
                }
            }
            nodes = found;
        }
        return nodes;
    }

    private static boolean addAttribute(Element element, String name, List<Node> found) {
        for (int i = 0; i < element.getAttributes().getLength(); i++) {
            Node attribute = element.getAttributes().item(i);
            if (attribute.getNodeName().contains(":") || attribute.getNodeName().equals("xmlns")) {
                return false;
            }
            if (attribute.getNodeName().equals(name)) {
                found.add(attribute);
            }
        }
        return true;
    }

    private static boolean addChildren(Node parent, String step, List<Node> found) {
        for (Node child = parent.getFirstChild(); child != null; child = child.getNextSibling()) {
            if (child.getNodeName().contains(":") || child.getNodeType() == Node.CDATA_SECTION_NODE) {
                return false;
            }
            if (child instanceof Element
                    ? child.getNodeName().equals(step)
                    : child.getNodeType() == Node.TEXT_NODE && step.equals("text()")) {
                found.add(child);
            }
        }
        return true;
    }

    /** Converts nodes to one of XPath's types. */
    static Object convert(List<Node> nodes, QName type) {
        if (type.equals(XPathConstants.NODESET)) {
            return nodes;
        }
        if (type.equals(XPathConstants.BOOLEAN)) {
            return !nodes.isEmpty();
        }
        String text = nodes.isEmpty() ? "" : nodes.getFirst().getTextContent();
        if (type.equals(XPathConstants.STRING)) {
            return text;
        }
        return NUMBER.matcher(text.trim()).matches() ? Double.parseDouble(text) : Double.NaN;
    }
}
