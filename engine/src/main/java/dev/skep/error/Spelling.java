package dev.skep.error;

import java.util.Collection;

/** Guesses which name a mistyped one was meant to be. */
public final class Spelling {
    private Spelling() {}

    /** ". Did you mean 'x'?" for the closest of the known names, or nothing if none is close. */
    public static String didYouMean(String typed, Collection<String> known) {
        String best = null;
        int least = Math.min(typed.length() / 3, 3) + 1;
        for (String name : known) {
            int edits = Math.abs(name.length() - typed.length()) < least ? edits(typed, name) : least;
            if (edits > 0 && edits < least) {
                best = name;
                least = edits;
            }
        }
        return best == null ? "" : ". Did you mean '" + best + "'?";
    }

    /** The fewest insertions, deletions, replacements and swaps of neighbours that turn one word into the other. */
    private static int edits(String a, String b) {
        int[][] cost = new int[a.length() + 1][b.length() + 1];
        for (int i = 0; i <= a.length(); i++) {
            for (int j = 0; j <= b.length(); j++) {
                if (i == 0 || j == 0) {
                    cost[i][j] = i + j;
                    continue;
                }
                int replaced = cost[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
                cost[i][j] = Math.min(replaced, Math.min(cost[i - 1][j], cost[i][j - 1]) + 1);
                if (i > 1 && j > 1 && a.charAt(i - 1) == b.charAt(j - 2) && a.charAt(i - 2) == b.charAt(j - 1)) {
                    cost[i][j] = Math.min(cost[i][j], cost[i - 2][j - 2] + 1);
                }
            }
        }
        return cost[a.length()][b.length()];
    }
}
