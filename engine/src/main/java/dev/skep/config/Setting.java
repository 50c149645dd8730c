package dev.skep.config;

import dev.skep.error.ErrorCode;
import dev.skep.error.SkepException;
import java.util.List;
import java.util.Locale;

/** A key that acts in Skep. Keys are declared as constants in the classes that {@link Settings} lists. */
public final class Setting<T> {
    private final Class<T> type;
    private final String key;
    private final T defaultValue;
    private final String description;
    private final List<String> aliases;

    /** The only values, in any case; none if every text will do. */
    private final List<String> choices;

    private Setting(
            Class<T> type, String key, T defaultValue, String description, List<String> aliases, List<String> choices) {
        this.choices = choices;
        this.type = type;
        this.key = key;
        this.defaultValue = defaultValue;
        this.description = description;
        this.aliases = aliases;
    }

    static Setting<Boolean> flag(String key, boolean defaultValue, String description) {
        return new Setting<>(Boolean.class, key, defaultValue, description, List.of(), List.of());
    }

    static Setting<Long> number(String key, long defaultValue, String description) {
        return new Setting<>(Long.class, key, defaultValue, description, List.of(), List.of());
    }

    static Setting<String> text(String key, String defaultValue, String description) {
        return new Setting<>(String.class, key, defaultValue, description, List.of(), List.of());
    }

    /** The same setting, which also answers to older or newer spellings of its key. */
    Setting<T> alias(String... spellings) {
        return new Setting<>(type, key, defaultValue, description, List.of(spellings), choices);
    }

    /** The same setting, which takes only these words. */
    Setting<T> oneOf(String... words) {
        return new Setting<>(type, key, defaultValue, description, aliases, List.of(words));
    }

    T parse(String text) {
        String value = text.strip();
        if (type == Boolean.class) {
            if (!value.equalsIgnoreCase("true") && !value.equalsIgnoreCase("false")) {
                throw refuse(text, "true or false");
            }
            return type.cast(Boolean.valueOf(value));
        }
        if (type == Long.class) {
            try {
                return type.cast(Long.valueOf(value));
            } catch (NumberFormatException e) {
                throw refuse(text, "a whole number");
            }
        }
        if (!choices.isEmpty() && !choices.contains(value.toLowerCase(Locale.ROOT))) {
            throw refuse(text, String.join(" or ", choices));
        }
        return type.cast(choices.isEmpty() ? text : value);
    }

    private SkepException refuse(String text, String expected) {
        return new SkepException(ErrorCode.INVALID_SETTING, key + " takes " + expected + ", not '" + text + "'");
    }

    public String key() {
        return key;
    }

    public T defaultValue() {
        return defaultValue;
    }

    public String description() {
        return description;
    }

    public List<String> aliases() {
        return aliases;
    }
}
