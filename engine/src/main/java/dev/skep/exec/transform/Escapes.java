package dev.skep.exec.transform;

import dev.skep.config.FunctionSettings;
import dev.skep.config.Settings;
import dev.skep.type.Field;
import dev.skep.vector.Batch;
import dev.skep.vector.BytesBuilder;
import dev.skep.vector.BytesVector;
import dev.skep.vector.Vector;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;

/** Writes the characters that would end a field or a line as {@code \t}, {@code \n} and {@code \r}, and back. */
final class Escapes {
    private static final String PLAIN = "\\\t\n\r";
    private static final String LETTERS = "\\tnr";

    private Escapes() {}

    static BytesVector escape(BytesVector texts) {
        BytesBuilder out = new BytesBuilder(texts.size());
        for (int row = 0; row < texts.size(); row++) {
            for (int at = texts.start(row); at < texts.end(row); at++) {
                int special = PLAIN.indexOf(texts.data()[at]);
                if (special >= 0) {
                    out.write('\\');
                }
                out.write(special >= 0 ? LETTERS.charAt(special) : texts.data()[at]);
            }
            out.finish();
        }
        return out.build().with(texts.size(), texts.nulls());
    }

    static BytesVector unescape(BytesVector texts) {
        BytesBuilder out = new BytesBuilder(texts.size());
        byte[] data = texts.data();
        for (int row = 0; row < texts.size(); row++) {
            for (int at = texts.start(row); at < texts.end(row); ) {
                int special = data[at] == '\\' && at + 1 < texts.end(row) ? LETTERS.indexOf(data[at + 1]) : -1;
                out.write(special >= 0 ? PLAIN.charAt(special) : data[at]);
                at += special >= 0 ? 2 : 1;
            }
            out.finish();
        }
        return out.build().with(texts.size(), texts.nulls());
    }

    /** Converts the text among some columns, if the session asks for escapes. */
    static Batch convert(Batch rows, List<Field> columns, Settings settings, UnaryOperator<BytesVector> conversion) {
        if (!settings.get(FunctionSettings.ESCAPE_SCRIPT_FIELDS)) {
            return rows;
        }
        Vector[] converted = new Vector[columns.size()];
        Arrays.setAll(
                converted,
                i -> columns.get(i).type().isText()
                        ? conversion.apply((BytesVector) rows.column(i).flat())
                        : rows.column(i));
        return Batch.of(rows.size(), converted);
    }
}
