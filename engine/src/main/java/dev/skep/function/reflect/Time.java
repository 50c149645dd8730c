package dev.skep.function.reflect;

import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.temporal.ChronoField;

/** A date or a timestamp with the methods of Hive's own classes for them, which {@code reflect2} calls by name. */
public final class Time {
    private final LocalDateTime time;
    private final String text;

    Time(LocalDateTime time, String text) {
        this.time = time;
        this.text = text;
    }

    public int getYear() {
        return time.getYear();
    }

    public int getMonth() {
        return time.getMonthValue();
    }

    public int getDay() {
        return time.getDayOfMonth();
    }

    /** From 1 for Sunday. */
    public int getDayOfWeek() {
        return time.getDayOfWeek().plus(1).getValue();
    }

    public int getHours() {
        return time.getHour();
    }

    public int getMinutes() {
        return time.getMinute();
    }

    public int getSeconds() {
        return time.getSecond();
    }

    public int getNanos() {
        return time.get(ChronoField.NANO_OF_SECOND);
    }

    public int toEpochDay() {
        return (int) time.toLocalDate().toEpochDay();
    }

    public long toEpochSecond() {
        return time.toEpochSecond(ZoneOffset.UTC);
    }

    public long toEpochMilli() {
        return time.toInstant(ZoneOffset.UTC).toEpochMilli();
    }

    @Override
    public String toString() {
        return text;
    }
}
