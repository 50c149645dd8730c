package dev.skep.format.json;

import dev.skep.type.Field;
import dev.skep.vector.Bytes;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Finds the field that a member of a JSON object is for: by name in any case, or by position if it is {@code _colN}. */
final class MemberNames {
    private final byte[][] names;
    private final Map<String, Integer> positions = new HashMap<>();
    private final JsonOptions options;
    /** The members of the last object by their order in it, as objects mostly repeat their layout. */
    private final int[] lastFields;

    MemberNames(List<Field> fields, JsonOptions options) {
        this.options = options;
        for (int i = 0; i < fields.size(); i++) {
            positions.putIfAbsent("_col" + i, i);
            positions.put(options.comparable(options.memberOf(fields.get(i))), i);
        }
        names = new byte[fields.size() + 64][0];
        lastFields = new int[names.length];
    }

    /** The position of the field for the current member, which is the object's {@code ordinal}th, or -1. */
    int find(byte[] data, JsonText.Items member, int ordinal) {
        int slot = Math.min(ordinal, names.length - 1);
        if (!Bytes.equal(data, member.nameStart, member.nameEnd, names[slot], 0, names[slot].length)) {
            String name = JsonText.unquote(data, member.nameStart, member.nameEnd);
            int field = positions.getOrDefault(options.comparable(name), -1);
            if (field < 0 && !options.ignoreExtra) {
                throw new JsonText.Malformed(
                        "the member '" + name + "' has no column, and 'text.ignore.extra.fields' is false");
            }
            names[slot] = Arrays.copyOfRange(data, member.nameStart, member.nameEnd);
            lastFields[slot] = field;
        }
        return lastFields[slot];
    }
}
