package dev.skep.function.time;

import static dev.skep.type.Primitive.DATE;
import static dev.skep.type.Primitive.INTERVAL_DAY_TIME;
import static dev.skep.type.Primitive.INTERVAL_YEAR_MONTH;

import dev.skep.function.Moment;
import dev.skep.function.Scalar;
import dev.skep.function.Sql;
import dev.skep.vector.text.DateText;

/** The fields of dates, timestamps and intervals. A string is read as CAST reads it. */
final class DateFields {
    private static final int SECONDS_PER_HOUR = 3600;

    private DateFields() {}

    @Scalar(
            name = "year",
            usage = "year(date)",
            doc = "The year of a date, or the years of an interval.",
            example = "year('2024-02-29')",
            gives = "2024")
    static int year(@Sql(DATE) long date) {
        int year = Days.year(date);
        // Hive counts the years before 1 backwards, as years of the era before.
        return year > 0 ? year : 1 - year;
    }

    @Scalar(name = "year")
    static int years(@Sql(INTERVAL_YEAR_MONTH) int months) {
        return months / 12;
    }

    @Scalar(
            name = "quarter",
            doc = "The quarter of the year, from 1 to 4.",
            example = "quarter('2024-07-01')",
            gives = "3")
    static int quarter(@Sql(DATE) long date) {
        return (Days.month(date) + 2) / 3;
    }

    @Scalar(
            name = "month",
            usage = "month(date)",
            doc = "The month of a date, from 1 to 12, or the months beyond an interval's years.",
            example = "month('2024-02-29')",
            gives = "2")
    static int month(@Sql(DATE) long date) {
        return Days.month(date);
    }

    @Scalar(name = "month")
    static int months(@Sql(INTERVAL_YEAR_MONTH) int months) {
        return months % 12;
    }

    @Scalar(
            name = "weekofyear",
            doc = "The ISO week: weeks start on Monday, and the first holds January 4.",
            example = "weekofyear('2021-01-03')",
            gives = "53")
    static int weekOfYear(@Sql(DATE) long date) {
        long thursday = date - Days.weekday(date) + 3;
        return (int) (thursday - DateText.days(Days.year(thursday), 1, 1)) / 7 + 1;
    }

    @Scalar(
            name = {"day", "dayofmonth"},
            usage = "day(date)",
            doc = "The day of the month, or the days of an interval.",
            example = "day('2024-02-29')",
            gives = "29")
    static int day(@Sql(DATE) long date) {
        return Days.dayOfMonth(date);
    }

    @Scalar(name = "day")
    static int days(@Sql(INTERVAL_DAY_TIME) Moment interval) {
        return (int) (wholeSeconds(interval) / Moment.SECONDS_PER_DAY);
    }

    @Scalar(
            name = "dayofweek",
            doc = "The day of the week, from 1 for Sunday to 7.",
            example = "dayofweek('2024-02-29')",
            gives = "5")
    static int dayOfWeek(@Sql(DATE) long date) {
        return Days.weekday(date + 1) + 1;
    }

    @Scalar(
            name = "hour",
            usage = "hour(time)",
            doc = "The hour of a timestamp or of an interval.",
            example = "hour('2024-02-29 13:14:15')",
            gives = "13")
    static int hour(Moment time) {
        return time.secondOfDay() / SECONDS_PER_HOUR;
    }

    @Scalar(name = "hour")
    static int hours(@Sql(INTERVAL_DAY_TIME) Moment interval) {
        return (int) (wholeSeconds(interval) / SECONDS_PER_HOUR % 24);
    }

    @Scalar(
            name = "minute",
            usage = "minute(time)",
            doc = "The minute of a timestamp or of an interval.",
            example = "minute('2024-02-29 13:14:15')",
            gives = "14")
    static int minute(Moment time) {
        return time.secondOfDay() / 60 % 60;
    }

    @Scalar(name = "minute")
    static int minutes(@Sql(INTERVAL_DAY_TIME) Moment interval) {
        return (int) (wholeSeconds(interval) / 60 % 60);
    }

    @Scalar(
            name = "second",
            usage = "second(time)",
            doc = "The whole second of a timestamp or of an interval.",
            example = "second('2024-02-29 13:14:15.9')",
            gives = "15")
    static int second(Moment time) {
        return time.secondOfDay() % 60;
    }

    @Scalar(name = "second")
    static int seconds(@Sql(INTERVAL_DAY_TIME) Moment interval) {
        return (int) (wholeSeconds(interval) % 60);
    }

    @Scalar(
            name = "to_date",
            returns = "date",
            doc = "The date of a timestamp or of a string.",
            example = "to_date('2024-02-29 13:14:15')",
            gives = "2024-02-29")
    static long toDate(@Sql(DATE) long time) {
        return time;
    }

    /** Rounded toward zero. */
    private static long wholeSeconds(Moment interval) {
        return interval.seconds() + (interval.seconds() < 0 && interval.nanos() > 0 ? 1 : 0);
    }
}
