package dev.skep.exec.sort;

import dev.skep.exec.Batches;
import dev.skep.exec.Execution;
import dev.skep.exec.Morsel;
import dev.skep.exec.Operator;
import dev.skep.exec.Pipe;
import dev.skep.exec.spill.Chunk;
import dev.skep.exec.spill.StoredRows;
import dev.skep.expr.Column;
import dev.skep.expr.Columns;
import dev.skep.plan.SortKey;
import dev.skep.type.Type;
import dev.skep.vector.Batch;
import dev.skep.vector.BatchBuilder;
import dev.skep.vector.Concatenation;
import dev.skep.vector.Rows;
import dev.skep.vector.key.KeySort;
import dev.skep.vector.key.SortKeys.Direction;
import dev.skep.vector.key.Splitters;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;

/**
 * A stable sample sort of stored rows. It deals them by ranges of their keys until each piece fits the processor's
 * cache, and sorts each piece by itself. Nothing is merged, and rows on disk are sorted as those in memory are.
 */
final class Sorter {
    /** The size that dealing aims at. A piece is sorted as it is up to a few times that, as dealing has its cost too. */
    private static final long PIECE_BYTES = 1 << 20;

    private static final int PIECES_SORTED_AS_ONE = 4;
    private static final long MIN_PIECE_BYTES = 8 << 10;
    private static final int FEW_RANGES = 16;
    private static final int MAX_RANGES = 256;
    private static final int MAX_SHARES = 128;
    private static final int SAMPLES_OF_A_RANGE = 16;

    /** For each range, so many bytes of rows are allowed one byte of memory for the list of their chunks. */
    private static final long BYTES_PER_LISTED_BYTE = 1 << 12;

    private final List<Type> types;
    private final int[] keys;
    private final List<Direction> directions;
    private final Execution execution;
    private final long pieceBytes;

    Sorter(List<Type> types, int[] keys, List<Direction> directions, Execution execution) {
        this.types = types;
        this.keys = keys;
        this.directions = directions;
        this.execution = execution;
        pieceBytes = Math.clamp(execution.memory().limit() / (32L * execution.threads()), MIN_PIECE_BYTES, PIECE_BYTES);
    }

    static Sorter of(List<Column> layout, List<SortKey> keys, Execution execution) {
        return new Sorter(
                Columns.types(layout),
                Columns.positions(SortKey.columns(keys), layout),
                SortKey.directions(keys),
                execution);
    }

    /** Pushes the first rows in the order as morsels, on all threads. */
    void run(List<Chunk> chunks, long limit, Pipe out) {
        Piece all = Piece.of(chunks, limit, keys.length == 0);
        List<Piece> pieces = all.tied() || all.bytes() <= 2 * pieceBytes ? List.of(all) : cut(all, true);
        out.run(pieces.size(), (morsel, _, operator) -> push(pieces.get(morsel), operator));
    }

    /** Pushes the first rows in the order, on the calling thread. */
    void push(List<Chunk> chunks, long limit, Operator out) {
        push(Piece.of(chunks, limit, keys.length == 0), out);
    }

    private void push(Piece piece, Operator out) {
        if (piece.wanted() == 0 || out.isSatisfied()) {
            piece.chunks().forEach(Chunk::release);
        } else if (piece.tied() || piece.rows() == 1) {
            long left = piece.wanted();
            for (Chunk chunk : piece.chunks()) {
                Batches.push(take(chunk).slice(0, Math.clamp(left, 0, chunk.rows())), execution.batchRows(), out);
                left -= chunk.rows();
            }
        } else if (piece.bytes() <= PIECES_SORTED_AS_ONE * pieceBytes) {
            Batch rows = joined(piece);
            int[] order = KeySort.order(rows.flatColumns(keys), directions, rows.size());
            Batches.push(rows, order, (int) piece.wanted(), execution.batchRows(), out);
        } else {
            cut(piece, false).forEach(inner -> push(inner, out));
        }
    }

    private Batch take(Chunk chunk) {
        execution.checkRunning();
        return chunk.take();
    }

    private Batch joined(Piece piece) {
        List<Batch> batches = piece.chunks().stream().map(this::take).toList();
        return batches.size() == 1 ? batches.getFirst() : Concatenation.ofBatches(batches);
    }

    /** Deals a piece into smaller ones. Rows that equal a splitter are set apart, so every cut makes progress. */
    private List<Piece> cut(Piece piece, boolean inParallel) {
        Splitters splitters = splitters(piece);
        StoredRows dealt = new StoredRows(types, splitters.parts(), execution);
        List<List<Chunk>> shares =
                piece.groups(inParallel ? Math.max(pieceBytes, piece.bytes() / MAX_SHARES) : Long.MAX_VALUE);
        execution.parallel(shares.size(), share -> {
            Operator writer = dealt.writer(batch -> splitters.partsOf(batch.flatColumns(keys)));
            writer.begin(new Morsel(share, 0));
            shares.get(share).forEach(chunk -> writer.accept(take(chunk)));
            writer.end();
        });
        List<Piece> pieces = new ArrayList<>();
        long left = piece.wanted();
        for (int part = 0; part < dealt.count(); part++) {
            boolean tied = Splitters.hasOneKey(part);
            for (List<Chunk> chunks :
                    Piece.of(dealt.chunks(part), 0, tied).groups(tied ? pieceBytes : Long.MAX_VALUE)) {
                pieces.add(Piece.of(chunks, left, tied));
                left -= pieces.getLast().rows();
            }
        }
        return pieces;
    }

    /** Samples a few rows of the chunks at evenly spaced places, so that few chunks are loaded for it. */
    private Splitters splitters(Piece piece) {
        long affordable = Math.max(2, PIECES_SORTED_AS_ONE * pieceBytes * piece.rows() / piece.bytes());
        // More ranges make smaller chunks, and the heap has to list them all.
        int listable = Math.clamp(
                execution.memory().limit() / Math.ceilDiv(piece.bytes(), BYTES_PER_LISTED_BYTE),
                FEW_RANGES,
                MAX_RANGES);
        int ranges = (int) Math.min(affordable, Math.clamp(piece.bytes() / pieceBytes, 2, listable));
        int samples = Math.clamp(affordable / ranges, 1, SAMPLES_OF_A_RANGE);
        BatchBuilder sample =
                new BatchBuilder(Arrays.stream(keys).mapToObj(types::get).toList(), ranges * samples);
        SplittableRandom random = new SplittableRandom(piece.rows());
        long end = 0;
        for (Chunk chunk : piece.chunks()) {
            long places = (end + chunk.rows()) * ranges / piece.rows() - end * ranges / piece.rows();
            end += chunk.rows();
            if (places > 0) {
                int[] rows = random.ints(places * samples, 0, chunk.rows()).toArray();
                sample.add(chunk.load().project(keys).take(rows, rows.length));
            }
        }
        return Splitters.of(sample.build().flatColumns(Rows.range(0, keys.length)), directions, ranges);
    }
}
