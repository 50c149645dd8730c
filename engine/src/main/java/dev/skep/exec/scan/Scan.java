package dev.skep.exec.scan;

import dev.skep.config.ClusterSettings;
import dev.skep.exec.Execution;
import dev.skep.exec.Operator;
import dev.skep.exec.Pipe;
import dev.skep.exec.Profile;
import dev.skep.exec.cache.CachingScanner;
import dev.skep.exec.join.JoinFilter;
import dev.skep.expr.Column;
import dev.skep.expr.Domains;
import dev.skep.filter.Domain;
import dev.skep.format.FileFormat;
import dev.skep.format.FileScanner;
import dev.skep.format.FileSchema;
import dev.skep.format.Formats;
import dev.skep.format.ReadRequest;
import dev.skep.format.Split;
import dev.skep.plan.FileScan;
import dev.skep.plan.ScanColumn;
import dev.skep.storage.DataFile;
import dev.skep.storage.Lookahead;
import dev.skep.vector.ConstantVector;
import dev.skep.vector.Vector;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Runs a {@link FileScan}: cuts its files into splits, each of which is a morsel. */
public final class Scan {
    private static final long MIN_SPLIT_BYTES = 1 << 20;
    private static final long MAX_SPLIT_BYTES = 4 << 20;
    private static final int SPLITS_WANTED = 32;
    /** Less than this is read by one thread, which is quicker and keeps order-dependent results repeatable. */
    private static final long PARALLEL_BYTES = 256 << 10;

    private final FileScan node;
    private final List<JoinFilter> filters;
    private final Execution execution;
    private final Profile profile;

    /** A split, with all that is needed to read it. */
    record Task(FileScan.Part part, FileScanner scanner, Split split) {
        long bytes() {
            return split.end() - split.start();
        }
    }

    public Scan(FileScan node, List<JoinFilter> filters, Execution execution) {
        this.node = node;
        this.filters = execution.share().filters().isEmpty()
                ? filters
                : Stream.concat(filters.stream(), execution.share().filters().stream())
                        .toList();
        this.execution = execution;
        profile = execution.profile(node);
    }

    /** The splits to be read, for a driver to deal to its tasks. */
    public static List<Portion.Piece> pieces(FileScan node, List<JoinFilter> filters, Execution driver) {
        IdentityHashMap<FileScan.Part, FileScan.Part> bare = new IdentityHashMap<>();
        List<Portion.Piece> pieces = new ArrayList<>();
        for (Task task : new Scan(node, filters, driver).chosen()) {
            pieces.add(new Portion.Piece(
                    bare.computeIfAbsent(
                            task.part, part -> new FileScan.Part(part.name(), part.values(), part.schema(), List.of())),
                    task.split));
        }
        return pieces;
    }

    public void run(Pipe pipe) {
        Portion portion = execution.share().portion();
        List<Task> tasks = portion == null ? chosen() : given(portion);
        long bytes = 0;
        for (Task task : tasks) {
            bytes += task.bytes();
        }
        try (Reading reading = new Reading(tasks, portion == null ? 0 : portion.first())) {
            pipe.run(tasks.size(), bytes < PARALLEL_BYTES ? 1 : execution.threads(), reading);
        }
    }

    /** The splits that filters and samples leave. All else is counted as skipped. */
    private List<Task> chosen() {
        List<Task> tasks = BlockSample.choose(tasks(), node, execution.settings());
        Set<DataFile> opened = new HashSet<>();
        long bytes = 0;
        for (Task task : tasks) {
            opened.add(task.split.file());
            bytes += task.bytes();
        }
        profile.noteSkipped(node.fileCount() - opened.size());
        execution.countRead(node.fileBytes() - bytes);
        return tasks;
    }

    private List<Task> given(Portion portion) {
        Map<FileSchema, FileScanner> scanners = new HashMap<>();
        List<Task> tasks = new ArrayList<>();
        for (Portion.Piece piece : portion.pieces()) {
            tasks.add(new Task(
                    piece.part(), scanners.computeIfAbsent(piece.part().schema(), this::scanner), piece.split()));
        }
        return tasks;
    }

    /** The splits from number {@code first} on, as morsels. */
    private final class Reading implements Pipe.Source, AutoCloseable {
        private final List<Task> tasks;
        private final int first;
        private final Lookahead lookahead;
        private final @Nullable ScanWorker[] workers = new ScanWorker[execution.threads()];

        Reading(List<Task> tasks, int first) {
            this.tasks = tasks;
            this.first = first;
            this.lookahead = lookaheadOver(tasks);
        }

        @Override
        public void push(int morsel, int number, Operator out) {
            if (out.isSatisfied()) {
                return;
            }
            ScanWorker worker = workers[number];
            if (worker == null) {
                worker = new ScanWorker(node, filters, execution);
                workers[number] = worker;
            }
            Task task = tasks.get(morsel);
            lookahead.reach(morsel);
            worker.read(task, first + morsel, out);
            profile.countRead(task.bytes());
            execution.countRead(task.bytes());
        }

        @Override
        public long split(int morsel, Execution.Share share) {
            return ((long) share.branch() << 48) + first + morsel;
        }

        @Override
        public void close() {
            for (ScanWorker worker : workers) {
                if (worker != null) {
                    worker.close();
                }
            }
        }
    }

    private static Lookahead lookaheadOver(List<Task> tasks) {
        List<DataFile> files = new ArrayList<>(tasks.size());
        for (Task task : tasks) {
            files.add(task.split.file());
        }
        return new Lookahead(files);
    }

    private List<Task> tasks() {
        Map<FileSchema, FileScanner> scanners = new HashMap<>();
        List<Task> files = new ArrayList<>();
        for (FileScan.Part part : node.parts()) {
            if (!part.files().isEmpty() && mayJoin(part)) {
                FileScanner scanner = scanners.computeIfAbsent(part.schema(), this::scanner);
                for (DataFile file : part.files()) {
                    files.add(new Task(part, scanner, new Split(file, 0, file.size())));
                }
            }
        }
        List<List<Split>> splits = new ArrayList<>(Collections.nCopies(files.size(), List.of()));
        Lookahead footers = lookaheadOver(files);
        execution.parallel(files.size(), i -> {
            footers.reach(i);
            splits.set(i, split(files.get(i)));
        });
        List<Task> tasks = new ArrayList<>();
        for (int i = 0; i < files.size(); i++) {
            for (Split split : splits.get(i)) {
                tasks.add(new Task(files.get(i).part, files.get(i).scanner, split));
            }
        }
        return tasks;
    }

    /** The size of splits depends on the file alone, so that rand() gives the same values on any machine. */
    private List<Split> split(Task file) {
        long target = Math.clamp(file.bytes() / SPLITS_WANTED, MIN_SPLIT_BYTES, MAX_SPLIT_BYTES);
        return file.scanner.split(file.split.file(), BlockSample.applies(node) ? MIN_SPLIT_BYTES : target);
    }

    /** Dynamic partition pruning. A sample is taken of the whole table, whatever joins it. */
    private boolean mayJoin(FileScan.Part part) {
        for (JoinFilter filter : BlockSample.applies(node) ? List.<JoinFilter>of() : filters) {
            for (ScanColumn scanned : node.columns()) {
                if (scanned.origin() == ScanColumn.Origin.PARTITION
                        && scanned.column().equals(filter.column())) {
                    Vector value = ConstantVector.of(
                            scanned.column().type(), part.values().get(scanned.index()), 1);
                    if (filter.keys().rows(value).length == 0) {
                        return false;
                    }
                }
            }
        }
        return true;
    }

    private FileScanner scanner(FileSchema schema) {
        Map<Column, Domain> wanted = new HashMap<>();
        if (!BlockSample.applies(node)) {
            wanted.putAll(Domains.of(node.filter()));
            filters.forEach(
                    filter -> wanted.merge(filter.column(), filter.keys().domain(), Domain::intersect));
        }
        List<Integer> columns = new ArrayList<>();
        Map<Integer, Domain> domains = new HashMap<>();
        for (ScanColumn scanned : node.columns()) {
            if (scanned.origin() == ScanColumn.Origin.DATA) {
                columns.add(scanned.index());
                Domain domain = wanted.get(scanned.column());
                if (domain != null) {
                    domains.put(scanned.index(), domain);
                }
            }
        }
        FileFormat format = Formats.of(schema.format());
        ReadRequest request = new ReadRequest(
                schema,
                columns,
                domains,
                execution.settings(),
                execution.functions().zone(),
                execution.warnings());
        if (!schema.olderColumns().isEmpty()) {
            return new OlderColumns(format, request, execution.functions());
        }
        boolean needsOffsets = node.columns().stream().anyMatch(each -> each.origin() == ScanColumn.Origin.OFFSET);
        return needsOffsets || ClusterSettings.isStaged(execution.settings()) || BlockSample.applies(node)
                ? format.scan(request)
                : CachingScanner.of(format, request, node.fileBytes());
    }
}
