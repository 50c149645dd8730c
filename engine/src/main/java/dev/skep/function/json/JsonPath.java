package dev.skep.function.json;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.skep.function.Kernel;
import dev.skep.function.Slice;
import dev.skep.vector.BytesBuilder;
import dev.skep.vector.BytesVector;
import dev.skep.vector.FlatVector;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Follows the paths of {@code get_json_object}: {@code $}, {@code .key}, {@code [n]} and {@code [*]}. A key applied to
 * an array gathers the values of its objects, and several matches are an array.
 */
final class JsonPath implements Kernel {
    private static final Pattern KEY = Pattern.compile("[\\w\\-:\\s]+");
    private static final Pattern INDEX = Pattern.compile("\\[(\\d+|\\*)]");
    private static final int ALL = -1;

    /** What stands between two dots. Only the first step may be without a key. */
    private record Step(byte[] key, int[] indexes) {}

    /** Held so that it outlasts a collection between two batches. */
    private @Nullable JsonRows rows;

    private JsonDocument json = new JsonDocument();
    private byte[] path = {};
    private @Nullable List<Step> steps;
    private int[] matches = new int[16];
    private int count;
    /** Whether the matches are the elements of an array that is not in the text. */
    private boolean gathered;

    @Override
    public FlatVector apply(FlatVector[] arguments, int size) {
        BytesVector paths = (BytesVector) arguments[1];
        Slice wanted = new Slice(paths.data());
        BytesBuilder out = new BytesBuilder(size);
        rows = JsonRows.of((BytesVector) arguments[0]);
        json = rows.json();
        for (int row = 0; row < size; row++) {
            int root = rows.root(row);
            if (root == JsonDocument.NONE || paths.isNull(row)) {
                out.addNull();
            } else {
                add(root, wanted.moveTo(paths.start(row), paths.end(row)), out);
            }
        }
        return out.build();
    }

    private void add(int root, Slice wanted, BytesBuilder out) {
        if (!wanted.holds(path)) {
            path = wanted.copy();
            steps = parse(wanted.toString());
        }
        if (steps == null || !follow(root, steps)) {
            out.addNull();
        } else if (gathered) {
            for (int i = 0; i < count; i++) {
                out.write(i == 0 ? '[' : ',');
                JsonPrinter.print(json, matches[i], false, out);
            }
            out.write(']');
            out.finish();
        } else {
            json.addText(matches[0], out);
        }
    }

    private static @Nullable List<Step> parse(String path) {
        List<Step> steps = new ArrayList<>();
        if (path.equals("$")) {
            return steps;
        }
        if (!path.startsWith("$.") && !path.startsWith("$[")) {
            return null;
        }
        for (String part : path.substring(path.startsWith("$.") ? 2 : 1).split("\\.", -1)) {
            Matcher key = KEY.matcher(part);
            boolean hasKey = key.lookingAt();
            if (!hasKey && !(steps.isEmpty() && part.startsWith("["))) {
                return null;
            }
            int[] indexes = INDEX.matcher(part)
                    .results()
                    .mapToInt(match -> index(match.group(1)))
                    .toArray();
            steps.add(new Step(hasKey ? key.group().getBytes(UTF_8) : new byte[0], indexes));
        }
        return steps;
    }

    private static int index(String text) {
        return text.equals("*") ? ALL : (int) Double.parseDouble(text);
    }

    private boolean follow(int root, List<Step> path) {
        int kind = json.kind(root);
        if (path.isEmpty()
                ? kind != '{' && kind != '['
                : kind != (path.getFirst().key().length == 0 ? '[' : '{')) {
            return false;
        }
        matches[0] = root;
        count = 1;
        gathered = false;
        for (int i = 0; i < path.size() && count > 0; i++) {
            Step step = path.get(i);
            if (step.key().length > 0) {
                applyKey(step.key());
            }
            for (int index : step.indexes()) {
                applyIndex(index);
            }
            if (step.indexes().length > 0) {
                gathered = count > 1;
            }
        }
        return count > 0;
    }

    private void applyKey(byte[] key) {
        if (!gathered && json.kind(matches[0]) != '[') {
            matches[0] = json.member(matches[0], key, 0, key.length);
            count = matches[0] == JsonDocument.NONE ? 0 : 1;
            return;
        }
        applyIndex(ALL);
        gathered = true;
        int old = count;
        for (int i = 0; i < old; i++) {
            int value = json.member(matches[i], key, 0, key.length);
            if (value != JsonDocument.NONE && json.kind(value) == '[') {
                appendElements(value, ALL);
            } else if (value != JsonDocument.NONE && json.kind(value) != 'n') {
                append(value);
            }
        }
        dropFirst(old);
    }

    private void applyIndex(int index) {
        int old = count;
        if (gathered) {
            gathered = false;
            if (index == ALL) {
                return;
            }
            if (index < old) {
                append(matches[index]);
            }
        } else {
            for (int i = 0; i < old; i++) {
                if (json.kind(matches[i]) == '[') {
                    appendElements(matches[i], index);
                }
            }
        }
        dropFirst(old);
    }

    private void appendElements(int array, int index) {
        for (int child = json.first(array), i = 0; child < json.next(array); child = json.next(child), i++) {
            if (index == ALL || index == i) {
                append(child);
            }
        }
    }

    private void append(int node) {
        if (count == matches.length) {
            matches = Arrays.copyOf(matches, 2 * count);
        }
        matches[count++] = node;
    }

    private void dropFirst(int dropped) {
        count -= dropped;
        System.arraycopy(matches, dropped, matches, 0, count);
    }
}
