package dev.skep.type;

/** Held without its trailing blanks, which are put back when a value is shown or written. */
public record CharType(int length) implements Type {
    public static final int MAX_LENGTH = 255;

    /** A value with its trailing blanks. */
    public String pad(String text) {
        return text + " ".repeat(Math.max(0, length - text.codePointCount(0, text.length())));
    }

    @Override
    public Layout layout() {
        return Layout.BYTES;
    }

    @Override
    public String toString() {
        return "char(" + length + ")";
    }
}
