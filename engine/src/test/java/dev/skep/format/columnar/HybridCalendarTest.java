package dev.skep.format.columnar;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import java.util.Calendar;
import java.util.GregorianCalendar;
import java.util.TimeZone;
import org.junit.jupiter.api.Test;

class HybridCalendarTest {
    @Test
    void everyDayKeepsItsNameInTheJdksHybridCalendar() {
        Calendar hybrid = new GregorianCalendar(TimeZone.getTimeZone("UTC"));
        for (long day = LocalDate.of(1, 1, 1).toEpochDay(); day < HybridCalendar.FIRST_GREGORIAN_DAY + 10; day++) {
            hybrid.setTimeInMillis(day * 86_400_000);
            LocalDate month = LocalDate.of(hybrid.get(Calendar.YEAR), hybrid.get(Calendar.MONTH) + 1, 1);
            LocalDate named = month.plusDays(hybrid.get(Calendar.DAY_OF_MONTH) - 1);
            assertThat(HybridCalendar.toProleptic(day)).isEqualTo(named.toEpochDay());
            if (named.getMonth() == month.getMonth()) {
                assertThat(HybridCalendar.fromProleptic(named.toEpochDay())).isEqualTo(day);
            }
        }
    }
}
