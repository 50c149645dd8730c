package dev.skep.function.aggregate;

import static dev.skep.type.Primitive.BIGINT;

import dev.skep.function.Accumulator;
import dev.skep.type.DecimalType;
import dev.skep.type.Field;
import dev.skep.type.StructType;
import dev.skep.type.Type;
import dev.skep.vector.FlatVector;
import dev.skep.vector.LongBuilder;
import dev.skep.vector.LongVector;
import dev.skep.vector.Rows;
import dev.skep.vector.StructVector;
import java.math.BigInteger;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Counts and adds integers or unscaled decimals. A total is {@code carry * 2^64 + low} with a signed {@code low}, so
 * the carries exist only once a long has overflowed.
 */
abstract class ExactTotal implements Accumulator, Sliding {
    /** The carry of a total that has left 128 bits, which it keeps. */
    private static final long LOST = Long.MIN_VALUE;

    private static final int FEW_GROUPS = 128;
    private static final int COUNT_BITS = 12;

    /** Each group's low half and then its count, so that a row touches one cache line. */
    private long[] cells = new long[0];

    private long[] carries = new long[0];

    @Override
    public final Type stateType() {
        return new StructType(
                List.of(new Field("sum", new DecimalType(DecimalType.MAX_PRECISION, 0)), new Field("count", BIGINT)));
    }

    @Override
    public final void grow(int groups) {
        cells = Capacity.atLeast(cells, 2L * groups);
    }

    @Override
    public final void add(int[] groups, FlatVector[] arguments, int size) {
        LongVector input = (LongVector) arguments[0];
        long[] state = cells;
        long[] values = input.values();
        boolean[] nulls = input.nulls();
        if (input.isWide() && state.length <= 2 * FEW_GROUPS && addInParts(groups, input, size)) {
            return;
        }
        if (input.isWide()) {
            for (int i = 0; i < size; i++) {
                if (!input.isNull(i)) {
                    addWide(groups[i], input.high(i), values[i], 1);
                }
            }
            return;
        }
        if (state.length <= 2 * FEW_GROUPS && addToFewGroups(groups, values, nulls, size)) {
            return;
        }
        for (int i = 0; i < size; i++) {
            // A branch on each row's mark would often be mispredicted.
            long present = nulls == null ? 1 : 1 - (nulls[i] ? 1 : 0);
            int at = 2 * groups[i];
            state[at + 1] += present;
            long before = state[at];
            long value = values[i] & -present;
            long after = before + value;
            state[at] = after;
            if (((before ^ after) & (value ^ after)) < 0) {
                carry(groups[i], value < 0 ? -1 : 1);
            }
        }
    }

    /**
     * With few groups, each addition would wait for the one before it. So rows take turns between four sets of cells,
     * each of which has a count in its low bits. Adds nothing, and answers false, if a cell might overflow.
     */
    private boolean addToFewGroups(int[] groups, long[] values, boolean @Nullable [] nulls, int size) {
        if (size < 4 * cells.length || size >= 1 << COUNT_BITS) {
            return false;
        }
        long[] lanes = new long[4 * FEW_GROUPS];
        long magnitudes = 0;
        for (int i = 0; i < size; i++) {
            long present = nulls == null ? -1 : (nulls[i] ? 1L : 0L) - 1;
            long value = values[i] & present;
            lanes[(groups[i] << 2 | (i & 3)) & (4 * FEW_GROUPS - 1)] += (value << COUNT_BITS) - present;
            magnitudes |= value ^ (value >> 63);
        }
        if (magnitudes >>> (62 - 2 * COUNT_BITS) != 0) {
            return false;
        }
        for (int at = 0; at < 2 * cells.length; at += 4) {
            long total = lanes[at] + lanes[at + 1] + lanes[at + 2] + lanes[at + 3];
            if (total != 0) {
                addWide(at >> 2, total >> 63, total >> COUNT_BITS, total & ((1 << COUNT_BITS) - 1));
            }
        }
        return true;
    }

    /**
     * Adds wide values to few groups in three parts that have room above them, so that only the sums are carried. Adds
     * nothing, and answers false, if the highest part might overflow.
     */
    private boolean addInParts(int[] groups, LongVector input, int size) {
        long[] parts = new long[2 * cells.length];
        long magnitudes = 0;
        for (int i = 0; i < size; i++) {
            long present = (input.isNull(i) ? 1L : 0L) - 1;
            long high = input.high(i) & present;
            long low = input.get(i) & present;
            int at = 4 * groups[i];
            parts[at] += low & 0xffff_ffffL;
            parts[at + 1] += low >>> 32;
            parts[at + 2] += high;
            parts[at + 3] -= present;
            magnitudes |= high ^ (high >> 63);
        }
        if (magnitudes >= Long.MAX_VALUE / 2 / (size + 1L)) {
            return false;
        }
        for (int at = 0; at + 3 < parts.length; at += 4) {
            if (parts[at + 3] > 0) {
                long middle = parts[at + 1] + (parts[at] >>> 32);
                addWide(
                        at >> 2,
                        parts[at + 2] + (middle >>> 32),
                        middle << 32 | (parts[at] & 0xffff_ffffL),
                        parts[at + 3]);
            }
        }
        return true;
    }

    @Override
    public final void addAll(int group, FlatVector[] arguments, int size) {
        LongVector input = (LongVector) arguments[0];
        if (input.isWide()) {
            add(Rows.repeated(group, size), arguments, size);
            return;
        }
        // The sum of the upper halves cannot overflow, and tells how often the whole sum has wrapped.
        long[] values = input.values();
        boolean[] nulls = input.nulls();
        long wrapped = 0;
        long upper = 0;
        if (nulls == null) {
            for (int i = 0; i < size; i++) {
                wrapped += values[i];
                upper += values[i] >> 32;
            }
        } else {
            for (int i = 0; i < size; i++) {
                long value = values[i] & ((nulls[i] ? 1L : 0L) - 1);
                wrapped += value;
                upper += value >> 32;
            }
        }
        long lower = wrapped - (upper << 32);
        addWide(group, (upper + (lower >>> 32)) >> 32, wrapped, Count.present(nulls, size));
    }

    @Override
    public final @Nullable FlatVector slide(FlatVector[] arguments, int size, Frames frames) {
        LongVector input = (LongVector) arguments[0];
        long[] before = new long[size + 1];
        long magnitudes = 0;
        for (int row = 0; row < size; row++) {
            long value = input.isNull(row) ? 0 : input.get(row);
            before[row + 1] = before[row] + value;
            magnitudes |= value ^ (value >> 63);
        }
        if (input.isWide() || magnitudes >= Long.MAX_VALUE / size) {
            return null;
        }
        long[] counts = Count.inFrames(input.nulls(), size, frames);
        grow(frames.count());
        for (int i = 0; i < frames.count(); i++) {
            cells[2 * i] = before[frames.ends()[i]] - before[frames.starts()[i]];
            cells[2 * i + 1] = counts[i];
        }
        return result(0, frames.count());
    }

    private void addWide(int group, long high, long low, long count) {
        long before = cells[2 * group];
        long after = before + low;
        cells[2 * group] = after;
        cells[2 * group + 1] += count;
        long overflow = ((before ^ after) & (low ^ after)) >> 63;
        long carry = high + (low >>> 63) + (overflow & (low >> 63 | 1));
        if (carry != 0) {
            carry(group, carry);
        }
    }

    private void carry(int group, long amount) {
        if (group >= carries.length) {
            carries = Capacity.atLeast(carries, group + 1L);
        }
        long before = carries[group];
        long after = before + amount;
        boolean lost = before == LOST || amount == LOST || ((before ^ after) & (amount ^ after)) < 0;
        carries[group] = lost ? LOST : after;
    }

    /** The totals, if each is of some rows and certainly nearer to zero than the limit. */
    final long @Nullable [] narrowTotals(int from, int to, long limit) {
        long[] totals = new long[to - from];
        long magnitudes = 0;
        long empty = 0;
        for (int i = 0; i < totals.length; i++) {
            long total = cells[2 * (from + i)];
            totals[i] = total;
            magnitudes |= total ^ (total >> 63);
            empty |= cells[2 * (from + i) + 1] - 1;
        }
        return carries.length == 0 && empty >= 0 && magnitudes < limit - 1 ? totals : null;
    }

    final long count(int group) {
        return cells[2 * group + 1];
    }

    final long low(int group) {
        return cells[2 * group];
    }

    final long high(int group) {
        return carry(group) + (low(group) >> 63);
    }

    final boolean fitsLong(int group) {
        return carry(group) == 0;
    }

    final boolean isLost(int group) {
        return carry(group) == LOST;
    }

    final BigInteger total(int group) {
        return BigInteger.valueOf(carry(group)).shiftLeft(64).add(BigInteger.valueOf(low(group)));
    }

    private long carry(int group) {
        return group < carries.length ? carries[group] : 0;
    }

    @Override
    public final FlatVector state(int from, int to) {
        LongBuilder sums = new LongBuilder(to - from);
        long[] counts = new long[to - from];
        for (int group = from; group < to; group++) {
            counts[group - from] = count(group);
            if (isLost(group)) {
                sums.addNull();
            } else {
                sums.addWide(high(group), low(group));
            }
        }
        return new StructVector(to - from, null, sums.build(), new LongVector(to - from, null, counts));
    }

    @Override
    public final void merge(int[] groups, FlatVector states, int size) {
        LongVector sums = (LongVector) ((StructVector) states).field(0);
        long[] counts = ((LongVector) ((StructVector) states).field(1)).values();
        for (int i = 0; i < size; i++) {
            addWide(groups[i], sums.high(i), sums.get(i), counts[i]);
            if (sums.isNull(i)) {
                carry(groups[i], LOST);
            }
        }
    }

    @Override
    public final long bytes() {
        return 8L * (cells.length + carries.length);
    }
}
