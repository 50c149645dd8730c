package dev.skep.format.parquet.read;

import dev.skep.error.SkepException;
import dev.skep.format.columnar.BufferPool;
import dev.skep.format.columnar.ByteSource;
import dev.skep.format.columnar.Corruption;
import dev.skep.format.parquet.meta.Fields.Encoding;
import dev.skep.format.parquet.meta.Physical;
import dev.skep.vector.Bytes;
import dev.skep.vector.BytesVector;
import dev.skep.vector.FlatVector;
import dev.skep.vector.LongVector;

/** The encodings that came with version 2 of Parquet. */
final class EncodedValues {
    private EncodedValues() {}

    static Values of(int encoding, LeafType type, ByteSource page) {
        Physical physical = type.physical();
        boolean integers = physical == Physical.INT32 || physical == Physical.INT64;
        boolean strings = physical == Physical.BYTE_ARRAY || physical == Physical.FIXED_BYTE_ARRAY;
        boolean fits = switch (encoding) {
            case Encoding.RLE -> physical == Physical.BOOLEAN;
            case Encoding.DELTA -> integers;
            case Encoding.DELTA_LENGTHS, Encoding.DELTA_STRINGS -> strings;
            case Encoding.BYTE_STREAM_SPLIT -> type.width() > 0;
            default -> throw SkepException.notSupported("Parquet's encoding number " + encoding);
        };
        Corruption.unless(fits, "a page's encoding does not suit its type");
        return switch (encoding) {
            case Encoding.RLE -> truths(page);
            case Encoding.DELTA -> new Decoded(deltas(page, physical == Physical.INT32));
            case Encoding.DELTA_LENGTHS -> new Decoded(strings(page));
            case Encoding.DELTA_STRINGS -> new Decoded(prefixedStrings(page));
            default -> new PlainValues(type).from(interleave(page, type.width()));
        };
    }

    /** Values that were decoded a page at a time. */
    private static final class Decoded implements Values {
        private final FlatVector values;
        private int next;

        Decoded(FlatVector values) {
            this.values = values;
        }

        @Override
        public FlatVector read(int count) {
            skip(count);
            return values.slice(next - count, next);
        }

        @Override
        public void skip(int count) {
            Corruption.unless(count <= values.size() - next, "a page ends before its last value");
            next += count;
        }
    }

    private static Values truths(ByteSource page) {
        HybridRuns runs = new HybridRuns();
        runs.start(page.slice(page.readFixed(4)), 1);
        return count -> {
            int[] bits = new int[count + HybridRuns.SPARE];
            runs.read(bits, 0, count);
            return LongVector.ofInts(bits, count);
        };
    }

    /** Blocks of differences above a least one, each block packed in several parts with widths of their own. */
    private static LongVector deltas(ByteSource in, boolean narrow) {
        int blockSize = Corruption.checkCount(in.readVarint(), "a block of differences");
        int parts = Corruption.checkCount(in.readVarint(), "a block of differences");
        Corruption.unless(parts > 0 && blockSize > 0 && blockSize % (8L * parts) == 0, "a block is of no valid size");
        int partSize = blockSize / parts;
        long[] values = new long[Corruption.checkCount(in.readVarint(), "a page")];
        long value = in.readSignedVarint();
        if (values.length > 0) {
            values[0] = value;
        }
        byte[] data = in.data();
        for (int row = 1; row < values.length; ) {
            long least = in.readSignedVarint();
            int widths = in.take(parts);
            for (int part = 0; part < parts && row < values.length; part++) {
                int width = data[widths + part];
                Corruption.unless(0 <= width && width <= 64, "differences are wider than 64 bits");
                long bit = 8L * in.take((long) partSize / 8 * width);
                long mask = width == 0 ? 0 : -1L >>> (64 - width);
                for (int end = Math.min(values.length, row + partSize); row < end; row++, bit += width) {
                    int at = (int) (bit >>> 3);
                    long word = Bytes.word(data, at) >>> (bit & 7);
                    word |= width > 56 ? (long) data[at + 8] << 1 << (63 - (bit & 7)) : 0;
                    value += least + (word & mask);
                    values[row] = narrow ? (int) value : value;
                }
            }
        }
        return new LongVector(values.length, null, values);
    }

    private static BytesVector strings(ByteSource in) {
        LongVector lengths = deltas(in, true);
        int[] starts = new int[lengths.size()];
        int[] ends = new int[starts.length];
        for (int row = 0; row < starts.length; row++) {
            starts[row] = in.take(lengths.get(row));
            ends[row] = in.position();
        }
        return new BytesVector(starts.length, null, in.data(), starts, ends);
    }

    /** Each string begins with some bytes of the one before it. */
    private static BytesVector prefixedStrings(ByteSource in) {
        LongVector shared = deltas(in, true);
        BytesVector suffixes = strings(in);
        int[] starts = new int[suffixes.size()];
        int[] ends = new int[starts.length];
        long total = 0;
        for (int row = 0; row < starts.length; row++) {
            long previous = row == 0 ? 0 : ends[row - 1] - starts[row - 1];
            Corruption.unless(0 <= shared.get(row) && shared.get(row) <= previous, "a prefix is too long");
            starts[row] = (int) total;
            total += shared.get(row) + suffixes.length(row);
            ends[row] = Corruption.checkSize(total, "a page");
        }
        byte[] data = new byte[(int) total];
        for (int row = 0; row < starts.length; row++) {
            int prefix = (int) shared.get(row);
            System.arraycopy(data, starts[Math.max(row - 1, 0)], data, starts[row], prefix);
            System.arraycopy(suffixes.data(), suffixes.start(row), data, starts[row] + prefix, suffixes.length(row));
        }
        return new BytesVector(starts.length, null, data, starts, ends);
    }

    /** Undoes the splitting of values into one stream for each of their bytes. */
    private static ByteSource interleave(ByteSource in, int width) {
        int count = in.remaining() / width;
        byte[] joined = new byte[count * width + BufferPool.SLACK];
        for (int stream = 0; stream < width; stream++) {
            int from = in.take(count);
            for (int row = 0; row < count; row++) {
                joined[row * width + stream] = in.data()[from + row];
            }
        }
        return new ByteSource(joined, 0, count * width);
    }
}
