package dev.skep.analyze.query;

import dev.skep.analyze.scope.Analysis;
import dev.skep.error.SkepException;
import dev.skep.expr.Column;
import dev.skep.format.Container;
import dev.skep.format.SerDe;
import dev.skep.format.StorageFormat;
import dev.skep.plan.Plan;
import dev.skep.plan.Transform;
import dev.skep.storage.Confinement;
import dev.skep.syntax.tree.ColumnDefinition;
import dev.skep.syntax.tree.QueryBody;
import dev.skep.syntax.tree.RowFormat;
import dev.skep.type.Primitive;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Plans TRANSFORM, MAP and REDUCE. */
record Transforms(Analysis analysis) {
    /** The script is fed all the columns of the input. */
    Plan plan(Plan input, QueryBody.Transform script) {
        Confinement.checkLocal("TRANSFORM");
        checkRecordClass(script.recordReader(), "org.apache.hadoop.hive.ql.exec.TextRecordReader");
        checkRecordClass(script.recordWriter(), "org.apache.hadoop.hive.ql.exec.TextRecordWriter");
        Map<String, Column> output = new LinkedHashMap<>();
        for (ColumnDefinition column : script.columns()) {
            if (output.put(column.name().name(), analysis.column(column.name().name(), column.type())) != null) {
                throw SkepException.invalid(column.name().position(), "two of the script's columns have this name");
            }
        }
        Map<String, String> reading = Map.of();
        if (output.isEmpty()) {
            Stream.of("key", "value").forEach(name -> output.put(name, analysis.column(name, Primitive.STRING)));
            reading = Map.of("serialization.last.column.takes.rest", "true");
        }
        return new Transform(
                input,
                input.output(),
                script.command(),
                analysis.environment().addedFiles(),
                format(script.inputFormat(), Transform.DELIMITED_JSON, Map.of()),
                format(script.outputFormat(), SerDe.LAZY_SIMPLE.className(), reading),
                List.copyOf(output.values()));
    }

    private static StorageFormat format(
            @Nullable RowFormat written, String defaultSerde, Map<String, String> defaults) {
        Map<String, String> properties = new HashMap<>();
        String serde = SerDe.LAZY_SIMPLE.className();
        switch (written) {
            case null -> {
                serde = defaultSerde;
                properties.putAll(defaults);
                properties.put("field.delim", "\t");
            }
            case RowFormat.Delimited delimited -> properties.putAll(RowFormats.properties(delimited));
            case RowFormat.Serde custom -> {
                serde = custom.className();
                properties.putAll(defaults);
                properties.putAll(custom.properties());
            }
        }
        return new StorageFormat(serde, Container.TEXT.inputFormat(), Container.TEXT.outputFormat(), properties);
    }

    private static void checkRecordClass(@Nullable String written, String supported) {
        if (written != null && !written.equals(supported)) {
            throw SkepException.notSupported("the record class " + written);
        }
    }
}
