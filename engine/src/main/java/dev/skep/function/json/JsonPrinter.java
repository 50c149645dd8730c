package dev.skep.function.json;

import dev.skep.vector.BytesBuilder;
import dev.skep.vector.DoubleBuilder;
import dev.skep.vector.text.DoubleText;

/** Prints a node as Hive does after reading it: without white space, and with fractions as doubles. */
final class JsonPrinter {
    private JsonPrinter() {}

    /** A number too large for a double is quoted, unless it stands alone. */
    static void print(JsonDocument json, int node, boolean alone, BytesBuilder out) {
        switch (json.kind(node)) {
            case '{' -> object(json, node, out);
            case '[' -> {
                out.write('[');
                for (int child = json.first(node); child < json.next(node); child = json.next(child)) {
                    if (child != json.first(node)) {
                        out.write(',');
                    }
                    print(json, child, false, out);
                }
                out.write(']');
            }
            case '"' -> string(json, node, out);
            case 't', 'f', 'n' -> out.write(json.data(), json.start(node), json.end(node));
            default -> number(json.data(), json.start(node), json.end(node), alone, out);
        }
    }

    private static void object(JsonDocument json, int node, BytesBuilder out) {
        out.write('{');
        for (int key = json.first(node); key < json.next(node); key = json.next(json.next(key))) {
            if (key != json.first(node)) {
                out.write(',');
            }
            string(json, key, out);
            out.write(':');
            print(json, json.next(key), false, out);
        }
        out.write('}');
    }

    private static void string(JsonDocument json, int node, BytesBuilder out) {
        if (json.hasEscapes(node)) {
            byte[] content = json.unquoted(node);
            JsonStrings.quote(content, 0, content.length, out);
        } else {
            JsonStrings.quote(json.data(), json.start(node) + 1, json.end(node) - 1, out);
        }
    }

    private static void number(byte[] data, int start, int end, boolean alone, BytesBuilder out) {
        boolean whole = true;
        for (int at = start + 1; at < end; at++) {
            whole &= data[at] >= '0' && data[at] <= '9';
        }
        if (whole) {
            out.write(data, data[start] == '-' && data[start + 1] == '0' ? start + 1 : start, end);
            return;
        }
        DoubleBuilder parsed = new DoubleBuilder(1);
        DoubleText.parse(data, start, end, false, parsed);
        double value = parsed.build().get(0);
        if (alone || Double.isFinite(value)) {
            DoubleText.print(value, out);
        } else {
            out.write('"');
            DoubleText.print(value, out);
            out.write('"');
        }
    }
}
