package dev.skep.function.table;

import dev.skep.function.Slice;
import dev.skep.function.json.JsonDocument;
import dev.skep.vector.BytesBuilder;

/** The values of a JSON object under some keys. */
final class JsonTuple extends Tuple {
    private final JsonDocument document = new JsonDocument();

    @Override
    boolean read(byte[] data, int start, int end) {
        return document.read(data, start, end);
    }

    @Override
    void addPart(Slice key, BytesBuilder out) {
        document.addText(document.member(JsonDocument.ROOT, key.data(), key.start(), key.end()), out);
    }
}
