package dev.skep.format.orc.read;

import dev.skep.format.columnar.Corruption;
import dev.skep.format.columnar.HybridCalendar;
import dev.skep.format.orc.read.Decoder.Values;
import dev.skep.vector.FlatVector;
import dev.skep.vector.LongVector;

/** The columns whose values are all in one stream of numbers. */
final class NumberValues {
    private NumberValues() {}

    /** SMALLINT, INT and BIGINT. */
    record Integers(IntegerRuns runs) implements Values {
        @Override
        public FlatVector read(int count) {
            return new LongVector(count, null, runs.read(count));
        }

        @Override
        public void seek(Positions positions, int entry) {
            runs.seek(positions);
        }
    }

    record Dates(IntegerRuns runs, boolean hybridDays) implements Values {
        @Override
        public FlatVector read(int count) {
            long[] values = runs.read(count);
            long beyondInt = 0;
            for (int i = 0; i < count; i++) {
                beyondInt |= values[i] - Integer.MIN_VALUE;
            }
            Corruption.unless(beyondInt >>> Integer.SIZE == 0, "a date is out of range");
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
