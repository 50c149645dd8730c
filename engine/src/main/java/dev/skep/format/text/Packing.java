package dev.skep.format.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.skep.error.ErrorCode;
import dev.skep.error.SkepException;
import dev.skep.storage.DataFile;
import dev.skep.storage.InputFile;

/** The compressed files and archives that people take for text, each known by its first bytes. */
enum Packing {
    GZIP("\u001f\u008b\b", "is compressed with gzip, so its name must end in .gz"),
    /** With the default size of block, as the digit varies and "BZh" alone could be text. */
    BZIP2("BZh91AY&SY", "is compressed with bzip2, so its name must end in .bz2"),
    ZSTD("(\u00b5/\u00fd", "is compressed with Zstandard, so its name must end in .zst"),
    XZ("\u00fd7zXZ\0", "is compressed with xz, which is not supported. Decompress it first"),
    ZIP("PK\3\4", "is a ZIP archive or a workbook, which is not supported. Unpack it, or save the sheet as CSV"),
    OFFICE("\u00d0\u00cf\u0011\u00e0", "is an Office document, which is not supported. Save the sheet as CSV");

    /** The bytes that these begin with. */
    static final String FIRST_BYTES = "\u001fB(\u00fdP\u00d0";

    private static final int HEAD_BYTES = 10;

    private final String magic;
    private final String complaint;

    Packing(String magic, String complaint) {
        this.magic = magic;
        this.complaint = complaint;
    }

    static void refuseAny(DataFile file) {
        if (file.size() == 0) {
            return;
        }
        byte[] bytes = new byte[(int) Math.min(HEAD_BYTES, file.size())];
        try (InputFile in = InputFile.open(file)) {
            in.read(0, bytes, 0, bytes.length);
        }
        String head = new String(bytes, ISO_8859_1);
        for (Packing packing : values()) {
            if (head.startsWith(packing.magic)) {
                throw new SkepException(ErrorCode.BAD_FILE, file.location() + " " + packing.complaint);
            }
        }
    }
}
