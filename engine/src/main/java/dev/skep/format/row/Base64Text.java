package dev.skep.format.row;

import java.util.Arrays;
import java.util.Base64;

/** BINARY values in text. */
public final class Base64Text {
    private Base64Text() {}

    /** Text that is not Base64 stands for its own bytes, as in Hive. */
    public static byte[] decodeIfValid(byte[] data, int from, int to) {
        byte[] text = Arrays.copyOfRange(data, from, to);
        try {
            return Base64.getDecoder().decode(text);
        } catch (IllegalArgumentException e) {
            return text;
        }
    }
}
