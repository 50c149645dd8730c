package dev.skep.format.parquet.write;

import dev.skep.config.ColumnarSettings;
import dev.skep.format.columnar.ByteSink;
import dev.skep.format.columnar.DictionaryBuilder;
import dev.skep.format.columnar.Extremes;
import dev.skep.format.columnar.Sparse;
import dev.skep.format.parquet.meta.BlockBloomFilter;
import dev.skep.format.parquet.meta.Fields.DataPage;
import dev.skep.format.parquet.meta.Fields.Encoding;
import dev.skep.format.parquet.meta.Fields.PageHeader;
import dev.skep.format.parquet.meta.Fields.PageType;
import dev.skep.format.parquet.meta.Physical;
import dev.skep.format.parquet.meta.ThriftBuilder;
import dev.skep.vector.FlatVector;
import dev.skep.vector.LongBuilder;
import dev.skep.vector.LongVector;
import dev.skep.vector.key.ValueSpan;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Encodes one leaf of a row group. Its pages use a dictionary until that is full, or proves not to pay. */
final class ChunkEncoder {
    private final Schema.Leaf leaf;
    private final Storage storage;
    private final ParquetOptions options;
    private final PageWriter writer;
    private final HybridEncoder repetitions = new HybridEncoder();
    private final HybridEncoder definitions = new HybridEncoder();
    private final HybridEncoder truths = new HybridEncoder();
    private final ByteSink plain = new ByteSink();
    private final ByteSink dictionaryPage = new ByteSink();
    private final List<Chunk.Page> pages = new ArrayList<>();
    private final @Nullable LongBuilder hashes;
    private @Nullable DictionaryBuilder dictionary;
    private Extremes figures = new Extremes();
    private long pageFirstRow;
    private long rawBytes;
    private long pageBytes;

    ChunkEncoder(Schema.Leaf leaf, ParquetOptions options, PageWriter writer) {
        this.leaf = leaf;
        this.storage = leaf.storage();
        this.options = options;
        this.writer = writer;
        boolean varied = storage.physical() != Physical.BOOLEAN;
        dictionary = varied && options.isOn(ColumnarSettings.PARQUET_DICTIONARY, leaf.path())
                ? new DictionaryBuilder(storage.storesBytes())
                : null;
        hashes = varied && options.isOn(ColumnarSettings.PARQUET_BLOOM, leaf.path()) ? new LongBuilder(16) : null;
    }

    /** Adds rows of a column that is not nested, and answers their values, less repeats that it noticed. */
    ValueSpan addRows(FlatVector rows) {
        FlatVector dense = Sparse.compact(rows);
        if (dense.size() == rows.size()) {
            definitions.repeat(1, rows.size());
        } else {
            int[] levels = new int[rows.size()];
            for (int row = 0; row < levels.length; row++) {
                levels[row] = rows.isNull(row) ? 0 : 1;
            }
            definitions.add(levels, levels.length);
        }
        return addValues(dense, rows.size());
    }

    void addEntries(Levels levels, FlatVector dense) {
        int count = levels.rows().length;
        repetitions.add(levels.repetitions(), count);
        definitions.add(levels.definitions(), count);
        addValues(dense, count);
    }

    private ValueSpan addValues(FlatVector dense, int entries) {
        figures.count(dense.size(), entries - dense.size());
        FlatVector stored = storage.store(dense);
        FlatVector distinct = dense;
        if (dictionary != null) {
            distinct = dictionary.add(stored, dense);
        } else if (storage.physical() == Physical.BOOLEAN) {
            truths.add(
                    Arrays.stream(((LongVector) stored).values(), 0, stored.size())
                            .mapToInt(value -> (int) value)
                            .toArray(),
                    stored.size());
        } else {
            storage.writePlain(stored, plain);
        }
        ValueSpan span = new ValueSpan(distinct);
        if (storage.physical() != Physical.INT96) {
            figures.cover(span);
        }
        if (hashes != null) {
            FlatVector hashed = storage.store(distinct);
            for (int row = 0; row < hashed.size(); row++) {
                hashes.add(BlockBloomFilter.hash(hashed, row, storage.width()));
            }
        }
        return span;
    }

    /** Says that the values so far make up this many whole rows, so that a page may end here. */
    void rowsEnded(long rows) {
        if (rows % options.pageRows() == 0
                || plain.size() >= options.pageBytes()
                || (dictionary != null && (isFull(dictionary) || 4L * dictionary.count() >= options.pageBytes()))) {
            endPage(rows);
        }
    }

    private boolean isFull(DictionaryBuilder entries) {
        return plainBytes(entries) >= options.dictionaryBytes();
    }

    private long plainBytes(DictionaryBuilder entries) {
        return storage.width() > 0
                ? (long) storage.width() * entries.size()
                : entries.entryBytes() + 4L * entries.size();
    }

    /** Judges by the first page. If new values come as fast at its end as at its start, they will go on coming. */
    private boolean pays(DictionaryBuilder entries) {
        int count = entries.count();
        int early = 0;
        for (int i = 0; i < count * 3L / 4; i++) {
            early = Math.max(early, entries.ids()[i] + 1);
        }
        boolean unending = entries.size() > count / 16 && entries.size() - early > 0.22 * entries.size();
        return count > 0 && !unending && entries.size() < 0.8 * count;
    }

    private void endPage(long rows) {
        if (dictionary != null && pages.isEmpty() && !pays(dictionary)) {
            storage.writePlain(dictionary.entries().gather(dictionary.ids(), dictionary.count()), plain);
            dictionary = null;
        }
        ByteSink body = writer.begin();
        repetitions.flushLevels(leaf.repetition(), body);
        definitions.flushLevels(leaf.definition(), body);
        DictionaryBuilder entries = dictionary;
        if (entries != null) {
            int width = Math.max(1, HybridEncoder.width(entries.size() - 1));
            body.writeByte(width);
            HybridEncoder.encode(entries.ids(), entries.count(), width, body);
            entries.clearIds();
            entries.endStretch();
        } else {
            truths.flushBits(body);
            body.write(plain);
            plain.moveTo(0);
        }
        ThriftBuilder details = new ThriftBuilder()
                .i32(DataPage.VALUES, Math.toIntExact(figures.values() + figures.nulls()))
                .i32(DataPage.ENCODING, entries != null ? Encoding.PLAIN_DICTIONARY : Encoding.PLAIN)
                .i32(DataPage.DEFINITION_ENCODING, Encoding.RLE)
                .i32(DataPage.REPETITION_ENCODING, Encoding.RLE);
        ByteSink page = new ByteSink();
        rawBytes += writer.end(PageType.DATA, PageHeader.DATA, details, page);
        pages.add(new Chunk.Page(pageBytes, page, pageFirstRow, figures));
        pageBytes += page.size();
        figures = new Extremes();
        pageFirstRow = rows;
        if (entries != null && isFull(entries)) {
            closeDictionary(entries);
        }
    }

    private void closeDictionary(DictionaryBuilder entries) {
        storage.writePlain(entries.entries(), writer.begin());
        ThriftBuilder details = new ThriftBuilder()
                .i32(DataPage.VALUES, entries.size())
                .i32(DataPage.ENCODING, Encoding.PLAIN_DICTIONARY);
        rawBytes += writer.end(PageType.DICTIONARY, PageHeader.DICTIONARY, details, dictionaryPage);
        dictionary = null;
    }

    long bufferedBytes() {
        return pageBytes + plain.size() + dictionaryPage.size() + (dictionary == null ? 0 : dictionary.bytes());
    }

    Chunk finish(long rows) {
        if (rows > pageFirstRow) {
            endPage(rows);
        }
        if (dictionary != null) {
            closeDictionary(dictionary);
        }
        ByteSink bloomFilter = new ByteSink();
        if (hashes != null) {
            long[] distinct = Arrays.stream(hashes.build().values(), 0, hashes.size())
                    .sorted()
                    .toArray();
            int count = 0;
            for (long hash : distinct) {
                if (count == 0 || distinct[count - 1] != hash) {
                    distinct[count++] = hash;
                }
            }
            BlockBloomFilter.write(new LongVector(count, null, distinct), options.bloomError(), bloomFilter);
        }
        return new Chunk(leaf, dictionaryPage, bloomFilter, rawBytes, pages);
    }
}
