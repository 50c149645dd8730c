package dev.skep.jdbc;

import java.sql.Timestamp;
import java.time.LocalDateTime;
import java.util.Calendar;

/** Hive's timestamps have no zone. JDBC's are instants, and a caller's calendar says in which zone to read them. */
final class Calendars {
    private Calendars() {}

    static LocalDateTime wallClock(Timestamp instant, Calendar calendar) {
        return LocalDateTime.ofInstant(
                instant.toInstant(), calendar.getTimeZone().toZoneId());
    }

    static Timestamp instant(LocalDateTime wallClock, Calendar calendar) {
        return Timestamp.from(
                wallClock.atZone(calendar.getTimeZone().toZoneId()).toInstant());
    }
}
