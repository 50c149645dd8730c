package dev.skep.format.sync;

import dev.skep.format.Split;
import dev.skep.format.columnar.ByteSource;
import dev.skep.format.columnar.Corruption;
import dev.skep.storage.FileWindow;
import dev.skep.storage.InputFile;
import dev.skep.vector.Bytes;

/** A file read forward from its header to the blocks of one split: those after the markers that begin in the split. */
public final class SyncedInput extends ByteSource implements AutoCloseable {
    static final int MARKER_BYTES = 16;
    /** In Hadoop's containers, what stands in place of a record's length before a marker. */
    static final int MARKER_ESCAPE = -1;

    private static final int MAX_READ_BYTES = 256 << 10;

    private final Split split;
    private final InputFile file;
    private FileWindow window;
    /** The position in the file of the start of the buffer. */
    private long base;

    private int readBytes = 4 << 10;
    private byte[] marker = new byte[0];

    SyncedInput(Split split) {
        super(new byte[0], 0, 0);
        this.split = split;
        file = InputFile.open(split.file());
        window = new FileWindow(file, 0);
    }

    @Override
    protected void refill(long length) {
        Corruption.unless(length >= 0 && length <= unread(), "it ends in the middle of a block");
        int kept = remaining();
        int wanted = Corruption.checkSize(Math.min(Math.max(length, readBytes), unread()), "a block");
        byte[] target = data.length >= wanted ? data : new byte[wanted];
        System.arraycopy(data, position, target, 0, kept);
        base += position;
        window.read(base + kept, target, kept, wanted - kept);
        data = target;
        position = 0;
        limit = wanted;
        readBytes = Math.min(4 * readBytes, MAX_READ_BYTES);
    }

    private long unread() {
        return split.file().size() - base - position;
    }

    public boolean atEnd() {
        return unread() == 0;
    }

    /** Reads the marker that ends the header and moves to the split's first block; false if it can have none. */
    boolean start() {
        long first = base + position;
        marker = readBytes(MARKER_BYTES);
        window = new FileWindow(file, split.end());
        if (first >= split.start()) {
            return first < split.end();
        }
        base = split.start();
        position = 0;
        limit = 0;
        for (; base + position < split.end() && unread() >= MARKER_BYTES; position++) {
            require(MARKER_BYTES);
            if (data[position] == marker[0] && isMarker(position)) {
                position += MARKER_BYTES;
                return true;
            }
        }
        return false;
    }

    private boolean isMarker(int at) {
        return Bytes.equal(data, at, at + MARKER_BYTES, marker, 0, MARKER_BYTES);
    }

    /** Reads a marker, and answers whether what follows it is the split's. */
    public boolean passMarker() {
        boolean owned = base + position < split.end();
        Corruption.unless(isMarker(take(MARKER_BYTES)), "a block does not end in the file's marker");
        return owned;
    }

    /** Passes the markers that come next in a SequenceFile or an RCFile, and answers whether the split has more. */
    public boolean skipMarkers() {
        while (!atEnd()) {
            require(4);
            if ((int) Bytes.partialWord(data, position, 4) != MARKER_ESCAPE) {
                return true;
            }
            position += 4;
            if (!passMarker()) {
                break;
            }
        }
        return false;
    }

    /** Moves to the next record of a SequenceFile or an RCFile, and returns its length, or -1 if the split has no more. */
    public int nextRecordLength() {
        return skipMarkers() ? Corruption.checkSize(Writables.readInt(this), "a record") : -1;
    }

    @Override
    public void close() {
        window.close();
        file.close();
    }
}
