package dev.skep.format.orc.write;

import dev.skep.format.columnar.DictionaryBuilder;
import dev.skep.format.orc.meta.StreamKind;
import dev.skep.vector.BytesVector;
import dev.skep.vector.FlatVector;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Strings go into a dictionary until too many of them prove to be distinct, and are written one by one after that. */
final class StringEncoder implements ValueEncoder {
    /** The values after which the share of distinct ones is first looked at. */
    private static final int TRIAL = 10_000;

    private final double threshold;
    private final MarkedBytes bytes = new MarkedBytes();
    private final IntegerEncoder lengths = new IntegerEncoder(false);
    private final List<Integer> strideStarts = new ArrayList<>();
    private @Nullable DictionaryBuilder dictionary;

    /** @param threshold the largest share of distinct values for a dictionary */
    StringEncoder(double threshold) {
        this.threshold = threshold;
        this.dictionary = threshold > 0 ? new DictionaryBuilder(true) : null;
    }

    @Override
    public FlatVector write(FlatVector dense) {
        DictionaryBuilder entries = dictionary;
        if (entries == null) {
            writeDirect((BytesVector) dense);
            return dense;
        }
        FlatVector fresh = entries.add(dense, dense);
        if (entries.count() >= TRIAL && !pays(entries)) {
            abandon(entries);
        }
        return fresh;
    }

    private boolean pays(DictionaryBuilder entries) {
        return entries.count() > 0 && entries.size() <= threshold * entries.count();
    }

    private void writeDirect(BytesVector strings) {
        bytes.bytes().writeAll(strings, false);
        int[] sizes = new int[strings.size()];
        for (int row = 0; row < sizes.length; row++) {
            sizes[row] = strings.length(row);
        }
        lengths.add(sizes, 0, sizes.length);
    }

    private void abandon(DictionaryBuilder entries) {
        dictionary = null;
        FlatVector values = entries.entries().gather(entries.ids(), entries.count());
        for (int stride = 0; stride < strideStarts.size(); stride++) {
            mark();
            writeDirect((BytesVector) values.slice(strideStarts.get(stride), strideEnd(stride, entries)));
        }
    }

    private int strideEnd(int stride, DictionaryBuilder entries) {
        return stride + 1 < strideStarts.size() ? strideStarts.get(stride + 1) : entries.count();
    }

    @Override
    public void mark() {
        if (dictionary == null) {
            bytes.mark();
            lengths.mark();
        } else {
            strideStarts.add(dictionary.count());
            dictionary.endStretch();
        }
    }

    @Override
    public long bufferedBytes() {
        return dictionary != null ? dictionary.bytes() : bytes.bytes().size() + lengths.bufferedBytes();
    }

    @Override
    public void finish(StripeAssembler stripe) {
        if (dictionary != null && !pays(dictionary)) {
            abandon(dictionary);
        }
        DictionaryBuilder entries = dictionary;
        if (entries == null) {
            stripe.add(StreamKind.DATA, bytes);
        } else {
            IntegerEncoder ids = new IntegerEncoder(false);
            for (int stride = 0; stride < strideStarts.size(); stride++) {
                ids.mark();
                ids.add(entries.ids(), strideStarts.get(stride), strideEnd(stride, entries));
            }
            writeDirect((BytesVector) entries.entries());
            stripe.usesDictionary(entries.size());
            stripe.add(StreamKind.DATA, ids);
            stripe.add(StreamKind.DICTIONARY_DATA, bytes);
        }
        stripe.add(StreamKind.LENGTH, lengths);
    }
}
