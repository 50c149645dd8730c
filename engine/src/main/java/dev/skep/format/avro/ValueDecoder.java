package dev.skep.format.avro;

import dev.skep.format.columnar.ByteSource;
import dev.skep.format.columnar.Corruption;
import dev.skep.vector.VectorBuilder;

/** Reads one Avro value into a builder. */
interface ValueDecoder {
    void decode(ByteSource in, VectorBuilder out);

    /** The number of items in the next block of an array or a map; zero ends it. */
    static long blockCount(ByteSource in) {
        long count = in.readSignedVarint();
        if (count < 0) {
            in.readSignedVarint();
        }
        return Corruption.checkCount(Math.abs(count), "a list");
    }

    /** The branch of a union or the symbol of an enum that comes next. */
    static int choice(ByteSource in, int choices) {
        long index = in.readSignedVarint();
        Corruption.unless(index >= 0 && index < choices, "a union or an enum has a value that its schema lacks");
        return (int) index;
    }

    /** Moves past a string, bytes or a fixed value, and returns where it begins. */
    static int takeBytes(Schema schema, ByteSource in) {
        return in.take(schema.kind() == Schema.Kind.FIXED ? schema.size() : in.readSignedVarint());
    }

    static void skip(Schema schema, ByteSource in) {
        switch (schema.kind()) {
            case NULL -> {}
            case BOOLEAN, INT, LONG, ENUM -> in.readVarint();
            case FLOAT -> in.take(4);
            case DOUBLE -> in.take(8);
            case BYTES, STRING, FIXED -> takeBytes(schema, in);
            case UNION -> skip(schema.parts().get(choice(in, schema.parts().size())), in);
            case RECORD -> schema.parts().forEach(part -> skip(part, in));
            case ARRAY, MAP -> {
                for (long left = blockCount(in); left > 0; left = left > 1 ? left - 1 : blockCount(in)) {
                    in.take(schema.kind() == Schema.Kind.MAP ? in.readSignedVarint() : 0);
                    skip(schema.parts().getFirst(), in);
                }
            }
        }
    }
}
