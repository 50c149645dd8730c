package dev.skep.format.row;

/** A decoder that can find the lines of a block in the same pass as their fields. */
public interface LineDecoder extends RecordDecoder {
    /**
     * Takes whole lines as records and returns how many they are, or returns -1 if they are not plain enough for that,
     * and must be cut apart first.
     */
    int acceptLines(byte[] data, int from, int to);
}
