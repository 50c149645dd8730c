package dev.skep.format.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.skep.config.FormatSettings;
import dev.skep.config.Settings;
import dev.skep.format.BadFiles;
import dev.skep.format.FileSchema;
import dev.skep.format.SerDe;
import dev.skep.format.Split;
import dev.skep.format.codec.Bzip2Lines;
import dev.skep.format.codec.Codec;
import dev.skep.format.codec.ReadAheadStream;
import dev.skep.format.codec.Utf8Stream;
import dev.skep.format.csv.CsvDialect;
import dev.skep.format.json.JsonInference;
import dev.skep.format.row.TableProperties;
import dev.skep.storage.DataFile;
import dev.skep.storage.InputFile;
import dev.skep.storage.RangeStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import org.jspecify.annotations.Nullable;

/** How the files of a table are laid out around their records, and how to get at the records of a split. */
final class TextLayout {
    private static final int MIN_READ_AHEAD_BYTES = 256 << 10;
    private static final int PROBE_BYTES = 4 << 10;

    final int header;
    final int footer;
    final Charset charset;
    private final boolean skipsBlankLines;
    private final byte @Nullable [] recordDelimiter;
    private final @Nullable CsvDialect csv;
    private final @Nullable QuoteStates quotes;

    TextLayout(FileSchema schema, Settings settings) {
        TableProperties properties = new TableProperties(schema);
        header = properties.count("skip.header.line.count");
        footer = properties.count("skip.footer.line.count");
        charset = properties.charset();
        String delimiter =
                properties.text(FormatSettings.RECORD_DELIMITER.key(), settings.get(FormatSettings.RECORD_DELIMITER));
        byte lineDelimiter = properties.delimiter("line.delim", (byte) '\n');
        recordDelimiter = !delimiter.isEmpty() && !delimiter.equals("\n")
                ? delimiter.getBytes(UTF_8)
                : lineDelimiter != '\n' && lineDelimiter != '\r' ? new byte[] {lineDelimiter} : null;
        csv = SerDe.of(schema.format().serde()) == SerDe.OPEN_CSV && recordDelimiter == null
                ? CsvDialect.of(properties)
                : null;
        skipsBlankLines = properties.flag(JsonInference.MARK, false);
        quotes = csv == null ? null : new QuoteStates(csv);
    }

    Framing framing() {
        return recordDelimiter != null
                ? new DelimiterFraming(recordDelimiter)
                : csv != null ? new QuotedFraming(csv) : skipsBlankLines ? new FilledLineFraming() : new LineFraming();
    }

    /** Whether records can be found from the middle of a file. */
    boolean canSplit(DataFile file) {
        Codec codec = Codec.ofFile(file);
        return recordDelimiter == null
                && (codec == null || (codec == Codec.BZIP2 && csv == null))
                && (charset.equals(UTF_8) || isSingleByteAscii());
    }

    private boolean isSingleByteAscii() {
        return charset.canEncode() && charset.newEncoder().maxBytesPerChar() == 1 && "\n".getBytes(charset)[0] == '\n';
    }

    /** The records of a split as UTF-8, with the header and the footer if it has them. */
    InputStream open(Split split) {
        InputStream bytes = openBytes(split);
        return charset.equals(UTF_8) ? bytes : new Utf8Stream(bytes, charset);
    }

    /** The position in the file of the first byte that {@link #open} gives, or -1 if the bytes are decoded. */
    long origin(Split split) {
        return charset.equals(UTF_8) && Codec.ofFile(split.file()) == null
                ? recordStart(split.file(), split.start())
                : -1;
    }

    private InputStream openBytes(Split split) {
        DataFile file = split.file();
        Codec codec = Codec.ofFile(file);
        if (split.start() > 0 || split.end() < file.size()) {
            return codec == Codec.BZIP2
                    ? new Bzip2Lines(split)
                    : new RangeStream(file, recordStart(file, split.start()), recordStart(file, split.end()));
        }
        InputStream whole = Codec.open(file);
        return codec == null || file.size() < MIN_READ_AHEAD_BYTES ? whole : new ReadAheadStream(whole);
    }

    /** The first position, from the given one, at which a record begins; or the size of the file. */
    private long recordStart(DataFile file, long position) {
        long line = lineStart(file, position);
        return quotes == null || line == 0 || line == file.size() ? line : quotes.recordStart(file, line);
    }

    static long lineStart(DataFile file, long position) {
        if (position == 0 || position >= file.size()) {
            return Math.min(position, file.size());
        }
        byte[] probe = new byte[PROBE_BYTES + 1];
        try (InputFile in = InputFile.open(file)) {
            for (long at = position - 1; at < file.size() - 1; at += PROBE_BYTES) {
                int length = (int) Math.min(probe.length, file.size() - at);
                in.read(at, probe, 0, length);
                for (int i = 0; i < length - 1; i++) {
                    if (LineFraming.endsLine(probe, i)) {
                        return at + i + 1;
                    }
                }
            }
        }
        return file.size();
    }

    /** Counts the records of a split, or else its lines, and stops once it has seen {@code enough}. */
    long count(Split split, boolean lines, long enough) {
        Framing framing = lines && recordDelimiter == null ? new LineFraming() : framing();
        Blocks blocks = new Blocks(framing);
        long count = 0;
        try (InputStream in = open(split)) {
            blocks.open(in, Blocks.BLOCK_BYTES);
            while (count < enough && blocks.next()) {
                count +=
                        framing.split(blocks.data(), blocks.from(), blocks.to()).size();
            }
        } catch (IOException e) {
            throw BadFiles.unreadable(split.file(), e);
        }
        return count;
    }
}
