package dev.skep.function.aggregate;

import dev.skep.function.Accumulator;
import dev.skep.type.Type;
import java.util.List;
import java.util.function.Supplier;

/** The types that a call of an aggregate function has, and where its accumulators come from. */
record Aggregation(List<Type> parameters, Type result, Supplier<Accumulator> accumulators) {}
