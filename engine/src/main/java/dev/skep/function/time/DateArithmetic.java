package dev.skep.function.time;

import static dev.skep.type.Primitive.DATE;

import dev.skep.function.Binding;
import dev.skep.function.Invocation;
import dev.skep.function.Memo;
import dev.skep.function.Moment;
import dev.skep.function.Scalar;
import dev.skep.function.Slice;
import dev.skep.function.Sql;
import dev.skep.vector.BytesBuilder;
import dev.skep.vector.text.DateText;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.ZoneOffset;

/** Moving dates, and measuring between them. As in Hive, several of these give their date as a string. */
final class DateArithmetic {
    private static final double SECONDS_PER_MONTH = 31.0 * Moment.SECONDS_PER_DAY;
    private static final long LAST_DAY_OF_9999 = DateText.days(9999, 12, 31);

    private DateArithmetic() {}

    /** The day of the week that the second argument names, from 0 for Monday; -1 if it names none. */
    static final class Weekday extends Memo<Integer> {
        Weekday(Invocation call) {
            super(call, 1);
        }

        @Override
        protected Integer compile(String text) {
            for (DayOfWeek day : DayOfWeek.values()) {
                boolean fits = text.length() == 2
                        || text.length() == 3
                        || text.length() == day.name().length();
                if (fits && day.name().regionMatches(true, 0, text, 0, text.length())) {
                    return day.getValue() - 1;
                }
            }
            return -1;
        }
    }

    /** The pattern of add_months, which in Hive is always the old kind. */
    static final class LegacyPattern extends Memo<DatePattern> {
        LegacyPattern(Invocation call) {
            super(call, 2);
        }

        @Override
        protected DatePattern compile(String pattern) {
            return new SimplePattern(pattern, ZoneOffset.UTC);
        }
    }

    @Scalar(
            name = "date_add",
            returns = "date",
            doc = "The date so many days later.",
            example = "date_add('2024-02-28', 2)",
            gives = "2024-03-01")
    static int dateAdd(@Sql(DATE) int date, int days) {
        return date + days;
    }

    @Scalar(
            name = "date_sub",
            returns = "date",
            doc = "The date so many days earlier.",
            example = "date_sub('2024-03-01', 1)",
            gives = "2024-02-29")
    static int dateSub(@Sql(DATE) int date, int days) {
        return date - days;
    }

    @Scalar(
            name = "datediff",
            doc = "The number of days from start to end.",
            example = "datediff('2024-03-01', '2024-02-01')",
            gives = "29")
    static int dateDiff(@Sql(DATE) int end, @Sql(DATE) int start) {
        return end - start;
    }

    @Scalar(
            name = "add_months",
            usage = "add_months(date, months[, pattern])",
            doc = "The date so many months later. The last day of a month stays the last.",
            example = "add_months('2024-02-29', 1)",
            gives = "2024-03-31")
    static Binding addMonths(Invocation call) {
        if (call.count() == 3) {
            call.requireText(2);
            var _ = call.requireConstant(2);
        }
        return call.overload();
    }

    @Scalar(name = "add_months")
    static void addMonths(@Sql(DATE) long date, int months, BytesBuilder out) {
        long later = monthsLater(date, months);
        if (later > LAST_DAY_OF_9999) {
            // Unlike Hive's other functions, this one prints no plus before a longer year.
            out.add(LocalDate.ofEpochDay(later).toString().substring(1));
        } else {
            addDate(later, out);
        }
    }

    @Scalar(name = "add_months")
    static void addMonths(Moment time, int months, Slice pattern, LegacyPattern compiled, BytesBuilder out) {
        long seconds = monthsLater(time.epochDay(), months) * Moment.SECONDS_PER_DAY + time.secondOfDay();
        compiled.of(pattern).addFormatted(seconds, time.nanos(), out);
    }

    @Scalar(
            name = "last_day",
            doc = "The last day of the date's month.",
            example = "last_day('2024-02-03')",
            gives = "2024-02-29")
    static void lastDay(@Sql(DATE) long date, BytesBuilder out) {
        addDate(Days.lastOfMonth(date), out);
    }

    @Scalar(
            name = "next_day",
            doc = "The first later date that falls on the weekday, which is named in full or by two or three letters.",
            example = "next_day('2024-02-29', 'MO')",
            gives = "2024-03-04")
    static Binding nextDay(Invocation call) {
        call.requireText(1);
        return call.overload();
    }

    @Scalar(name = "next_day")
    static void nextDay(@Sql(DATE) long date, Slice weekday, Weekday compiled, BytesBuilder out) {
        int wanted = compiled.of(weekday);
        if (wanted < 0) {
            out.addNull();
        } else {
            addDate(date + 1 + Math.floorMod(wanted - Days.weekday(date + 1), 7), out);
        }
    }

    @Scalar(
            name = "months_between",
            usage = "months_between(end, start[, round])",
            doc =
                    "The months from start to end: whole if both are the same or the last day of their months, else with a fraction of 31 days, rounded to 8 places.",
            example = "months_between('2024-03-31', '2024-02-29')",
            gives = "1.0")
    static double monthsBetween(Moment end, Moment start) {
        double months = monthsBetween(end, start, false);
        return Math.copySign(Math.floor(Math.abs(months) * 1e8 + 0.5), months) / 1e8;
    }

    @Scalar(name = "months_between")
    static double monthsBetween(Moment end, Moment start, boolean round) {
        if (round) {
            return monthsBetween(end, start);
        }
        long endDate = end.epochDay();
        long startDate = start.epochDay();
        double months = (double) (Days.monthNumber(endDate) - Days.monthNumber(startDate));
        int days = Days.dayOfMonth(endDate) - Days.dayOfMonth(startDate);
        if (days == 0 || (Days.isLastOfMonth(endDate) && Days.isLastOfMonth(startDate))) {
            return months;
        }
        return months + (days * Moment.SECONDS_PER_DAY + end.secondOfDay() - start.secondOfDay()) / SECONDS_PER_MONTH;
    }

    static void addDate(long date, BytesBuilder out) {
        DateText.print(date, out);
        out.finish();
    }

    private static long monthsLater(long date, int months) {
        long moved = Days.plusMonths(date, months);
        return Days.isLastOfMonth(date) ? Days.lastOfMonth(moved) : moved;
    }
}
