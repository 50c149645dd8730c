package dev.skep.function.time;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skep.function.Invoker;
import dev.skep.function.Slice;
import dev.skep.function.cast.Zone;
import dev.skep.vector.BytesBuilder;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.temporal.IsoFields;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Arithmetic on day numbers and seconds gives what java.time gives. */
class CalendarTest {
    private static final int TRIES = 20_000;

    private final Random random = new Random(5);

    @Test
    void monthsAndWeeksAreTheJdks() {
        for (int i = 0; i < TRIES; i++) {
            long day = random.nextLong(-800_000, 3_000_000);
            LocalDate date = LocalDate.ofEpochDay(day);
            int months = random.nextInt(-100, 100);
            assertThat(Days.plusMonths(day, months))
                    .isEqualTo(date.plusMonths(months).toEpochDay());
            assertThat(Days.lastOfMonth(day))
                    .isEqualTo(date.withDayOfMonth(date.lengthOfMonth()).toEpochDay());
            assertThat(DateFields.weekOfYear(day)).isEqualTo(date.get(IsoFields.WEEK_OF_WEEK_BASED_YEAR));
        }
    }

    @Test
    void everyDayOfTwoErasHasTheJdksYearMonthAndDay() {
        for (long day = -200_000; day < 100_000; day++) {
            assertThat(LocalDate.of(Days.year(day), Days.month(day), Days.dayOfMonth(day))
                            .toEpochDay())
                    .isEqualTo(day);
        }
    }

    @Test
    void rememberedOffsetsAreTheZonesOwn() {
        for (String name :
                List.of("America/Los_Angeles", "Pacific/Apia", "Africa/Cairo", "Australia/Lord_Howe", "UTC")) {
            ZoneId id = ZoneId.of(name);
            Zone zone = new Zone(id);
            for (long seconds = 1_262_304_000; seconds < 1_330_000_000; seconds += 1800) {
                LocalDateTime local = LocalDateTime.ofEpochSecond(seconds, 0, ZoneOffset.UTC);
                assertThat(zone.toInstant(seconds)).isEqualTo(local.atZone(id).toEpochSecond());
                assertThat(zone.toLocal(seconds) - seconds)
                        .isEqualTo(id.getRules()
                                .getOffset(Instant.ofEpochSecond(seconds))
                                .getTotalSeconds());
            }
        }
    }

    @Test
    void numericPatternsAgreeWithTheGeneralFormatter() {
        for (String pattern :
                List.of("yyyy-MM-dd HH:mm:ss", "yyyyMMdd", "dd/MM/yyyy HH", "yyyy-MM", "HH:mm", "yyyyMMdd ss")) {
            DatePattern quick = DatePattern.of(pattern, Invoker.CONTEXT);
            DatePattern general = new JavaTimePattern(pattern, Invoker.CONTEXT);
            assertThat(quick).isInstanceOf(NumericPattern.class);
            for (int i = 0; i < TRIES / 10; i++) {
                long seconds = random.nextLong(-70_000_000_000L, 270_000_000_000L);
                String text = format(general, seconds);
                assertThat(format(quick, seconds)).isEqualTo(text);
                String changed = text.replace('1', (char) random.nextInt('0', ';'));
                assertThat(quick.parse(Slice.of(changed))).as(changed).isEqualTo(general.parse(Slice.of(changed)));
            }
        }
    }

    private static String format(DatePattern pattern, long seconds) {
        BytesBuilder out = new BytesBuilder(1);
        pattern.addFormatted(seconds, 0, out);
        return out.build().string(0);
    }
}
