package dev.skep.fuzz;

import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;

/** Makes a query that goes wrong smaller, for as long as it goes wrong in the same way. */
final class Shrinker {
    private static final int MAX_ATTEMPTS = 1500;

    private final Engines engines;
    private final Engines.Verdict verdict;
    private List<Integer> decisions;
    private String sql;
    private int attempts;

    Shrinker(Engines engines, Engines.Verdict verdict, List<Integer> decisions) {
        this.engines = engines;
        this.verdict = verdict;
        this.decisions = decisions;
        this.sql = Queries.generate(Choices.replay(decisions));
    }

    String shrink() throws SQLException {
        for (int before = Integer.MAX_VALUE; sql.length() < before; ) {
            before = sql.length();
            for (int length : new int[] {64, 24, 12, 8, 6, 5, 4, 3, 2, 1}) {
                for (int at = decisions.size() - 1; at >= 0; at -= 1 + length / 8) {
                    replace(at, length, List.of(0));
                    replace(at, length, List.of());
                }
            }
        }
        return sql;
    }

    private void replace(int at, int length, List<Integer> replacement) throws SQLException {
        if (at >= decisions.size() || attempts == MAX_ATTEMPTS) {
            return;
        }
        List<Integer> changed = new ArrayList<>(decisions);
        changed.subList(at, Math.min(at + length, changed.size())).clear();
        changed.addAll(at, replacement);
        Choices choices = Choices.replay(changed);
        String candidate = Queries.generate(choices);
        if (candidate.length() < sql.length()) {
            attempts++;
            if (engines.compare(candidate).verdict() == verdict) {
                decisions = choices.made();
                sql = candidate;
            }
        }
    }
}
