package dev.skep.type;

/**
 * The order of single values, as literals, partition values and statistics hold them:
 *
 * <ul>
 *   <li>BOOLEAN is a Boolean; every integer type, and the months of an interval, a Long;
 *   <li>FLOAT and DOUBLE are a Double; DECIMAL a BigDecimal of the type's scale;
 *   <li>STRING, CHAR and VARCHAR are a String; BINARY a {@link Binary};
 *   <li>DATE is a LocalDate, TIMESTAMP a LocalDateTime, its local-zone kind an Instant, a day-time interval a Duration;
 *   <li>an array, a struct and a union (as its struct) are a List; a map is a Map that keeps its order.
 * </ul>
 */
public final class ValueOrder {
    private ValueOrder() {}

    /** Compares two values of one type that is not nested, as vectors of them sort. */
    @SuppressWarnings("unchecked")
    public static int compare(Object a, Object b) {
        return switch (a) {
            case String text -> compareCodePoints(text, (String) b);
            case Double number -> compare(number.doubleValue(), ((Double) b).doubleValue());
            default -> ((Comparable<Object>) a).compareTo(b);
        };
    }

    /** The two zeros are equal, and NaN is above every number. */
    public static int compare(double a, double b) {
        return a == b ? 0 : Double.compare(a, b);
    }

    // String.compareTo goes by UTF-16 units, which puts supplementary characters elsewhere than UTF-8 does.
    private static int compareCodePoints(String a, String b) {
        int shared = Math.min(a.length(), b.length());
        for (int i = 0; i < shared; i++) {
            if (a.charAt(i) != b.charAt(i)) {
                return Integer.compare(a.codePointAt(i), b.codePointAt(i));
            }
        }
        return Integer.compare(a.length(), b.length());
    }

    /** All ones if {@code a} is below {@code b}, and else 0. It has no branch, so loops of it become vector instructions. */
    public static long lessMask(long a, long b) {
        long difference = a - b;
        return (difference ^ ((a ^ b) & (difference ^ a))) >> 63;
    }
}
