package dev.skep.format.json;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.skep.error.ErrorCode;
import dev.skep.error.SkepException;
import dev.skep.format.Container;
import dev.skep.format.FileSchema;
import dev.skep.format.SerDe;
import dev.skep.format.StorageFormat;
import dev.skep.format.text.LineFraming;
import dev.skep.format.text.TextHead;
import dev.skep.storage.DataFile;
import dev.skep.type.Field;
import dev.skep.vector.BytesVector;
import dev.skep.vector.text.Digits;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** Works out a table for a file of JSON lines from its first megabytes. */
public final class JsonInference {
    /** The property of a table whose types were chosen from some of its rows. */
    public static final String MARK = "skep.json.inferred";

    private static final Pattern NAME = Pattern.compile("(?i).*\\.(nd)?jsonl?(\\.\\w+)?");
    private static final Pattern START = Pattern.compile("\\s*\\{\\s*\"[^\"]*\"\\s*:");
    private static final int START_BYTES = 256;

    private JsonInference() {}

    /** Whether a text file's name or its first bytes say so. */
    public static boolean looksLikeJson(DataFile file, Map<String, String> properties) {
        return NAME.matcher(file.name()).matches()
                || START.matcher(new String(TextHead.of(file, START_BYTES, properties), UTF_8))
                        .lookingAt();
    }

    /** The table keeps the given properties. */
    public static FileSchema of(DataFile file, Map<String, String> given) {
        byte[] text = TextHead.of(file, TextHead.SAMPLE_BYTES, given);
        LineFraming framing = new LineFraming();
        BytesVector lines = framing.split(text, 0, framing.wholeEnd(text, 0, text.length - 1));
        JsonShape rows = new JsonShape(0);
        for (int line = 0; line < lines.size(); line++) {
            int from = Digits.trimStart(text, lines.start(line), lines.end(line));
            try {
                if (from < lines.end(line)) {
                    rows.addMembers(text, JsonText.members(text, from, lines.end(line)));
                }
            } catch (JsonText.Malformed e) {
                throw new SkepException(ErrorCode.BAD_FILE, file.location() + ":" + (line + 1) + ": " + e.getMessage());
            }
        }
        if (rows.fields().isEmpty()) {
            throw new SkepException(
                    ErrorCode.BAD_FILE, file.location() + " has no whole line with members to infer columns from");
        }
        Map<String, String> properties = new TreeMap<>(given);
        properties.put(MARK, "true");
        return new FileSchema(
                StorageFormat.of(SerDe.JSON.className(), Container.TEXT, properties), columns(file, rows.fields()));
    }

    private static List<Field> columns(DataFile file, List<Field> members) {
        Map<String, Field> columns = new LinkedHashMap<>();
        for (Field member : members) {
            String name = JsonOptions.columnFor(member.name());
            if (columns.put(name, new Field(name, member.type())) != null) {
                throw new SkepException(
                        ErrorCode.BAD_FILE,
                        file.location() + " has two members that would both be the column '" + name
                                + "'. Declare a table for it");
            }
        }
        return List.copyOf(columns.values());
    }
}
