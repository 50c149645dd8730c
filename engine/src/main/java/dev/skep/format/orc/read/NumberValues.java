package dev.skep.format.orc.read;

import dev.skep.format.columnar.HybridCalendar;
import dev.skep.format.orc.read.Decoder.Values;
import dev.skep.vector.FlatVector;
import dev.skep.vector.LongVector;

/** The columns whose values are all in one stream of numbers. */
final class NumberValues {
    private NumberValues() {}

    /** SMALLINT, INT, BIGINT and DATE. */
    record Integers(IntegerRuns runs, boolean hybridDays) implements Values {
        @Override
        public FlatVector read(int count) {
            long[] values = runs.read(count);
            if (hybridDays) {
                HybridCalendar.toProleptic(values, count);
            }
            return new LongVector(count, null, values);
        }

        @Override
        public void seek(Positions positions, int entry) {
            runs.seek(positions);
        }
    }

    record TinyIntegers(ByteRuns runs) implements Values {
        @Override
        public FlatVector read(int count) {
            long[] values = new long[count];
            for (int i = 0; i < count; i++) {
                values[i] = runs.nextByte();
            }
            return new LongVector(count, null, values);
        }

        @Override
        public void seek(Positions positions, int entry) {
            runs.seekBytes(positions);
        }
    }

    record Truths(ByteRuns runs) implements Values {
        @Override
        public FlatVector read(int count) {
            boolean[] clear = new boolean[count];
            runs.readClear(clear, count);
            long[] values = new long[count];
            for (int i = 0; i < count; i++) {
                values[i] = clear[i] ? 0 : 1;
            }
            return new LongVector(count, null, values);
        }

        @Override
        public void seek(Positions positions, int entry) {
            runs.seekBits(positions);
        }
    }

    record Floating(OrcStream in, boolean single) implements Values {
        @Override
        public FlatVector read(int count) {
            return in.readFloating(count, single);
        }

        @Override
        public void seek(Positions positions, int entry) {
            in.seek(positions);
        }
    }
}
