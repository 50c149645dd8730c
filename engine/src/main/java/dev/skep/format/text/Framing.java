package dev.skep.format.text;

import dev.skep.vector.BytesVector;

/** Where the records of a text end. An instance keeps buffers, and is for one thread. */
public interface Framing {
    /** What ends a record in a file that is being written. */
    byte[] terminator();

    /**
     * The position after the last whole record from {@code from}, which starts one, up to {@code to}; {@code from} if
     * there is none. Looks at the byte at {@code to} to tell a carriage return from half of a line break.
     */
    int wholeEnd(byte[] data, int from, int to);

    /** Cuts whole records apart, without their terminators. Valid until the next call. */
    BytesVector split(byte[] data, int from, int to);

    /** The lines before a record of those that were last cut apart, or before their end. */
    default int linesBefore(int record) {
        return record;
    }
}
