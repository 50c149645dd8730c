package dev.skep.function.time;

import dev.skep.vector.text.DateText;

/** The proleptic Gregorian calendar on days since 1970-01-01, without objects. */
public final class Days {
    private static final int MONTHS = 12;

    /** From 1901 to 2099, the calendar repeats every four years. */
    private static final long FIRST_OF_1901 = -25_202;

    private static final long FIRST_OF_2100 = 47_482;
    private static final int DAYS_IN_4_YEARS = 1461;
    private static final int[] FIRST_4_YEARS = new int[DAYS_IN_4_YEARS];

    static {
        for (int i = 0; i < DAYS_IN_4_YEARS; i++) {
            FIRST_4_YEARS[i] = (int) DateText.civil(FIRST_OF_1901 + i);
        }
    }

    private Days() {}

    /** As {@link DateText#civil}, but by a look-up for the usual years. */
    static long civil(long day) {
        if (day < FIRST_OF_1901 || day >= FIRST_OF_2100) {
            return DateText.civil(day);
        }
        int since = (int) (day - FIRST_OF_1901);
        int cycles = since / DAYS_IN_4_YEARS;
        return FIRST_4_YEARS[since - cycles * DAYS_IN_4_YEARS] + ((4L * cycles) << 9);
    }

    static int year(long day) {
        return (int) (civil(day) >> 9);
    }

    static int month(long day) {
        return (int) (civil(day) >> 5 & 15);
    }

    static int dayOfMonth(long day) {
        return (int) (civil(day) & 31);
    }

    /** From 0 for Monday to 6 for Sunday. */
    static int weekday(long day) {
        return Math.floorMod(day + 3, 7);
    }

    /** The months since January of year 0. */
    static long monthNumber(long day) {
        long civil = civil(day);
        return (civil >> 9) * MONTHS + (civil >> 5 & 15) - 1;
    }

    static long firstOfMonth(long monthNumber) {
        return DateText.days((int) Math.floorDiv(monthNumber, MONTHS), Math.floorMod(monthNumber, MONTHS) + 1, 1);
    }

    /** The first day of the month (1), quarter (3) or year (12). */
    static long firstOfPeriod(long day, int months) {
        long number = monthNumber(day);
        return firstOfMonth(number - Math.floorMod(number, months));
    }

    static boolean isLastOfMonth(long day) {
        return dayOfMonth(day + 1) == 1;
    }

    static long lastOfMonth(long day) {
        return firstOfMonth(monthNumber(day) + 1) - 1;
    }

    /** The same day of another month, or that month's last if it is shorter. */
    public static long plusMonths(long day, long months) {
        long number = monthNumber(day) + months;
        return Math.min(firstOfMonth(number) + dayOfMonth(day), firstOfMonth(number + 1)) - 1;
    }
}
