package dev.skep.format.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.skep.error.ErrorCode;
import dev.skep.error.SkepException;
import dev.skep.format.BadFiles;
import dev.skep.format.codec.Codec;
import dev.skep.format.row.TableProperties;
import dev.skep.storage.DataFile;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.util.Map;

/** The start of a text file, to infer a table from. */
public final class TextHead {
    /** How much of a file its columns' types are chosen by. */
    public static final int SAMPLE_BYTES = 2 << 20;

    private TextHead() {}

    /** The text as UTF-8, with a line feed after it if that is all of the file, and then one spare byte. */
    public static byte[] of(DataFile file, int length, Map<String, String> properties) {
        byte[] bytes = read(file, length);
        boolean whole = bytes.length < length;
        CharBuffer chars = CharBuffer.allocate(bytes.length + 2);
        Charset charset = new TableProperties(properties).charset();
        boolean valid = !charset.newDecoder()
                .decode(ByteBuffer.wrap(bytes), chars, whole)
                .isError();
        String text = chars.flip().toString().replaceFirst("^\uFEFF", "");
        // UTF-16 without a mark has NULs from its first line on. Later ones are padding that an export has left.
        boolean wide = text.lines().findFirst().orElse("").contains("\0");
        if (!valid || wide) {
            if (Codec.ofFile(file) == null) {
                Packing.refuseAny(file);
            }
            throw new SkepException(
                    ErrorCode.BAD_FILE,
                    file.location() + ":" + (wide ? 1 : (text + ".").lines().count()) + " is not " + charset
                            + " text. Name its character set with CREATE TABLE ... LIKE FILE ... TBLPROPERTIES ('serialization.encoding'='...')");
        }
        return (text + (whole ? "\n " : " ")).getBytes(UTF_8);
    }

    private static byte[] read(DataFile file, int length) {
        try (InputStream in = Codec.open(file)) {
            return in.readNBytes(length);
        } catch (IOException e) {
            throw BadFiles.unreadable(file, e);
        }
    }
}
