package dev.skep.function.json;

import static java.util.Objects.requireNonNull;

import dev.skep.vector.BytesVector;
import java.lang.ref.WeakReference;
import org.jspecify.annotations.Nullable;

/** The rows of a vector as JSON. Queries take many paths from one text, so the kernels on a thread share its index. */
final class JsonRows {
    /** Rows beyond so many numbers of the index are read again by each kernel. */
    private static final int MAX_KEPT = 1 << 19;

    /** Weak, so that it goes when the kernels that use it do. */
    private static final ThreadLocal<WeakReference<@Nullable JsonRows>> LATEST =
            ThreadLocal.withInitial(() -> new WeakReference<>(null));

    private final JsonDocument json = new JsonDocument();
    private @Nullable BytesVector texts;
    private int[] roots = {};
    private int known;
    private int free;

    /** Keeping an index slows a lone kernel, so it is done only if the vector before was asked for again. */
    private boolean keeps;

    private boolean askedAgain;

    private JsonRows() {}

    /** Good until this thread asks for another vector's. */
    static JsonRows of(BytesVector texts) {
        JsonRows rows = LATEST.get().get();
        if (rows == null) {
            rows = new JsonRows();
            LATEST.set(new WeakReference<>(rows));
        }
        if (rows.texts == texts) {
            rows.askedAgain = true;
        } else {
            rows.keeps = rows.askedAgain;
            rows.askedAgain = false;
            rows.texts = texts;
            rows.roots = new int[texts.size()];
            rows.known = 0;
            rows.free = JsonDocument.ROOT;
        }
        return rows;
    }

    JsonDocument json() {
        return json;
    }

    /** The node of a row's value, or {@link JsonDocument#NONE}. Rows are asked for in turn, from the first. */
    int root(int row) {
        if (row < known) {
            return roots[row];
        }
        BytesVector all = requireNonNull(texts);
        int root = !all.isNull(row) && json.read(all.data(), all.start(row), all.end(row), free)
                ? free
                : JsonDocument.NONE;
        if (keeps && free < MAX_KEPT) {
            roots[known++] = root;
            free = root == JsonDocument.NONE ? free : json.next(root);
        }
        return root;
    }
}
