package dev.skep.function.time;

import static dev.skep.type.Primitive.DATE;
import static dev.skep.type.Primitive.STRING;
import static dev.skep.type.Primitive.TIMESTAMP;
import static dev.skep.type.Primitive.VOID;

import dev.skep.error.SkepException;
import dev.skep.function.Binding;
import dev.skep.function.Invocation;
import dev.skep.function.Kernel;
import dev.skep.function.Scalar;
import dev.skep.type.Type;
import dev.skep.vector.FlatVector;
import dev.skep.vector.LongVector;
import java.util.List;

/** CAST ... FORMAT. The analyzer passes the value, the pattern, and a NULL of the type that is wanted. */
final class FormattedCast {
    private FormattedCast() {}

    @Scalar(
            name = "cast_format",
            usage = "CAST(a AS type FORMAT pattern)",
            doc =
                    "A date or timestamp as text, or text as one, by a SQL:2016 pattern; NULL for text that does not match.",
            example = "CAST('29 feb 2024' AS DATE FORMAT 'DD MON YYYY')",
            gives = "2024-02-29")
    static Binding cast(Invocation call) {
        call.requireCount(3, 3);
        if (!(call.constant(1) instanceof String source)) {
            throw call.mismatch(1, "a constant string");
        }
        Type from = call.type(0);
        Type to = call.type(2);
        SqlPattern pattern = SqlPattern.of(source);
        Binding binding;
        if (to.isText() && (from == DATE || from == TIMESTAMP || from == VOID)) {
            SqlPatternWriter writer = new SqlPatternWriter(pattern);
            binding = new Binding(
                    List.of(TIMESTAMP), STRING, (arguments, _) -> writer.writeAll((LongVector) arguments[0]));
        } else if ((to == DATE || to == TIMESTAMP) && (from.isText() || from == VOID)) {
            SqlPatternReader reader = new SqlPatternReader(
                    pattern, call.context().now().atZone(call.context().zone()).getYear());
            binding = Binding.boxed(List.of(STRING), TIMESTAMP, values -> reader.read((String) values.getFirst()));
        } else {
            throw SkepException.mismatch(
                    "FORMAT is for casts between text and a date or timestamp, not from " + from + " to " + to);
        }
        Kernel kernel = binding.kernel();
        return new Binding(
                List.of(binding.parameters().getFirst(), STRING, to),
                binding.result(),
                (arguments, size) -> kernel.apply(new FlatVector[] {arguments[0]}, size));
    }
}
