package dev.skep.function.time;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.skep.function.Moment;
import dev.skep.function.Slice;
import dev.skep.function.cast.Zone;
import dev.skep.vector.BytesBuilder;
import dev.skep.vector.text.DateText;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The usual kind of pattern, made of yyyy, MM, dd, HH, mm, ss and punctuation. Each field has a fixed place, so it is
 * read and written on bytes. What is unusual, such as a year of five digits, is left to the general pattern.
 */
final class NumericPattern implements DatePattern {
    private static final List<String> FIELDS = List.of("yyyy", "MM", "dd", "HH", "mm", "ss");
    private static final int YEAR = 0;
    private static final int MONTH = 1;
    private static final int DAY = 2;
    private static final int HOUR = 3;
    private static final int MINUTE = 4;
    private static final int SECOND = 5;
    private static final long YEAR_2 = -62_104_060_800L;
    private static final long YEAR_9999 = 253_370_764_800L;

    private final byte[] template;

    /** Where each field starts; -1 if the pattern lacks it. */
    private final int[] places;

    private final JavaTimePattern general;
    private final Zone zone;
    private final boolean parses;

    private NumericPattern(byte[] template, int[] places, JavaTimePattern general) {
        this.template = template;
        this.places = places;
        this.general = general;
        zone = general.zone();
        boolean hasDate = places[YEAR] >= 0 && places[MONTH] >= 0 && places[DAY] >= 0;
        boolean hasGap = (places[HOUR] < 0 && places[MINUTE] >= 0) || (places[MINUTE] < 0 && places[SECOND] >= 0);
        parses = hasDate && !hasGap && !general.isStrict();
    }

    static @Nullable NumericPattern of(String pattern, JavaTimePattern general) {
        String template = pattern;
        int[] places = new int[FIELDS.size()];
        for (int i = 0; i < places.length; i++) {
            String field = FIELDS.get(i);
            places[i] = pattern.indexOf(field);
            if (places[i] != pattern.lastIndexOf(field)) {
                return null;
            }
            template = template.replace(field, "0".repeat(field.length()));
        }
        for (int i = 0; i < template.length(); i++) {
            if (pattern.charAt(i) == '0' || "0 -/:._,".indexOf(template.charAt(i)) < 0) {
                return null;
            }
        }
        return new NumericPattern(template.getBytes(UTF_8), places, general);
    }

    @Override
    public void addFormatted(long seconds, int nanos, BytesBuilder out) {
        if (seconds < YEAR_2 || seconds >= YEAR_9999) {
            general.addFormatted(seconds, nanos, out);
            return;
        }
        long local = zone.toLocal(seconds);
        int civil = (int) Days.civil(Math.floorDiv(local, Moment.SECONDS_PER_DAY));
        int time = Math.floorMod(local, Moment.SECONDS_PER_DAY);
        int at = out.position();
        out.add(template);
        byte[] text = out.room(0);
        if (places[YEAR] >= 0) {
            write((civil >> 9) / 100, text, at, places[YEAR]);
            write((civil >> 9) % 100, text, at, places[YEAR] + 2);
        }
        write(civil >> 5 & 15, text, at, places[MONTH]);
        write(civil & 31, text, at, places[DAY]);
        write(time / 3600, text, at, places[HOUR]);
        write(time / 60 % 60, text, at, places[MINUTE]);
        write(time % 60, text, at, places[SECOND]);
    }

    @Override
    public long parse(Slice text) {
        if (!parses || !hasShape(text)) {
            return general.parse(text);
        }
        int year = read(text, places[YEAR]) * 100 + read(text, places[YEAR] + 2);
        long day = DateText.days(year, read(text, places[MONTH]), read(text, places[DAY]));
        int hour = read(text, places[HOUR]);
        int minute = read(text, places[MINUTE]);
        int second = read(text, places[SECOND]);
        if (year == 0 || day == DateText.INVALID || hour > 23 || minute > 59 || second > 59) {
            return general.parse(text);
        }
        return zone.toInstant(((day * 24 + hour) * 60 + minute) * 60 + second);
    }

    @Override
    public boolean isValid() {
        return true;
    }

    private boolean hasShape(Slice text) {
        if (text.length() != template.length) {
            return false;
        }
        for (int i = 0; i < template.length; i++) {
            byte b = text.data()[text.start() + i];
            if (template[i] == '0' ? b < '0' || b > '9' : b != template[i]) {
                return false;
            }
        }
        return true;
    }

    private static int read(Slice text, int place) {
        int at = text.start() + place;
        return place < 0 ? 0 : (text.data()[at] - '0') * 10 + text.data()[at + 1] - '0';
    }

    private static void write(int twoDigits, byte[] text, int start, int place) {
        if (place >= 0) {
            text[start + place] = (byte) ('0' + twoDigits / 10);
            text[start + place + 1] = (byte) ('0' + twoDigits % 10);
        }
    }
}
