package dev.skep.format.text;

import dev.skep.format.FileScanner;
import dev.skep.format.Formats;
import dev.skep.format.ReadRequest;
import dev.skep.format.Split;
import dev.skep.format.SplitReader;
import dev.skep.format.codec.Codec;
import dev.skep.format.row.RowCodec;
import dev.skep.storage.DataFile;
import java.util.ArrayList;
import java.util.List;

/** Cuts text files into splits. A reader finds for itself where the records of its split begin and end. */
final class TextScanner implements FileScanner {
    /** About how many times larger text is than its bzip2, weighted by the cost of decoding it. */
    private static final int BZIP2_WEIGHT = 8;

    private final ReadRequest request;
    private final TextLayout layout;
    private final RowCodec codec;

    TextScanner(ReadRequest request) {
        this.request = request;
        layout = new TextLayout(request.schema(), request.settings());
        codec = Formats.rowCodec(request.schema());
    }

    @Override
    public List<Split> split(DataFile file, long targetBytes) {
        long step = Codec.ofFile(file) == null ? targetBytes : Math.max(1, targetBytes / BZIP2_WEIGHT);
        if (file.size() <= step || !layout.canSplit(file)) {
            return file.size() == 0 ? List.of() : List.of(new Split(file, 0, file.size()));
        }
        // The first split must hold the whole header, and the last the whole footer.
        long firstCut = step;
        while (firstCut < file.size() && !holds(new Split(file, 0, firstCut), layout.header)) {
            firstCut *= 2;
        }
        long lastCut = (file.size() - 1) / step * step;
        for (long back = step;
                lastCut >= firstCut && !holds(new Split(file, lastCut, file.size()), layout.footer);
                back *= 2) {
            lastCut -= back;
        }
        List<Split> splits = new ArrayList<>();
        long start = 0;
        for (long cut = firstCut; cut <= lastCut; cut += step) {
            splits.add(new Split(file, start, cut));
            start = cut;
        }
        splits.add(new Split(file, start, file.size()));
        return splits;
    }

    private boolean holds(Split split, int records) {
        return records == 0 || layout.count(split, false, records) >= records;
    }

    @Override
    public SplitReader reader() {
        return new TextReader(request, layout, codec);
    }
}
