package dev.skep.format.orc.write;

import dev.skep.format.orc.meta.StreamKind;
import dev.skep.vector.Elements;
import dev.skep.vector.FlatVector;
import dev.skep.vector.ListVector;
import dev.skep.vector.LongVector;
import dev.skep.vector.StructVector;
import java.util.List;

/** The columns whose values are made of other columns. Members get nothing for a row in which the whole is NULL. */
final class NestedEncoders {
    private NestedEncoders() {}

    record Structs(List<ColumnEncoder> members) implements ValueEncoder {
        @Override
        public FlatVector write(FlatVector dense) {
            writeAll(members, (StructVector) dense);
            return dense;
        }

        @Override
        public void mark() {}

        @Override
        public long bufferedBytes() {
            return 0;
        }

        @Override
        public void finish(StripeAssembler stripe) {}
    }

    /** Arrays have one member, and maps two. */
    record Lists(IntegerEncoder lengths, List<ColumnEncoder> members) implements ValueEncoder {
        @Override
        public FlatVector write(FlatVector dense) {
            ListVector lists = (ListVector) dense;
            for (int row = 0; row < lists.size(); row++) {
                lengths.add(lists.length(row));
            }
            FlatVector elements = Elements.of(lists, lists.size()).values();
            if (members.size() == 1) {
                members.getFirst().write(elements);
            } else {
                writeAll(members, (StructVector) elements);
            }
            return dense;
        }

        @Override
        public void mark() {
            lengths.mark();
        }

        @Override
        public long bufferedBytes() {
            return lengths.bufferedBytes();
        }

        @Override
        public void finish(StripeAssembler stripe) {
            stripe.add(StreamKind.LENGTH, lengths);
        }
    }

    record Unions(ByteEncoder tags, List<ColumnEncoder> members) implements ValueEncoder {
        @Override
        public FlatVector write(FlatVector dense) {
            StructVector unions = (StructVector) dense;
            long[] chosen = ((LongVector) unions.field(0)).values();
            for (int row = 0; row < unions.size(); row++) {
                tags.addByte(chosen[row]);
            }
            int[] rows = new int[unions.size()];
            for (int tag = 0; tag < members.size(); tag++) {
                int count = 0;
                for (int row = 0; row < unions.size(); row++) {
                    if (chosen[row] == tag) {
                        rows[count++] = row;
                    }
                }
                members.get(tag).write(unions.field(1 + tag).gather(rows, count));
            }
            return dense;
        }

        @Override
        public void mark() {
            tags.mark();
        }

        @Override
        public long bufferedBytes() {
            return tags.bufferedBytes();
        }

        @Override
        public void finish(StripeAssembler stripe) {
            stripe.add(StreamKind.DATA, tags.finish());
        }
    }

    private static void writeAll(List<ColumnEncoder> members, StructVector structs) {
        for (int i = 0; i < members.size(); i++) {
            FlatVector field = structs.field(i);
            members.get(i).write(field.size() == structs.size() ? field : field.slice(0, structs.size()));
        }
    }
}
