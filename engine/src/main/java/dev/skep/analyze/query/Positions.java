package dev.skep.analyze.query;

import dev.skep.error.SkepException;
import dev.skep.syntax.tree.Expression;
import java.math.BigInteger;
import java.util.List;

/** Keys that are written as positions in the select list, as in {@code ORDER BY 2}. */
final class Positions {
    private Positions() {}

    static boolean isPosition(Expression key) {
        return key instanceof Expression.NumberLiteral(String digits, String suffix, var _)
                && suffix.isEmpty()
                && digits.chars().allMatch(Character::isDigit);
    }

    static <T> T choose(Expression key, List<T> selected) {
        var position = new BigInteger(((Expression.NumberLiteral) key).digits());
        if (position.signum() == 0 || position.compareTo(BigInteger.valueOf(selected.size())) > 0) {
            throw SkepException.invalid(
                    key.position(), "a position in the select list must be from 1 to " + selected.size());
        }
        return selected.get(position.intValue() - 1);
    }
}
