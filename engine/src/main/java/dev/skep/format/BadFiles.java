package dev.skep.format;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.skep.error.ErrorCode;
import dev.skep.error.SkepException;
import dev.skep.storage.DataFile;
import dev.skep.storage.InputFile;
import java.io.EOFException;
import java.io.IOException;

/** The errors for files that cannot be read. */
public final class BadFiles {
    private static final int HEAD_BYTES = 4;

    private BadFiles() {}

    public static SkepException unreadable(DataFile file, IOException cause) {
        String reason = cause instanceof EOFException ? "the file ends too early" : cause.getMessage();
        return new SkepException(ErrorCode.BAD_FILE, "cannot read " + file.location() + ": " + reason, cause);
    }

    /** Refuses a file that is not empty and whose first bytes are not those of the container. */
    public static void requireContainer(DataFile file, Container expected) {
        Container found = file.size() == 0 ? expected : containerOf(file);
        if (found != expected) {
            throw new SkepException(
                    ErrorCode.BAD_FILE,
                    file.location() + " is " + (found == Container.TEXT ? "not " + expected.noun() : found.noun())
                            + ", and its table is stored as " + expected.storedAs()
                            + ". Put the file in a table of its own"
                            + " format, and copy the rows with INSERT ... SELECT");
        }
    }

    /** The container that a file's magic bytes name; text has none. */
    public static Container containerOf(DataFile file) {
        if (file.size() < HEAD_BYTES) {
            return Container.TEXT;
        }
        try (InputFile in = InputFile.open(file)) {
            String head = word(in, 0);
            String tail = word(in, file.size() - HEAD_BYTES);
            if (head.equals("PAR1") && tail.equals("PAR1")) {
                return Container.PARQUET;
            }
            if (head.startsWith("ORC") && tail.startsWith("ORC") && file.size() > 2 * HEAD_BYTES) {
                return Container.ORC;
            }
            return switch (head) {
                case "Obj\1" -> Container.AVRO;
                case "RCF\1" -> Container.RC;
                case "SEQ\6" -> isOldRcFile(in) ? Container.RC : Container.SEQUENCE;
                default -> Container.TEXT;
            };
        }
    }

    /** The first RCFiles were SequenceFiles with keys of a class of their own. */
    private static boolean isOldRcFile(InputFile in) {
        byte[] head = new byte[(int) Math.min(64, in.file().size())];
        in.read(0, head, 0, head.length);
        return new String(head, ISO_8859_1).contains("RCFile$KeyBuffer");
    }

    private static String word(InputFile in, long position) {
        byte[] word = new byte[HEAD_BYTES];
        in.read(position, word, 0, HEAD_BYTES);
        return new String(word, ISO_8859_1);
    }
}
