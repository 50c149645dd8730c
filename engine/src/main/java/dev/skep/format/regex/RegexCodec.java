package dev.skep.format.regex;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.skep.config.Settings;
import dev.skep.error.CancellableText;
import dev.skep.error.ErrorCode;
import dev.skep.error.SkepException;
import dev.skep.format.FileSchema;
import dev.skep.format.ReadRequest;
import dev.skep.format.row.Misreads;
import dev.skep.format.row.RecordDecoder;
import dev.skep.format.row.RecordEncoder;
import dev.skep.format.row.RowCodec;
import dev.skep.format.row.TableProperties;
import dev.skep.type.Field;
import dev.skep.type.Primitive;
import dev.skep.type.Type;
import dev.skep.vector.Batch;
import dev.skep.vector.BytesBuilder;
import dev.skep.vector.BytesVector;
import dev.skep.vector.LongBuilder;
import dev.skep.vector.Vector;
import dev.skep.vector.VectorBuilder;
import dev.skep.vector.text.ValueParser;
import java.time.ZoneId;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import org.jspecify.annotations.Nullable;

/** RegexSerDe. A line that does not match is a row of NULLs. */
public final class RegexCodec implements RowCodec {
    private final List<Field> columns;
    private final Pattern pattern;

    public RegexCodec(FileSchema schema) {
        columns = schema.columns();
        TableProperties properties = new TableProperties(schema);
        String regex = properties.text("input.regex");
        if (regex == null) {
            throw new SkepException(ErrorCode.INVALID_SETTING, "RegexSerDe needs the property 'input.regex'");
        }
        try {
            pattern = Pattern.compile(
                    regex,
                    Pattern.DOTALL
                            | (properties.flag("input.regex.case.insensitive", false) ? Pattern.CASE_INSENSITIVE : 0));
        } catch (PatternSyntaxException e) {
            throw properties.refuse("input.regex", "a regular expression (" + e.getDescription() + ")");
        }
        for (Field column : columns) {
            if (column.type().isNested() || column.type() == Primitive.BINARY) {
                throw new SkepException(
                        ErrorCode.INVALID_STATEMENT,
                        "RegexSerDe cannot read column '" + column.name() + "', which is " + column.type());
            }
        }
    }

    public List<Field> columns() {
        return columns;
    }

    @Override
    public RecordDecoder decoder(ReadRequest request, Misreads misreads) {
        int groups = pattern.matcher("").groupCount();
        if (groups != columns.size()) {
            throw new SkepException(
                    ErrorCode.INVALID_SETTING,
                    "'input.regex' has " + groups + " groups, and its table has " + columns.size() + " columns");
        }
        return new Decoder(request, misreads);
    }

    @Override
    public RecordEncoder encoder(Settings settings, ZoneId zone) {
        throw new SkepException(
                ErrorCode.INVALID_STATEMENT, "RegexSerDe only reads, so rows cannot be written to its table");
    }

    private final class Decoder implements RecordDecoder {
        private final List<Integer> wanted;
        private final Misreads misreads;
        private final ValueParser[] parsers;
        private final Matcher matcher = pattern.matcher("");
        private BytesVector records = new BytesBuilder(0).build();

        Decoder(ReadRequest request, Misreads misreads) {
            this.wanted = request.columns();
            this.misreads = misreads;
            parsers = new ValueParser[wanted.size()];
            for (int i = 0; i < parsers.length; i++) {
                Type type = columns.get(wanted.get(i)).type();
                parsers[i] = type.isIntegral() || type == Primitive.TIMESTAMP
                        ? ValueParser.forField(type, request.zone())
                        : ValueParser.forCast(type, request.zone());
            }
        }

        @Override
        public void accept(BytesVector lines) {
            records = lines;
        }

        @Override
        public Batch rows(int first, int count) {
            VectorBuilder[] builders = VectorBuilder.of(
                    wanted.stream().map(i -> columns.get(i).type()).toList(), count);
            for (int record = first; record < first + count && builders.length > 0; record++) {
                boolean matches = matches(record);
                for (int i = 0; i < builders.length; i++) {
                    add(i, matches ? matcher.group(wanted.get(i) + 1) : null, record, builders[i]);
                }
            }
            return Batch.of(
                    count, Arrays.stream(builders).map(VectorBuilder::build).toArray(Vector[]::new));
        }

        private boolean matches(int record) {
            try {
                if (matcher.reset(new CancellableText(records.string(record))).matches()) {
                    return true;
                }
            } catch (StackOverflowError e) {
                throw misreads.failure(record, "'input.regex' repeats a group too often for this line");
            }
            misreads.row(
                    record,
                    "did not match 'input.regex' and became NULLs",
                    () -> "The pattern must match the whole line");
            return false;
        }

        private void add(int index, @Nullable String group, int record, VectorBuilder out) {
            byte[] text = group == null ? new byte[0] : group.getBytes(UTF_8);
            Field column = columns.get(wanted.get(index));
            if (group == null) {
                out.addNull();
            } else if (column.type() == Primitive.BOOLEAN) {
                ((LongBuilder) out).add(Boolean.parseBoolean(group) ? 1 : 0);
            } else if (!parsers[index].parse(text, 0, text.length, out)) {
                out.addNull();
                if (text.length > 0) {
                    misreads.field(column, column.type(), record, text, 0, text.length);
                }
            }
        }
    }
}
