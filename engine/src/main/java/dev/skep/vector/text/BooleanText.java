package dev.skep.vector.text;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.skep.vector.BytesBuilder;
import dev.skep.vector.LongBuilder;

/** Truth values as text. */
public final class BooleanText {
    private static final byte[] TRUE = "true".getBytes(US_ASCII);
    private static final byte[] FALSE = "false".getBytes(US_ASCII);
    private static final byte[] NO = "no".getBytes(US_ASCII);
    private static final byte[] OFF = "off".getBytes(US_ASCII);

    private BooleanText() {}

    /** Adds a field of a file: TRUE or FALSE in any case, and if {@code extended} also T, F, 1 or 0. */
    public static boolean parse(byte[] data, int from, int to, boolean extended, LongBuilder out) {
        int letter = extended && to - from == 1 ? Character.toLowerCase(data[from] & 0xff) : 0;
        boolean truth = letter == 't' || letter == '1' || spells(data, from, to, TRUE);
        if (truth || letter == 'f' || letter == '0' || spells(data, from, to, FALSE)) {
            out.add(truth ? 1 : 0);
            return true;
        }
        return false;
    }

    /** What CAST gives: true for all but the empty string, 0, and FALSE, NO and OFF in any case. */
    public static boolean cast(byte[] data, int from, int to) {
        return !(from == to
                || (to - from == 1 && data[from] == '0')
                || spells(data, from, to, FALSE)
                || spells(data, from, to, NO)
                || spells(data, from, to, OFF));
    }

    /** Writes lower case. */
    public static void print(boolean value, BytesBuilder out) {
        byte[] text = value ? TRUE : FALSE;
        out.write(text, 0, text.length);
    }

    private static boolean spells(byte[] data, int from, int to, byte[] lowerCase) {
        if (to - from != lowerCase.length) {
            return false;
        }
        for (int i = 0; i < lowerCase.length; i++) {
            if ((data[from + i] | 0x20) != lowerCase[i]) {
                return false;
            }
        }
        return true;
    }
}
