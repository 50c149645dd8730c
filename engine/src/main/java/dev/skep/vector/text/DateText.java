package dev.skep.vector.text;

import dev.skep.vector.Bytes;
import dev.skep.vector.BytesBuilder;
import java.time.Month;
import java.time.Year;

/** Dates as text, and the proleptic Gregorian calendar in days since 1970-01-01. */
public final class DateText {
    /** What stands for text, or a year, month and day, that is no date. */
    public static final long INVALID = Long.MIN_VALUE;

    /** The room that {@link #print(long, byte[], int)} needs. */
    public static final int ROOM = 48;

    private static final int DAYS_IN_400_YEARS = 146_097;
    private static final int DAYS_FROM_MARCH_OF_YEAR_0 = 719_468;
    private static final long EARLY_ERAS = 1L << 32;
    /** Two bits for each month: its days above 28. */
    private static final int MONTH_LENGTHS = 0x3BBEECC;

    private static final int FIRST_TABLED_YEAR = 1900;
    /** For the months of 256 years, once they have been met: the day before the first, and in five bits the length. */
    private static final int[] MONTHS = new int[256 << 4];

    private DateText() {}

    /** Reads {@code y-m-d} after any blanks, and ignores what follows it unless that is another digit. */
    public static long parse(byte[] data, int start, int to) {
        int from = Digits.trimStart(data, start, to);
        boolean negative = from < to && data[from] == '-';
        int first = negative ? from + 1 : from;
        int yearEnd = Digits.skip(data, first, to);
        if (yearEnd == first || yearEnd - first > 4 || yearEnd == to || data[yearEnd] != '-') {
            return INVALID;
        }
        int monthEnd = Digits.skip(data, yearEnd + 1, to);
        if (monthEnd - yearEnd > 3 || monthEnd == to || data[monthEnd] != '-') {
            return INVALID;
        }
        int dayEnd = Digits.skip(data, monthEnd + 1, to);
        if (dayEnd - monthEnd > 3) {
            return INVALID;
        }
        int year = (int) Digits.value(data, first, yearEnd);
        return days(negative ? -year : year, (int) Digits.value(data, yearEnd + 1, monthEnd), (int)
                Digits.value(data, monthEnd + 1, dayEnd));
    }

    /** Where a date that {@link #parse} accepts ends; {@code from} is past any blanks. */
    static int end(byte[] data, int from, int to) {
        int yearEnd = Digits.skip(data, from + 1, to);
        return Digits.skip(data, Digits.skip(data, yearEnd + 1, to) + 1, to);
    }

    /** Reads ten bytes that are exactly {@code yyyy-mm-dd}. */
    public static long parseIso(byte[] data, int from) {
        long head = Bytes.word(data, from) ^ 0x2D30302D30303030L;
        long day = (Bytes.word(data, from + 2) >>> 48) ^ 0x3030;
        long digits = (head & 0xFFFFFFFFL) | (head >>> 8 & 0xFFFF00000000L) | day << 48;
        if ((head & 0xFF0000FF00000000L) != 0 || !Digits.areDigitValues(digits)) {
            return INVALID;
        }
        long pairs = (digits * (1 + (10 << 8))) >>> 8;
        int year = (int) (pairs & 0xff) * 100 + (int) (pairs >>> 16 & 0xff);
        int month = (int) (pairs >>> 32 & 0xff);
        int dayOfMonth = (int) (pairs >>> 48 & 0xff);
        int slot = (year - FIRST_TABLED_YEAR) << 4 | month;
        if (month > 15 || slot < 0 || slot >= MONTHS.length) {
            return days(year, month, dayOfMonth);
        }
        int known = MONTHS[slot];
        return dayOfMonth >= 1 && dayOfMonth <= (known & 31)
                ? (known >> 5) + dayOfMonth
                : learn(year, month, dayOfMonth, slot);
    }

    /** Threads may race to fill a slot, as they write the same value. */
    private static long learn(int year, int month, int day, int slot) {
        long days = days(year, month, day);
        if (days != INVALID) {
            MONTHS[slot] = (int) (days - day) << 5 | Month.of(month).length(Year.isLeap(year));
        }
        return days;
    }

    /** The day of a year, a month and a day of the month, or {@link #INVALID}. */
    public static long days(int year, int month, int day) {
        if (month < 1 || month > 12 || day < 1) {
            return INVALID;
        }
        if (day > 28 + (MONTH_LENGTHS >> (2 * month) & 3) && !(month == 2 && day == 29 && Year.isLeap(year))) {
            return INVALID;
        }
        // Years that begin in March end with their leap day.
        int early = (month - 3) >> 31;
        long marchYear = (long) year + early;
        long century = Math.floorDiv(marchYear, 100);
        int dayOfYear = ((979 * (month + (early & 12)) - 2919) >> 5) + day - 1;
        return ((marchYear * 1461) >> 2) - century + (century >> 2) + dayOfYear - DAYS_FROM_MARCH_OF_YEAR_0;
    }

    /** The date as {@code year << 9 | month << 5 | day}. */
    public static long civil(long days) {
        // Neri and Schneider's algorithm, on years that begin in March. Starting eras early keeps all numbers positive.
        long quarterDays = 4 * (days + DAYS_FROM_MARCH_OF_YEAR_0 + EARLY_ERAS * DAYS_IN_400_YEARS) + 3;
        long century = quarterDays / DAYS_IN_400_YEARS;
        long years = 2_939_745 * ((quarterDays - century * DAYS_IN_400_YEARS) | 3);
        long dayOfYear = ((years & 0xFFFFFFFFL) * 1461) >>> 34;
        long months = 2141 * dayOfYear + 197_913;
        long late = (305 - dayOfYear) >> 63;
        long year = 100 * century + (years >>> 32) - 400 * EARLY_ERAS - late;
        return year << 9 | ((months >>> 16) - (late & 12)) << 5 | ((((months & 0xFFFF) * 31_345) >>> 26) + 1);
    }

    public static void print(long days, BytesBuilder out) {
        out.moveTo(print(days, out.room(ROOM), out.position()));
    }

    /** Returns the position after the date. Needs {@link #ROOM}. Years outside 0 to 9999 have a sign. */
    public static int print(long days, byte[] out, int from) {
        long civil = civil(days);
        long year = Math.abs(civil >> 9);
        int at = from;
        if (civil < 0 || year > 9999) {
            out[at++] = (byte) (civil < 0 ? '-' : '+');
            at = year > 9999 ? IntegerText.print(year / 10000, out, at) : at;
            year %= 10000;
        }
        long digits = Digits.spread(year * 10000 + (civil >> 5 & 15) * 100 + (civil & 31));
        Bytes.putWord(out, at, (digits & 0xFFFFFFFFL) | (digits << 8 & 0xFFFF0000000000L) | 0x2D30302D30303030L);
        Bytes.putWord(out, at + 8, digits >>> 48 | 0x3030);
        return at + 10;
    }
}
