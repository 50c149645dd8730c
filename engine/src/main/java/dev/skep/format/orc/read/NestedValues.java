package dev.skep.format.orc.read;

import dev.skep.format.columnar.Corruption;
import dev.skep.format.columnar.Sparse;
import dev.skep.format.orc.read.Decoder.Values;
import dev.skep.vector.FlatVector;
import dev.skep.vector.ListVector;
import dev.skep.vector.LongVector;
import dev.skep.vector.StructVector;
import java.util.List;

/** The columns whose values are made of other columns. */
final class NestedValues {
    private NestedValues() {}

    record Structs(List<Decoder> members) implements Values {
        @Override
        public FlatVector read(int count) {
            return readAll(members, count);
        }

        @Override
        public void seek(Positions positions, int entry) {
            members.forEach(member -> member.seek(entry));
        }
    }

    /** Arrays have one member, and maps two. */
    record Lists(IntegerRuns lengths, List<Decoder> members) implements Values {
        @Override
        public FlatVector read(int count) {
            long[] sizes = lengths.read(count);
            int total = Corruption.checkCount(StringValues.total(sizes, count), "a batch of lists");
            int[] starts = new int[count];
            int[] ends = new int[count];
            for (int i = 0, at = 0; i < count; i++) {
                starts[i] = at;
                at += (int) sizes[i];
                ends[i] = at;
            }
            StructVector elements = readAll(members, total);
            return new ListVector(count, null, members.size() == 1 ? elements.field(0) : elements, starts, ends);
        }

        @Override
        public void seek(Positions positions, int entry) {
            lengths.seek(positions);
            members.forEach(member -> member.seek(entry));
        }
    }

    record Unions(ByteRuns tagRuns, List<Decoder> members) implements Values {
        @Override
        public FlatVector read(int count) {
            long[] tags = new long[count];
            int[] counts = new int[members.size()];
            for (int i = 0; i < count; i++) {
                tags[i] = tagRuns.nextByte() & 0xff;
                counts[(int) tags[i]]++;
            }
            FlatVector[] fields = new FlatVector[1 + members.size()];
            fields[0] = new LongVector(count, null, tags);
            for (int tag = 0; tag < members.size(); tag++) {
                boolean[] others = new boolean[count];
                for (int i = 0; i < count; i++) {
                    others[i] = tags[i] != tag;
                }
                fields[1 + tag] =
                        Sparse.spread(members.get(tag).read(counts[tag]).flat(), others, count);
            }
            return new StructVector(count, null, fields);
        }

        @Override
        public void seek(Positions positions, int entry) {
            tagRuns.seekBytes(positions);
            members.forEach(member -> member.seek(entry));
        }
    }

    private static StructVector readAll(List<Decoder> members, int count) {
        FlatVector[] fields = new FlatVector[members.size()];
        for (int i = 0; i < fields.length; i++) {
            fields[i] = members.get(i).read(count).flat();
        }
        return new StructVector(count, null, fields);
    }
}
