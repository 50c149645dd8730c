package dev.skep.bench.race;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The rows of a result, as text. */
public record Answer(List<List<String>> rows) {
    private static final Pattern NUMBER = Pattern.compile("-?\\d+(\\.\\d+)?([eE][-+]?\\d+)?");
    private static final double RELATIVE_TOLERANCE = 1e-9;

    /** One row for each line, with the fields between the delimiters. */
    public static Answer parse(List<String> lines, String delimiter) {
        return new Answer(lines.stream()
                .map(line -> List.of(line.split(Pattern.quote(delimiter))))
                .toList());
    }

    /** The first thing that tells this answer from the expected one. Rows may come in any order, as ties do. */
    public Optional<String> differenceFrom(Answer expected) {
        if (rows.size() != expected.rows.size()) {
            return Optional.of(rows.size() + " rows instead of " + expected.rows.size());
        }
        List<List<String>> unmatched = new ArrayList<>(expected.rows.reversed());
        for (List<String> row : rows) {
            int at = unmatched.size() - 1;
            while (at >= 0 && !sameRow(row, unmatched.get(at))) {
                at--;
            }
            if (at < 0) {
                return Optional.of(row + " instead of " + unmatched.getLast());
            }
            unmatched.remove(at);
        }
        return Optional.empty();
    }

    private static boolean sameRow(List<String> a, List<String> b) {
        return a.size() == b.size() && IntStream.range(0, a.size()).allMatch(i -> sameValue(a.get(i), b.get(i)));
    }

    /** The engines keep different numbers of decimal places in quotients, so fractions agree to the shorter one. */
    private static boolean sameValue(String a, String b) {
        if (a.equals(b)) {
            return true;
        }
        if (!NUMBER.matcher(a).matches() || !NUMBER.matcher(b).matches()) {
            return false;
        }
        BigDecimal x = new BigDecimal(a);
        BigDecimal y = new BigDecimal(b);
        if (x.scale() == 0 && y.scale() == 0) {
            return x.compareTo(y) == 0;
        }
        int places = Math.min(x.scale(), y.scale());
        double rounding = x.scale() != y.scale() && places >= 2 ? Math.pow(10, -places) : 0;
        return x.subtract(y).abs().doubleValue()
                <= Math.max(rounding, RELATIVE_TOLERANCE * x.abs().doubleValue());
    }
}
