package dev.skep.format.orc.read;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.skep.format.columnar.Bounds;
import dev.skep.format.columnar.HybridCalendar;
import dev.skep.format.orc.meta.Fields.ColumnStatistics;
import dev.skep.format.orc.meta.Fields.Figures;
import dev.skep.format.orc.meta.Fields.Footer;
import dev.skep.format.orc.meta.Proto;
import dev.skep.type.DecimalType;
import dev.skep.type.Layout;
import dev.skep.type.Primitive;
import dev.skep.type.Type;
import dev.skep.type.VarcharType;
import dev.skep.vector.Boxing;
import dev.skep.vector.LongBuilder;
import dev.skep.vector.text.DecimalText;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import org.jspecify.annotations.Nullable;

/** Reads the statistics of a top-level column, leaving out those that some version of a writer got wrong. */
record OrcStatistics(OrcTail tail, boolean hybridCalendar) {
    /** The Java writer of this version had wrong bounds for decimals of up to 18 digits (ORC-517). */
    private static final long BAD_SHORT_DECIMALS = 6;
    /** Before this version, strings were compared as UTF-16 (HIVE-8732). */
    private static final long GOOD_STRINGS = 1;

    Bounds bounds(Proto statistics, Type type, long rows) {
        long values = statistics.number(ColumnStatistics.VALUES);
        // Writers disagree on what they count for a nested column.
        if (!statistics.has(ColumnStatistics.VALUES) || values < 0 || values > rows || type.isNested()) {
            return Bounds.unknown(rows);
        }
        if (values < rows
                && statistics.has(ColumnStatistics.HAS_NULL)
                && statistics.number(ColumnStatistics.HAS_NULL) == 0) {
            return Bounds.unknown(rows);
        }
        if (values == 0) {
            return Bounds.allNull(rows);
        }
        Object min = bound(statistics, type, values, true);
        Object max = bound(statistics, type, values, false);
        boolean exact = type != Primitive.TIMESTAMP && type.layout() != Layout.DOUBLE;
        return new Bounds(rows, rows - values, min, max, exact);
    }

    private @Nullable Object bound(Proto statistics, Type type, long values, boolean lower) {
        int field = lower ? Figures.MIN : Figures.MAX;
        if (type.isIntegral()) {
            return statistics.message(ColumnStatistics.INTEGERS).signed(field);
        }
        if (type == Primitive.STRING || type instanceof VarcharType) {
            return tail.writerVersion() < GOOD_STRINGS
                    ? null
                    : Bounds.text(statistics.message(ColumnStatistics.STRINGS).bytes(field));
        }
        if (type instanceof DecimalType decimal) {
            return decimal(statistics.message(ColumnStatistics.DECIMALS).text(field), decimal);
        }
        if (type == Primitive.BOOLEAN) {
            long[] trues = statistics.message(ColumnStatistics.BUCKETS).numbers(Figures.TRUE_COUNT);
            return trues.length == 0 ? null : lower ? trues[0] == values : trues[0] > 0;
        }
        if (type.layout() == Layout.DOUBLE) {
            // NaN is left out of the bounds, and shows only in the sum.
            Proto doubles = statistics.message(ColumnStatistics.DOUBLES);
            Double sum = doubles.floating(Figures.SUM);
            Double bound = doubles.floating(field);
            boolean mayHideNaN = sum == null || sum.isNaN();
            return mayHideNaN || bound == null || bound.isNaN() ? null : bound;
        }
        if (type == Primitive.DATE) {
            Long day = statistics.message(ColumnStatistics.DATES).signed(field);
            return day == null || (hybridCalendar && day < HybridCalendar.FIRST_GREGORIAN_DAY)
                    ? null
                    : LocalDate.ofEpochDay(day);
        }
        return type == Primitive.TIMESTAMP ? timestamp(statistics.message(ColumnStatistics.TIMESTAMPS), lower) : null;
    }

    private @Nullable BigDecimal decimal(@Nullable String text, DecimalType type) {
        boolean suspect = tail.writerVersion() == BAD_SHORT_DECIMALS
                && tail.footer().number(Footer.WRITER) == 0
                && type.precision() <= DecimalType.MAX_LONG_PRECISION;
        LongBuilder parsed = new LongBuilder(1);
        byte[] bytes = text == null || suspect ? null : text.getBytes(UTF_8);
        return bytes != null && DecimalText.parse(bytes, 0, bytes.length, type, parsed)
                ? (BigDecimal) Boxing.get(type, parsed.build(), 0)
                : null;
    }

    /** The bounds are milliseconds, which writers round in different ways, and a time can read a second off. */
    private @Nullable LocalDateTime timestamp(Proto figures, boolean lower) {
        Long millis = figures.signed(lower ? Figures.MIN_UTC : Figures.MAX_UTC);
        if (millis == null || (hybridCalendar && millis / 86_400_000 <= HybridCalendar.FIRST_GREGORIAN_DAY)) {
            return null;
        }
        return LocalDateTime.ofEpochSecond(Math.floorDiv(millis, 1000) + (lower ? -1 : 2), 0, ZoneOffset.UTC);
    }
}
