package dev.skep.format.columnar;

import dev.skep.config.Settings;
import dev.skep.filter.Domain;
import dev.skep.format.FileScanner;
import dev.skep.format.ReadRequest;
import dev.skep.format.Split;
import dev.skep.format.SplitReader;
import dev.skep.format.columnar.ColumnarFile.Group;
import dev.skep.storage.DataFile;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * Cuts files into splits. Groups are taken to lie end to end from byte 0 with their rows spread evenly over their
 * bytes, so any range of bytes stands for a range of rows, and a large group can be shared between threads.
 */
final class ColumnarScanner implements FileScanner {
    private final ColumnarFormat format;
    private final ReadRequest request;
    private final Settings settings;

    ColumnarScanner(ColumnarFormat format, ReadRequest request, Settings settings) {
        this.format = format;
        this.request = request;
        this.settings = settings;
    }

    @Override
    public List<Split> split(DataFile file, long targetBytes) {
        return format.reading(file, () -> split(file, bind(file), Math.max(1, targetBytes)));
    }

    private List<Split> split(DataFile file, ColumnarFile footer, long target) {
        List<Split> splits = new ArrayList<>();
        long offset = 0;
        for (int index = 0; index < footer.groups().size(); index++) {
            Group group = footer.groups().get(index);
            long end = offset + group.bytes();
            if (mayPass(footer, index)) {
                Split last = splits.isEmpty() ? null : splits.getLast();
                if (last != null && last.end() == offset && end - last.start() <= target) {
                    splits.set(splits.size() - 1, new Split(file, last.start(), end));
                } else {
                    long pieces = Math.clamp(group.bytes() / target, 1, Math.max(1, group.rows() / group.stride()));
                    for (long piece = 0; piece < pieces; piece++) {
                        splits.add(new Split(
                                file,
                                offset + group.bytes() * piece / pieces,
                                offset + group.bytes() * (piece + 1) / pieces));
                    }
                }
            }
            offset = end;
        }
        return splits;
    }

    /** The first row that belongs to the bytes from {@code position} on, counted from the group's start. */
    static long rowAt(Group group, long position) {
        if (position >= group.bytes()) {
            return group.rows();
        }
        double share = (double) Math.max(0, position) / group.bytes();
        long strides = (long) Math.ceil(share * Math.ceilDiv(group.rows(), group.stride()));
        return Math.min(group.rows(), strides * group.stride());
    }

    boolean mayPass(ColumnarFile footer, int group) {
        for (Map.Entry<Integer, Domain> domain : request.domains().entrySet()) {
            if (!footer.bounds(group, domain.getKey()).mayPass(domain.getValue())) {
                return false;
            }
        }
        return footer.groups().get(group).rows() > 0;
    }

    ColumnarFile bind(DataFile file) {
        return format.bind(file, request.schema().columns(), settings, request.zone(), request.warnings());
    }

    @Override
    public SplitReader reader() {
        return new LazyReader(format, this, request);
    }
}
