package dev.skep.function.time;

import java.time.DayOfWeek;
import java.time.Month;
import java.time.temporal.ChronoField;
import java.time.temporal.IsoFields;
import java.time.temporal.TemporalField;
import java.time.temporal.WeekFields;

/** The fields of the SQL:2016 patterns that CAST ... FORMAT takes. */
enum SqlField {
    YEAR(ChronoField.YEAR),
    /** A year whose two digits lie within fifty years of the turn of the century that is nearest to today. */
    ROUND_YEAR(ChronoField.YEAR),
    QUARTER(IsoFields.QUARTER_OF_YEAR),
    MONTH(ChronoField.MONTH_OF_YEAR),
    MONTH_NAME(ChronoField.MONTH_OF_YEAR),
    WEEK_OF_YEAR(ChronoField.ALIGNED_WEEK_OF_YEAR),
    WEEK_OF_MONTH(ChronoField.ALIGNED_WEEK_OF_MONTH),
    DAY_OF_YEAR(ChronoField.DAY_OF_YEAR),
    DAY_OF_MONTH(ChronoField.DAY_OF_MONTH),
    DAY_FROM_SUNDAY(WeekFields.SUNDAY_START.dayOfWeek()),
    DAY_NAME(ChronoField.DAY_OF_WEEK),
    ISO_YEAR(IsoFields.WEEK_BASED_YEAR),
    ISO_WEEK(IsoFields.WEEK_OF_WEEK_BASED_YEAR),
    ISO_DAY(ChronoField.DAY_OF_WEEK),
    HOUR(ChronoField.HOUR_OF_DAY),
    CLOCK_HOUR(ChronoField.CLOCK_HOUR_OF_AMPM),
    HALF_OF_DAY(ChronoField.AMPM_OF_DAY),
    MINUTE(ChronoField.MINUTE_OF_HOUR),
    SECOND(ChronoField.SECOND_OF_MINUTE),
    SECOND_OF_DAY(ChronoField.SECOND_OF_DAY),
    FRACTION(ChronoField.NANO_OF_SECOND),
    /** The hours and minutes of an offset are checked when read, and then dropped, as a timestamp has no zone. */
    OFFSET_HOUR(ChronoField.OFFSET_SECONDS),
    OFFSET_MINUTE(ChronoField.OFFSET_SECONDS);

    private final TemporalField temporal;

    SqlField(TemporalField temporal) {
        this.temporal = temporal;
    }

    TemporalField temporal() {
        return temporal;
    }

    /** The English name of a month, from 1 for January, or of a day, from 1 for Monday, in upper case. */
    String nameOf(int value) {
        return this == MONTH_NAME ? Month.of(value).name() : DayOfWeek.of(value).name();
    }
}
