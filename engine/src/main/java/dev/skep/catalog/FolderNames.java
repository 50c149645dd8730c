package dev.skep.catalog;

import java.util.HexFormat;

/** Hive's escaping of any text into one step of a path. */
public final class FolderNames {
    private static final String RESERVED = "\"#%'*/:=?\\\u007f{[]^";

    private FolderNames() {}

    /** The folder of a table or a database, which is never hidden and never leads out of its parent. */
    public static String of(String name) {
        String escaped = escape(name);
        return escaped.startsWith(".") ? "%2E" + escaped.substring(1) : escaped;
    }

    public static String escape(String text) {
        StringBuilder escaped = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c < ' ' || RESERVED.indexOf(c) >= 0) {
                escaped.append('%').append(HexFormat.of().withUpperCase().toHexDigits((byte) c));
            } else {
                escaped.append(c);
            }
        }
        return escaped.toString();
    }

    public static String unescape(String step) {
        if (step.indexOf('%') < 0) {
            return step;
        }
        StringBuilder text = new StringBuilder(step.length());
        int i = 0;
        while (i < step.length()) {
            if (step.charAt(i) == '%'
                    && i + 2 < step.length()
                    && HexFormat.isHexDigit(step.charAt(i + 1))
                    && HexFormat.isHexDigit(step.charAt(i + 2))) {
                text.append((char) HexFormat.fromHexDigits(step, i + 1, i + 3));
                i += 3;
            } else {
                text.append(step.charAt(i++));
            }
        }
        return text.toString();
    }
}
