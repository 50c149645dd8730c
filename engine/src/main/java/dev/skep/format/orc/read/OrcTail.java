package dev.skep.format.orc.read;

import dev.skep.error.SkepException;
import dev.skep.format.columnar.BufferPool;
import dev.skep.format.columnar.Corruption;
import dev.skep.format.columnar.FooterCache;
import dev.skep.format.orc.meta.Fields.Footer;
import dev.skep.format.orc.meta.Fields.Listing;
import dev.skep.format.orc.meta.Fields.PostScript;
import dev.skep.format.orc.meta.Fields.StripeInformation;
import dev.skep.format.orc.meta.OrcCodec;
import dev.skep.format.orc.meta.OrcType;
import dev.skep.format.orc.meta.Proto;
import dev.skep.storage.DataFile;
import dev.skep.storage.InputFile;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The end of an ORC file: its types, its stripes and their statistics, and how they are compressed. */
public record OrcTail(
        OrcCodec codec, int chunkSize, long writerVersion, Proto footer, OrcType root, List<Stripe> stripes) {
    private static final FooterCache<OrcTail> CACHE = new FooterCache<>();
    private static final byte[] MAGIC = {'O', 'R', 'C'};
    private static final int DEFAULT_CHUNK = 256 << 10;

    /** @param statistics by column number; empty in the oldest files */
    record Stripe(long offset, long footerOffset, long end, long rows, List<Proto> statistics) {}

    public static OrcTail of(DataFile file) {
        return CACHE.get(file, OrcTail::read);
    }

    private static OrcTail read(InputFile input) {
        long size = input.file().size();
        byte[] head = new byte[(int) Math.min(size, MAGIC.length)];
        input.read(0, head, 0, head.length);
        Corruption.unless(size == 0 || Arrays.equals(head, MAGIC), "it does not begin with 'ORC'");
        if (size <= MAGIC.length) {
            // Hive leaves such files for buckets without rows.
            return new OrcTail(OrcCodec.NONE, DEFAULT_CHUNK, 0, Proto.EMPTY, OrcType.of(List.of()), List.of());
        }
        byte[] last = new byte[(int) Math.min(size, 256)];
        input.read(size - last.length, last, 0, last.length);
        int scriptLength = last[last.length - 1] & 0xff;
        Proto script = postScript(last, scriptLength);
        long footerEnd = size - 1 - scriptLength;
        long footerStart = footerEnd - script.number(PostScript.FOOTER_LENGTH);
        long metadataStart = footerStart - script.number(PostScript.METADATA_LENGTH);
        Corruption.unless(
                MAGIC.length <= metadataStart && metadataStart <= footerStart && footerStart < footerEnd,
                "its footer is missing, as in a file that was cut short");

        OrcCodec codec = codec(script.number(PostScript.COMPRESSION));
        long chunk = script.number(PostScript.CHUNK_SIZE);
        int chunkSize = codec == OrcCodec.NONE || chunk == 0 ? DEFAULT_CHUNK : Corruption.checkSize(chunk, "a chunk");
        Chunks chunks = new Chunks(input, codec, chunkSize, new BufferPool(), size - metadataStart);
        Proto footer = chunks.open(footerStart, footerEnd).readMessage();
        if (footer.has(Footer.ENCRYPTION)) {
            throw SkepException.notSupported("ORC's column encryption");
        }
        Proto metadata = chunks.open(metadataStart, footerStart).readMessage();
        return new OrcTail(
                codec,
                chunkSize,
                script.number(PostScript.WRITER_VERSION),
                footer,
                OrcType.parse(footer.messages(Footer.TYPES)),
                stripes(footer, metadata.messages(Listing.ENTRIES), metadataStart));
    }

    private static Proto postScript(byte[] last, int length) {
        Proto script;
        long[] version;
        try {
            script = new Proto(last, last.length - 1 - length, last.length - 1);
            version = script.numbers(PostScript.VERSION);
        } catch (Corruption | IndexOutOfBoundsException e) {
            throw new Corruption("its footer is missing, as in a file that was cut short");
        }
        if (version.length > 0 && version[0] != 0 && "ORC".equals(script.text(PostScript.MAGIC))) {
            throw SkepException.notSupported("version " + version[0] + " of ORC");
        }
        return script;
    }

    private static OrcCodec codec(long number) {

        if (number < 0 || number >= OrcCodec.values().length) {
            throw SkepException.notSupported("the ORC codec number " + number);
        }
        return OrcCodec.values()[(int) number];
    }

    private static List<Stripe> stripes(Proto footer, List<Proto> statistics, long contentEnd) {
        List<Stripe> stripes = new ArrayList<>();
        long previousEnd = 0;
        long totalRows = 0;
        for (Proto stripe : footer.messages(Footer.STRIPES)) {
            long offset = stripe.number(StripeInformation.OFFSET);
            long footerOffset = offset
                    + stripe.number(StripeInformation.INDEX_LENGTH)
                    + stripe.number(StripeInformation.DATA_LENGTH);
            long end = footerOffset + stripe.number(StripeInformation.FOOTER_LENGTH);
            long rows = stripe.number(StripeInformation.ROWS);
            Corruption.unless(
                    previousEnd <= offset && offset <= footerOffset && footerOffset < end && end <= contentEnd,
                    "a stripe lies outside the file");
            List<Proto> figures = stripes.size() < statistics.size()
                    ? statistics.get(stripes.size()).messages(Listing.ENTRIES)
                    : List.of();
            stripes.add(new Stripe(offset, footerOffset, end, rows, figures));
            Corruption.unless(rows >= 0, "a stripe has a negative number of rows");
            previousEnd = end;
            totalRows += rows;
        }
        Corruption.unless(totalRows == footer.number(Footer.ROWS), "its stripes do not add up to its number of rows");
        return stripes;
    }

    /** The same file, whose columns are arranged in another tree. */
    public OrcTail withRoot(OrcType other) {
        return new OrcTail(codec, chunkSize, writerVersion, footer, other, stripes);
    }

    /** The rows between two entries of the row index, or 0 if there is none. */
    long stride() {
        return Math.max(0, footer.number(Footer.INDEX_STRIDE));
    }
}
