package dev.skep.format.orc.meta;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.skep.format.columnar.ByteSource;
import dev.skep.format.columnar.Corruption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A Protocol Buffers message, read where it lies. Generated classes would take longer to load than most queries take
 * to run, and a scan looks at few of a footer's fields. {@link Fields} has their numbers.
 */
public final class Proto {
    public static final Proto EMPTY = new Proto(new byte[0], 0, 0);

    static final int VARINT = 0;
    static final int FIXED64 = 1;
    static final int DELIMITED = 2;
    private static final int FIXED32 = 5;

    private final byte[] data;
    private final int from;
    private final int to;

    public Proto(byte[] data, int from, int to) {
        this.data = data;
        this.from = from;
        this.to = to;
    }

    public boolean has(int field) {
        return advance(start(), field) >= 0;
    }

    /** An unsigned number, a truth value or an enum; 0 if it is absent. */
    public long number(int field) {
        ByteSource in = start();
        return advance(in, field) < 0 ? 0 : in.readVarint();
    }

    public @Nullable Long signed(int field) {
        return has(field) ? ByteSource.unzigzag(number(field)) : null;
    }

    public @Nullable Double floating(int field) {
        ByteSource in = start();
        return advance(in, field) < 0 ? null : Double.longBitsToDouble(in.readFixed(8));
    }

    public byte @Nullable [] bytes(int field) {
        ByteSource in = start();
        return advance(in, field) < 0 ? null : in.readBytes(in.readVarint());
    }

    public @Nullable String text(int field) {
        ByteSource in = start();
        return advance(in, field) < 0 ? null : nested(in).text();
    }

    /** This message's own bytes as text, for an element of a repeated string. */
    public String text() {
        return new String(data, from, to - from, UTF_8);
    }

    /** An absent message is an empty one. */
    public Proto message(int field) {
        ByteSource in = start();
        return advance(in, field) < 0 ? EMPTY : nested(in);
    }

    public List<Proto> messages(int field) {
        List<Proto> messages = new ArrayList<>();
        for (ByteSource in = start(); advance(in, field) >= 0; ) {
            messages.add(nested(in));
        }
        return messages;
    }

    /** A repeated number, packed or not. */
    public long[] numbers(int field) {
        long[] numbers = new long[8];
        int count = 0;
        ByteSource in = start();
        for (int wire = advance(in, field); wire >= 0; wire = advance(in, field)) {
            ByteSource packed = wire == DELIMITED ? in.slice(in.readVarint()) : null;
            for (boolean more = packed == null || packed.remaining() > 0; more; ) {
                numbers = count < numbers.length ? numbers : Arrays.copyOf(numbers, 2 * count);
                numbers[count++] = (packed == null ? in : packed).readVarint();
                more = packed != null && packed.remaining() > 0;
            }
        }
        return Arrays.copyOf(numbers, count);
    }

    private ByteSource start() {
        return new ByteSource(data, from, to);
    }

    private Proto nested(ByteSource in) {
        int at = in.take(in.readVarint());
        return new Proto(data, at, in.position());
    }

    /** Moves to the next value of a field, and answers its wire type, or -1 at the end. */
    private static int advance(ByteSource in, int field) {
        while (in.remaining() > 0) {
            long tag = in.readVarint();
            int wire = (int) tag & 7;
            if (tag >>> 3 == field) {
                return wire;
            }
            switch (wire) {
                case VARINT -> in.readVarint();
                case FIXED64 -> in.take(8);
                case DELIMITED -> in.take(in.readVarint());
                case FIXED32 -> in.take(4);
                default -> throw new Corruption("its metadata is damaged");
            }
        }
        return -1;
    }
}
