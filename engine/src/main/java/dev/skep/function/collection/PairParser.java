package dev.skep.function.collection;

import static dev.skep.type.Primitive.STRING;

import dev.skep.function.Invocation;
import dev.skep.function.Kernel;
import dev.skep.function.Memo;
import dev.skep.function.Slice;
import dev.skep.function.string.Regex;
import dev.skep.vector.BytesVector;
import dev.skep.vector.Elements;
import dev.skep.vector.FlatVector;
import dev.skep.vector.StructVector;
import java.util.Arrays;

/** The kernel of {@code str_to_map}. Keys and values are slices of the text, cut as Java's {@code split} cuts. */
final class PairParser implements Kernel {
    private final Separator betweenPairs;
    private final Separator withinPair;
    private int[] rows = new int[0];
    private int[] keyStarts = {};
    private int[] keyEnds = {};
    private int[] valueStarts = {};
    private int[] valueEnds = {};
    private boolean[] valueless = {};
    private int count;

    private static final class Separator extends Memo<Regex> {
        private final int argument;
        private final Regex standard;

        Separator(Invocation call, int argument, String standard) {
            super(call, argument);
            this.argument = argument;
            this.standard = new Regex(standard);
        }

        @Override
        protected Regex compile(String pattern) {
            return new Regex(pattern);
        }

        Regex of(FlatVector[] arguments, int row) {
            if (argument >= arguments.length || arguments[argument].isNull(row)) {
                return standard;
            }
            BytesVector patterns = (BytesVector) arguments[argument];
            return of(new Slice(patterns.data()).moveTo(patterns.start(row), patterns.end(row)));
        }
    }

    PairParser(Invocation call) {
        betweenPairs = new Separator(call, 1, ",");
        withinPair = new Separator(call, 2, ":");
    }

    @Override
    public FlatVector apply(FlatVector[] arguments, int size) {
        BytesVector texts = (BytesVector) arguments[0];
        byte[] data = texts.data();
        resize(count + size + 1);
        count = 0;
        for (int row = 0; row < size; row++) {
            if (!texts.isNull(row)) {
                split(
                        data,
                        texts.start(row),
                        texts.end(row),
                        row,
                        betweenPairs.of(arguments, row),
                        withinPair.of(arguments, row));
            }
        }
        FlatVector pairs = new StructVector(
                count,
                null,
                new BytesVector(count, null, data, keyStarts, keyEnds),
                new BytesVector(count, valueless, data, valueStarts, valueEnds));
        return new Elements(count, rows, pairs).withoutRepeatedKeys(STRING).toLists(size, null);
    }

    private void split(byte[] data, int from, int to, int row, Regex between, Regex within) {
        int first = count;
        int start = from;
        between.reset(data, from, to);
        while (between.find()) {
            if (between.end() > from) {
                addPair(data, start, between.start(), row, within);
                start = between.end();
            }
        }
        addPair(data, start, to, row, within);
        while (from < to && count > first && keyStarts[count - 1] == valueEnds[count - 1]) {
            count--;
        }
    }

    private void addPair(byte[] data, int from, int to, int row, Regex within) {
        if (count == rows.length) {
            resize(2 * count);
        }
        within.reset(data, from, to);
        boolean found = within.find() && (within.end() > from || within.find());
        rows[count] = row;
        keyStarts[count] = from;
        keyEnds[count] = found ? within.start() : to;
        valueStarts[count] = found ? within.end() : to;
        valueEnds[count] = to;
        valueless[count++] = !found;
    }

    /** Makes new arrays, since an earlier result may still hold the old ones. */
    private void resize(int capacity) {
        rows = Arrays.copyOf(rows, capacity);
        keyStarts = Arrays.copyOf(keyStarts, capacity);
        keyEnds = Arrays.copyOf(keyEnds, capacity);
        valueStarts = Arrays.copyOf(valueStarts, capacity);
        valueEnds = Arrays.copyOf(valueEnds, capacity);
        valueless = Arrays.copyOf(valueless, capacity);
    }
}
