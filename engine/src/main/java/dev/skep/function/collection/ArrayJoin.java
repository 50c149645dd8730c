package dev.skep.function.collection;

import static dev.skep.type.Primitive.STRING;

import dev.skep.function.Kernel;
import dev.skep.type.DecimalType;
import dev.skep.type.Type;
import dev.skep.vector.Boxing;
import dev.skep.vector.BytesBuilder;
import dev.skep.vector.BytesVector;
import dev.skep.vector.Elements;
import dev.skep.vector.FlatVector;
import dev.skep.vector.ListVector;
import dev.skep.vector.text.ValuePrinter;
import java.math.BigDecimal;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The kernel of {@code array_join}. Elements print as Java's lists and numbers do. */
record ArrayJoin(Type element, ZoneId zone) implements Kernel {
    @Override
    public FlatVector apply(FlatVector[] arguments, int size) {
        ListVector lists = Elements.of((ListVector) arguments[0], size).toLists(size, null);
        BytesVector texts = print(lists.elements());
        BytesVector separators = (BytesVector) arguments[1];
        BytesBuilder out = new BytesBuilder(size);
        for (int row = 0; row < size; row++) {
            if (lists.length(row) == 0 || separators.isNull(row)) {
                out.addNull();
                continue;
            }
            boolean first = true;
            for (int i = lists.start(row); i < lists.end(row); i++) {
                BytesVector source = texts.isNull(i) && arguments.length > 2 ? (BytesVector) arguments[2] : texts;
                int at = texts.isNull(i) && arguments.length > 2 ? row : i;
                if (!source.isNull(at)) {
                    if (!first) {
                        out.write(separators.data(), separators.start(row), separators.end(row));
                    }
                    out.write(source.data(), source.start(at), source.end(at));
                    first = false;
                }
            }
            out.finish();
        }
        return out.build();
    }

    private BytesVector print(FlatVector values) {
        if (element == STRING) {
            return (BytesVector) values;
        }
        if (!element.isNested() && !(element instanceof DecimalType)) {
            return new ValuePrinter(element, zone).printAll(values);
        }
        List<@Nullable String> texts = new ArrayList<>();
        for (int i = 0; i < values.size(); i++) {
            Object value = Boxing.get(element, values, i);
            texts.add(
                    value instanceof BigDecimal decimal
                            ? decimal.stripTrailingZeros().toPlainString()
                            : Objects.toString(value, null));
        }
        return (BytesVector) Boxing.vector(STRING, texts);
    }
}
