package dev.skep.format.columnar;

import java.time.LocalDate;

/**
 * The calendar of {@code java.util.Date}, in which older writers counted days: Julian until 4 October 1582, and
 * Gregorian from the next day, the 15th. Converting keeps the year, the month and the day of the month.
 */
public final class HybridCalendar {
    /** 1582-10-15, from which the two calendars agree. */
    public static final long FIRST_GREGORIAN_DAY = -141_427;

    /** The day number of 1 March of the Julian year 0. Counting from March puts the leap day last. */
    private static final long JULIAN_ORIGIN = -719_470;

    private static final int DAYS_IN_FOUR_YEARS = 1461;
    private static final long SECONDS_PER_DAY = 86_400;

    private HybridCalendar() {}

    /** A Julian leap day that the Gregorian calendar lacks becomes 1 March. */
    public static long toProleptic(long day) {
        if (day >= FIRST_GREGORIAN_DAY) {
            return day;
        }
        long year = Math.floorDiv(4 * (day - JULIAN_ORIGIN) + 3, DAYS_IN_FOUR_YEARS);
        long lag = Math.floorDiv(year, 100) - Math.floorDiv(year, 400) - 2;
        return day - lag;
    }

    /** The ten days that the hybrid calendar lacks become the ten after them. */
    public static long fromProleptic(long day) {
        if (day >= FIRST_GREGORIAN_DAY) {
            return day;
        }
        LocalDate date = LocalDate.ofEpochDay(day);
        long year = date.getYear() - (date.getMonthValue() < 3 ? 1L : 0L);
        return day + Math.floorDiv(year, 100) - Math.floorDiv(year, 400) - 2;
    }

    public static long secondsToProleptic(long seconds) {
        long day = Math.floorDiv(seconds, SECONDS_PER_DAY);
        return seconds + (toProleptic(day) - day) * SECONDS_PER_DAY;
    }

    /** Converts in place. */
    public static void toProleptic(long[] days, int count) {
        long early = 0;
        for (int i = 0; i < count; i++) {
            early |= days[i] - FIRST_GREGORIAN_DAY;
        }
        for (int i = 0; early < 0 && i < count; i++) {
            days[i] = toProleptic(days[i]);
        }
    }
}
