package dev.skep.format.parquet.read;

import dev.skep.error.SkepException;
import dev.skep.format.columnar.BufferPool;
import dev.skep.format.columnar.ByteSource;
import dev.skep.format.columnar.Conversion;
import dev.skep.format.columnar.Corruption;
import dev.skep.format.columnar.Dictionary;
import dev.skep.format.columnar.Sparse;
import dev.skep.format.parquet.meta.Fields.DataPage;
import dev.skep.format.parquet.meta.Fields.DataPageV2;
import dev.skep.format.parquet.meta.Fields.Encoding;
import dev.skep.format.parquet.meta.Fields.PageHeader;
import dev.skep.format.parquet.meta.Fields.PageType;
import dev.skep.format.parquet.meta.Thrift;
import dev.skep.vector.Vector;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The decoders for the current page of a column chunk: its two kinds of level, and its values. */
final class Pages {
    private final ChunkInput input;
    private final Shape.Leaf leaf;
    private final Conversion conversion;
    private final PlainValues plain;
    private final HybridRuns repetitions = new HybridRuns();
    private final HybridRuns definitions = new HybridRuns();
    private final HybridRuns idRuns = new HybridRuns();
    private @Nullable Dictionary dictionary;
    /** Absent while the page holds positions in the dictionary. */
    private @Nullable Values values;

    private int[] ids = new int[0];
    private int entries;

    Pages(ChunkInput input, Shape.Leaf leaf, Conversion conversion) {
        this.input = input;
        this.leaf = leaf;
        this.conversion = conversion;
        this.plain = new PlainValues(leaf.stored());
    }

    /** Loads the page that holds the entry after the next {@code skip}, and answers how many of those are in it. */
    int advance(long skip) {
        for (long left = skip; ; ) {
            Thrift header = input.nextHeader();
            long type = header.number(PageHeader.TYPE);
            if (type == PageType.DICTIONARY) {
                loadDictionary(header.struct(PageHeader.DICTIONARY));
            } else if (type == PageType.DATA || type == PageType.DATA_V2) {
                Thrift details = header.struct(type == PageType.DATA ? PageHeader.DATA : PageHeader.DATA_V2);
                entries = Math.toIntExact(details.number(DataPage.VALUES));
                Corruption.unless(entries >= 0, "a page has a negative number of values");
                if (entries > left) {
                    load(details, type == PageType.DATA_V2);
                    return (int) left;
                }
                left -= entries;
            }
        }
    }

    private void loadDictionary(Thrift details) {
        ByteSource page = input.page();
        int size = Corruption.checkCount(details.number(DataPage.VALUES), "a dictionary");
        // A dictionary outlives the buffers of the page and of the decoder.
        byte[] owned = Arrays.copyOf(page.data(), page.remaining() + BufferPool.SLACK);
        Values decoder = new PlainValues(leaf.stored()).from(new ByteSource(owned, 0, page.remaining()));
        dictionary = new Dictionary(conversion.apply(decoder.read(size)));
    }

    private void load(Thrift details, boolean version2) {
        ByteSource page = input.page();
        if (version2) {
            repetitions.start(page.slice(details.number(DataPageV2.REPETITION_BYTES)), width(leaf.repetition()));
            definitions.start(page.slice(details.number(DataPageV2.DEFINITION_BYTES)), width(leaf.definition()));
        } else {
            startLevels(repetitions, page, leaf.repetition(), details.number(DataPage.REPETITION_ENCODING));
            startLevels(definitions, page, leaf.definition(), details.number(DataPage.DEFINITION_ENCODING));
        }
        int encoding = (int) details.number(version2 ? DataPageV2.ENCODING : DataPage.ENCODING);
        if (encoding == Encoding.PLAIN_DICTIONARY || encoding == Encoding.RLE_DICTIONARY) {
            values = null;
            idRuns.start(page, page.remaining() == 0 ? 1 : page.readByte());
        } else {
            values = encoding == Encoding.PLAIN || page.remaining() == 0
                    ? plain.from(page)
                    : EncodedValues.of(encoding, leaf.stored(), page);
        }
    }

    private void startLevels(HybridRuns runs, ByteSource page, int max, long encoding) {
        if (max == 0) {
            runs.start(page, 0);
        } else if (encoding == Encoding.RLE) {
            runs.start(page.slice(page.readFixed(4)), width(max));
        } else {
            throw SkepException.notSupported("Parquet's encoding number " + encoding + " for levels");
        }
    }

    private static int width(int max) {
        return 32 - Integer.numberOfLeadingZeros(max);
    }

    /** The number of levels in the current page. */
    int entries() {
        return entries;
    }

    HybridRuns repetitions() {
        return repetitions;
    }

    HybridRuns definitions() {
        return definitions;
    }

    /** The next {@code present} values, given to those of {@code count} rows that are not marked. */
    Vector rows(int present, boolean @Nullable [] nulls, int count) {
        if (values != null) {
            return Sparse.spread(conversion.apply(values.read(present)), nulls, count);
        }
        if (dictionary == null) {
            throw new Corruption("a page has no dictionary");
        }
        if (ids.length < count + HybridRuns.SPARE) {
            ids = new int[count + HybridRuns.SPARE];
        }
        idRuns.read(ids, 0, present);
        if (1L << idRuns.width() > dictionary.size()) {
            dictionary.check(ids, present);
        }
        return dictionary.rows(ids, present, nulls, count);
    }

    /** Some of the next values, without moving past any; null unless they are positions in the dictionary. */
    @Nullable
    Vector peek(int[] places, int count) {
        if (values != null || dictionary == null) {
            return null;
        }
        int[] chosen = idRuns.peek(places, count);
        dictionary.check(chosen, count);
        return dictionary.rows(chosen, count, null, count);
    }

    void skipValues(int count) {
        if (values != null) {
            values.skip(count);
        } else {
            idRuns.skip(count);
        }
    }
}
