package dev.skep.function.aggregate;

import dev.skep.function.Accumulator;
import dev.skep.type.Type;
import dev.skep.vector.Bytes;
import dev.skep.vector.BytesVector;
import dev.skep.vector.FlatVector;
import dev.skep.vector.LongVector;
import dev.skep.vector.RowOrder;

/** An accumulator whose state is its result, so that merging is adding. */
abstract class Extreme implements Accumulator, Sliding {
    final Type type;

    /** 1 for the least, -1 for the greatest. */
    final int sign;

    Extreme(Type type, boolean greatest) {
        this.type = type;
        this.sign = greatest ? -1 : 1;
    }

    /** Keeps a queue of the rows that no later row beats, whose head is the answer. */
    @Override
    public final FlatVector slide(FlatVector[] arguments, int size, Frames frames) {
        FlatVector input = arguments[0];
        int[] queue = new int[size];
        int[] winners = new int[frames.count()];
        for (int i = 0, head = 0, tail = 0, next = 0; i < winners.length; i++) {
            for (; next < frames.ends()[i]; next++) {
                if (!input.isNull(next)) {
                    while (tail > head && beats(input, next, input, queue[tail - 1])) {
                        tail--;
                    }
                    queue[tail++] = next;
                }
            }
            while (head < tail && queue[head] < frames.starts()[i]) {
                head++;
            }
            winners[i] = head < tail ? queue[head] : -1;
        }
        return input.gatherOrNull(winners, winners.length);
    }

    /** Compares two values that are not NULL. A NULL inside one loses, for the least and for the greatest. */
    final boolean beats(FlatVector a, int i, FlatVector b, int j) {
        if (a instanceof BytesVector x && b instanceof BytesVector y) {
            return sign * Bytes.compare(x.data(), x.start(i), x.end(i), y.data(), y.start(j), y.end(j)) < 0;
        }
        if (a instanceof LongVector x && b instanceof LongVector y && !x.isWide() && !y.isWide()) {
            return sign * Long.compare(x.get(i), y.get(j)) < 0;
        }
        return sign * RowOrder.compare(a, i, b, j, sign > 0) < 0;
    }

    @Override
    public final Type stateType() {
        return type;
    }

    @Override
    public final FlatVector state(int from, int to) {
        return result(from, to);
    }

    @Override
    public final void merge(int[] groups, FlatVector states, int size) {
        add(groups, new FlatVector[] {states}, size);
    }
}
