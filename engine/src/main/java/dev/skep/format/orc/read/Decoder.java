package dev.skep.format.orc.read;

import dev.skep.vector.FlatVector;
import dev.skep.vector.Vector;

/** Decodes a column at any depth, in the type that the table wants. */
interface Decoder {
    /** The next values, which are good until the next call. Rows in which the parent is NULL have none. */
    Vector read(int count);

    /** Moves to an entry of the row index. */
    void seek(int entry);

    /** The values that are not NULL, in the type that the file has. */
    interface Values {
        FlatVector read(int count);

        void seek(Positions positions, int entry);
    }
}
