package dev.skep.syntax;

/** The value of a quoted string, by Hive's rules for backslashes. */
final class StringLiterals {
    private StringLiterals() {}

    static String unquote(String literal) {
        String body = literal.substring(1, literal.length() - 1);
        if (body.indexOf('\\') < 0) {
            return body;
        }
        var value = new StringBuilder(body.length());
        int at = 0;
        while (at < body.length()) {
            char c = body.charAt(at++);
            if (c != '\\') {
                value.append(c);
            } else if (body.charAt(at) == 'u' && hasDigits(body, at + 1, 4, 16)) {
                value.append((char) Integer.parseInt(body, at + 1, at + 5, 16));
                at += 5;
            } else if (body.charAt(at) <= '1' && hasDigits(body, at, 3, 8)) {
                value.append((char) Integer.parseInt(body, at, at + 3, 8));
                at += 3;
            } else {
                value.append(escaped(body.charAt(at++)));
            }
        }
        return value.toString();
    }

    private static String escaped(char c) {
        return switch (c) {
            case '0' -> "\0";
            case 'b' -> "\b";
            case 'n' -> "\n";
            case 'r' -> "\r";
            case 't' -> "\t";
            case 'Z' -> "\u001A";
            // These two keep their backslash, for LIKE to see.
            case '%', '_' -> "\\" + c;
            default -> String.valueOf(c);
        };
    }

    private static boolean hasDigits(String text, int from, int count, int radix) {
        return from + count <= text.length()
                && text.substring(from, from + count).chars().allMatch(c -> Character.digit(c, radix) >= 0);
    }
}
