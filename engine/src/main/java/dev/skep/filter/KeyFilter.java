package dev.skep.filter;

import static java.util.Objects.requireNonNull;

import dev.skep.type.Type;
import dev.skep.vector.Boxing;
import dev.skep.vector.FlatVector;
import dev.skep.vector.LongVector;
import dev.skep.vector.RowMask;
import dev.skep.vector.Vector;
import dev.skep.vector.key.Hashing;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;

/**
 * The keys of a join's table, in a form that is quick to test: an exact bitmap for integers that lie close together,
 * and else a Bloom filter. NULL never passes.
 */
public final class KeyFilter implements Serializable {
    private static final long serialVersionUID = 1;
    private static final long BITMAP_BITS_PER_KEY = 256;
    private static final long ALWAYS_BITMAP = 1 << 23;
    private static final int BLOOM_BITS_PER_KEY = 16;
    private static final int MAX_LISTED_VALUES = 64;

    private final long[] bits;
    /** The key of bit 0, and the number of keys from there on; a span of 0 means a Bloom filter. */
    private final long first;

    private final long span;
    private final Domain domain;

    private KeyFilter(long[] bits, long first, long span, Domain domain) {
        this.bits = bits;
        this.first = first;
        this.span = span;
        this.domain = domain;
    }

    /** A filter of keys, none of which is NULL. */
    public static KeyFilter of(Type type, FlatVector keys) {
        int size = keys.size();
        Domain domain = Domain.between(null, null);
        if (size <= MAX_LISTED_VALUES && !type.isNested()) {
            List<Object> values = new ArrayList<>();
            for (int i = 0; i < size; i++) {
                values.add(requireNonNull(Boxing.get(type, keys, i)));
            }
            domain = Domain.anyOf(values);
        }
        if (size > 0 && keys instanceof LongVector longs && !longs.isWide()) {
            long[] ends = {Long.MAX_VALUE, Long.MIN_VALUE};
            for (int i = 0; i < size; i++) {
                ends[0] = Math.min(ends[0], longs.get(i));
                ends[1] = Math.max(ends[1], longs.get(i));
            }
            LongVector bounds = new LongVector(2, null, ends);
            domain = domain.intersect(Domain.between(Boxing.get(type, bounds, 0), Boxing.get(type, bounds, 1)));
            long span = ends[1] - ends[0] + 1;
            if (span > 0 && span <= Math.max(ALWAYS_BITMAP, BITMAP_BITS_PER_KEY * size)) {
                long[] bitmap = new long[Integer.highestOneBit((int) (span >>> 6) | 1) * 2];
                for (int i = 0; i < size; i++) {
                    long offset = longs.get(i) - ends[0];
                    bitmap[(int) (offset >>> 6)] |= 1L << offset;
                }
                return new KeyFilter(bitmap, ends[0], span, domain);
            }
        }
        long[] bloom = new long[Integer.highestOneBit(size / (64 / BLOOM_BITS_PER_KEY) + 1) * 2];
        for (long hash : Hashing.of(new Vector[] {keys}, size)) {
            bloom[(int) (hash >>> 32) & (bloom.length - 1)] |= mask(hash);
        }
        return new KeyFilter(bloom, 0, 0, domain);
    }

    private static long mask(long hash) {
        return 1L << (hash >>> 14) | 1L << (hash >>> 20) | 1L << (hash >>> 26);
    }

    /** What readers can skip by. */
    public Domain domain() {
        return domain;
    }

    public long bytes() {
        return 8L * bits.length;
    }

    /** The rows that may hold a key, in an array of just that length. */
    public int[] rows(Vector column) {
        FlatVector flat = column.flat();
        int size = flat.size();
        long[] words = RowMask.words(size);
        if (span > 0) {
            testBitmap(((LongVector) flat).values(), size, words);
        } else {
            testBloom(Hashing.of(new Vector[] {flat}, size), words);
        }
        return RowMask.rows(words, flat.nulls());
    }

    private void testBitmap(long[] values, int size, long[] words) {
        long[] bitmap = bits;
        long base = first;
        long limit = span;
        for (int word = 0; word < words.length; word++) {
            long passed = 0;
            int end = RowMask.end(word, size);
            for (int i = word << 6; i < end; i++) {
                long offset = values[i] - base;
                long inside = ~offset & (offset - limit) & Long.MIN_VALUE;
                passed = passed >>> 1 | (bitmap[(int) (offset >>> 6) & (bitmap.length - 1)] << ~offset & inside);
            }
            words[word] = passed >>> -end;
        }
    }

    private void testBloom(long[] hashes, long[] words) {
        long[] bloom = bits;
        for (int word = 0; word < words.length; word++) {
            long passed = 0;
            int end = RowMask.end(word, hashes.length);
            for (int i = word << 6; i < end; i++) {
                long missing = mask(hashes[i]) & ~bloom[(int) (hashes[i] >>> 32) & (bloom.length - 1)];
                passed = passed >>> 1 | ((missing - 1) & ~missing & Long.MIN_VALUE);
            }
            words[word] = passed >>> -end;
        }
    }
}
