package dev.skep.function.string;

import dev.skep.function.Kernel;
import dev.skep.function.Slice;
import dev.skep.vector.Bytes;
import dev.skep.vector.BytesVector;
import dev.skep.vector.FlatVector;
import dev.skep.vector.ListVector;
import dev.skep.vector.Rows;
import java.util.Arrays;

/** The kernel of split. The pieces are slices of the input. */
final class Splitter implements Kernel {
    private final Regexes.Compiled compiled;
    private int[] starts = {};
    private int[] ends = {};
    private int count;

    Splitter(Regexes.Compiled compiled) {
        this.compiled = compiled;
    }

    @Override
    public FlatVector apply(FlatVector[] arguments, int size) {
        BytesVector texts = (BytesVector) arguments[0];
        BytesVector patterns = (BytesVector) arguments[1];
        boolean[] nulls = Rows.anyNull(arguments, size);
        Slice pattern = new Slice(patterns.data());
        byte[] data = texts.data();
        starts = new int[count + count / 8 + 256];
        ends = new int[starts.length];
        count = 0;
        int[] listStarts = new int[size];
        int[] listEnds = new int[size];
        for (int row = 0; row < size; row++) {
            listStarts[row] = count;
            if (nulls == null || !nulls[row]) {
                Regex regex = compiled.of(pattern.moveTo(patterns.start(row), patterns.end(row)));
                byte[] literal = regex.literal();
                if (literal != null && literal.length == 1) {
                    splitAtByte(data, texts.start(row), texts.end(row), literal[0]);
                } else {
                    splitAtMatches(data, texts.start(row), texts.end(row), regex);
                }
            }
            listEnds[row] = count;
        }
        return new ListVector(size, nulls, new BytesVector(count, null, data, starts, ends), listStarts, listEnds);
    }

    private void splitAtByte(byte[] data, int from, int to, byte delimiter) {
        long delimiters = (delimiter & 0xff) * Utf8.LOW_BITS;
        int start = from;
        // Collecting the delimiters of 64 bytes in one mask leaves a single unpredictable branch for them all.
        for (int block = from; block < to; block += Long.SIZE) {
            int length = Math.min(to - block, Long.SIZE);
            long mask = 0;
            for (int i = 0; i < length; i += 8) {
                int at = block + i;
                long word =
                        at <= data.length - 8 ? Bytes.word(data, at) : Bytes.partialWord(data, at, data.length - at);
                mask |= ((Utf8.zeroBytes(word ^ delimiters) * 0x0002040810204081L) >>> 56) << i;
            }
            reserve(Long.SIZE);
            int next = count;
            for (mask &= -1L >>> -length; mask != 0; mask &= mask - 1) {
                int end = block + Long.numberOfTrailingZeros(mask);
                starts[next] = start;
                ends[next++] = end;
                start = end + 1;
            }
            count = next;
        }
        add(start, to);
    }

    private void splitAtMatches(byte[] data, int from, int to, Regex regex) {
        regex.reset(data, from, to);
        int start = from;
        while (regex.find()) {
            // As in Java, an empty match at the very start parts nothing.
            if (regex.end() > from) {
                add(start, regex.start());
                start = regex.end();
            }
        }
        add(start, to);
    }

    private void add(int start, int end) {
        reserve(1);
        starts[count] = start;
        ends[count++] = end;
    }

    private void reserve(int more) {
        if (more > starts.length - count) {
            starts = Arrays.copyOf(starts, 2 * starts.length + more);
            ends = Arrays.copyOf(ends, starts.length);
        }
    }
}
