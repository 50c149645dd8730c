package dev.skep.format.columnar;

import dev.skep.error.ErrorCode;
import dev.skep.error.SkepException;
import dev.skep.storage.DataFile;
import io.airlift.compress.v3.MalformedInputException;
import java.time.DateTimeException;
import java.util.zip.DataFormatException;

/** Bytes that break a format's rules. Decoders throw it without a path, and {@link #blame} adds that. */
public final class Corruption extends RuntimeException {
    private static final long serialVersionUID = 1;
    /** No size that a file claims is believed beyond this, so that a few bad bytes cannot exhaust the heap. */
    private static final long MAX_BYTES = Math.min(1 << 30, Runtime.getRuntime().maxMemory() / 4);

    public Corruption(String problem) {
        super(problem);
    }

    public static void unless(boolean sound, String problem) {
        if (!sound) {
            throw new Corruption(problem);
        }
    }

    /** A number of bytes that a file claims and that is about to be allocated. */
    public static int checkSize(long bytes, String what) {
        if (bytes < 0 || bytes > MAX_BYTES) {
            throw new Corruption(what + " claims " + bytes + " bytes, and the limit is " + MAX_BYTES);
        }
        return (int) bytes;
    }

    /** A number of values, each of which takes up to 16 bytes once it is decoded. */
    public static int checkCount(long values, String what) {
        if (values < 0 || values > MAX_BYTES / 16) {
            throw new Corruption(what + " claims " + values + " values, and the limit is " + MAX_BYTES / 16);
        }
        return (int) values;
    }

    /**
     * What to throw for a failure while reading a file. The decoders leave most bounds checks to the JVM, so an index
     * out of bounds is a sign of bad bytes too.
     */
    public static RuntimeException blame(DataFile file, String format, RuntimeException failure) {
        String problem = switch (failure) {
            case Corruption _ -> failure.getMessage();
            case MalformedInputException _ -> "compressed data is damaged";
            case IndexOutOfBoundsException _, NegativeArraySizeException _ -> "a length or a position is out of range";
            case IllegalArgumentException _, ArithmeticException _, DateTimeException _ -> "a value is out of range";
            // The library wraps what Inflater throws in a plain RuntimeException.
            default -> failure.getCause() instanceof DataFormatException ? "compressed data is damaged" : null;
        };
        if (problem != null) {
            return new SkepException(
                    ErrorCode.BAD_FILE, file.location() + " is not a valid " + format + " file: " + problem, failure);
        }
        if (failure instanceof SkepException known && !known.getMessage().contains(file.location())) {
            return new SkepException(known.code(), file.location() + ": " + known.getMessage(), known);
        }
        return failure;
    }
}
