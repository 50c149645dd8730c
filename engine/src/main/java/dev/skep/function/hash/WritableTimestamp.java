package dev.skep.function.hash;

import java.nio.ByteBuffer;
import java.util.Arrays;

/** The bytes that Hive serializes a timestamp to, and therefore hashes. */
final class WritableTimestamp {
    private static final int MAX_BYTES = 4 + 5 + 9;
    private static final int NANO_DIGITS = 9;

    private WritableTimestamp() {}

    /** 31 bits of seconds under a flag; then the nanoseconds with their digits reversed; then any further seconds. */
    static byte[] bytes(long seconds, int nanos) {
        boolean far = seconds < 0 || seconds > Integer.MAX_VALUE;
        boolean more = far || nanos != 0;
        ByteBuffer out = ByteBuffer.allocate(MAX_BYTES);
        out.putInt(((int) seconds & Integer.MAX_VALUE) | (more ? Integer.MIN_VALUE : 0));
        if (more) {
            int reversed = 0;
            for (int i = 0, rest = nanos; i < NANO_DIGITS; i++, rest /= 10) {
                reversed = 10 * reversed + rest % 10;
            }
            putVariable(out, far ? ~reversed : reversed);
        }
        if (far) {
            putVariable(out, seconds >> 31);
        }
        return Arrays.copyOf(out.array(), out.position());
    }

    /** Hadoop's variable-length integer. */
    private static void putVariable(ByteBuffer out, long value) {
        if (value >= -112 && value <= 127) {
            out.put((byte) value);
            return;
        }
        long magnitude = value < 0 ? ~value : value;
        int length = (Long.SIZE - Long.numberOfLeadingZeros(magnitude) + 7) / 8;
        out.put((byte) ((value < 0 ? -120 : -112) - length));
        for (int i = length - 1; i >= 0; i--) {
            out.put((byte) (magnitude >> (8 * i)));
        }
    }
}
