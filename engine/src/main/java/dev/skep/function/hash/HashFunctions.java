package dev.skep.function.hash;

import static dev.skep.type.Primitive.INT;

import dev.skep.function.Binding;
import dev.skep.function.Invocation;
import dev.skep.function.Scalar;
import dev.skep.function.cast.Zone;
import dev.skep.type.Type;
import dev.skep.vector.LongVector;
import java.util.List;

/** Hive's hashes of values of any type. */
final class HashFunctions {
    private HashFunctions() {}

    @Scalar(
            name = "hash",
            usage = "hash(value, ...)",
            doc = "Hive's old hash of the values. That of a timestamp depends on the session's time zone.",
            example = "hash(1, 'a')",
            gives = "128")
    static Binding old(Invocation call) {
        List<Type> types = call.types();
        BucketHash hash = new BucketHash(false, new Zone(call));
        return new Binding(types, INT, (values, size) -> LongVector.ofInts(hash.ofRows(types, values, size), size));
    }

    @Scalar(
            name = "bucket_hash_v1",
            usage = "bucket_hash_v1(value, ...)",
            doc = "The hash that buckets a table whose bucketing_version is 1: that of hash, in UTC.",
            example = "bucket_hash_v1(1, 'a')",
            gives = "128")
    static Binding oldInUtc(Invocation call) {
        return bind(call, 1);
    }

    @Scalar(
            name = {"murmur_hash", "bucket_hash_v2"},
            usage = "murmur_hash(value, ...)",
            doc = "The hash that buckets a table whose bucketing_version is 2.",
            example = "murmur_hash(1, 'a')",
            gives = "-907245731")
    static Binding murmur(Invocation call) {
        return bind(call, 2);
    }

    private static Binding bind(Invocation call, int version) {
        List<Type> types = call.types();
        return new Binding(
                types, INT, (values, size) -> LongVector.ofInts(BucketHash.of(version, types, values, size), size));
    }
}
