package dev.skep.config;

import java.io.Serializable;
import java.lang.reflect.Field;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The values that a session has SET. A key that no {@link Setting} declares is kept, and has no effect. */
public record Settings(Map<String, String> values) implements Serializable {
    public static final Settings DEFAULTS = new Settings(Map.of());

    public <T> T get(Setting<T> setting) {
        String text = values.get(setting.key());
        return text == null ? setting.defaultValue() : setting.parse(text);
    }

    public boolean isSet(Setting<?> setting) {
        return values.containsKey(setting.key());
    }

    /** What {@code SET key} shows: the value given, else the declared default, else null. */
    public @Nullable String text(String key) {
        Setting<?> setting = Declared.BY_KEY.get(key);
        return setting == null ? values.get(key) : String.valueOf(get(setting));
    }

    /** Whether the key is declared, and takes true or false. */
    public static boolean isFlag(String key) {
        Setting<?> setting = Declared.BY_KEY.get(key);
        return setting != null && setting.defaultValue() instanceof Boolean;
    }

    /** These settings with one more; the value of a declared key is checked. */
    public Settings with(String key, String value) {
        Setting<?> setting = Declared.BY_KEY.get(key);
        if (setting != null) {
            var _ = setting.parse(value);
        }
        Map<String, String> changed = new HashMap<>(values);
        changed.put(
                canonical(key),
                key.equals(ClusterSettings.ENGINE.key()) ? ClusterSettings.engineAfter(this, value) : value);
        return new Settings(Map.copyOf(changed));
    }

    public Settings without(String key) {
        Map<String, String> changed = new HashMap<>(values);
        changed.remove(canonical(key));
        return new Settings(Map.copyOf(changed));
    }

    /** The values of those settings alone that the given classes declare. */
    public Settings only(Class<?>... groups) {
        if (values.isEmpty()) {
            return this;
        }
        Map<String, String> kept = new HashMap<>(values);
        kept.keySet().retainAll(Declared.keysOf(groups));
        return new Settings(kept);
    }

    private static String canonical(String key) {
        Setting<?> setting = Declared.BY_KEY.get(key);
        return setting == null ? key : setting.key();
    }

    /** The setting that answers to the key, if any does. */
    public static @Nullable Setting<?> declared(String key) {
        return Declared.BY_KEY.get(key);
    }

    public static boolean isDeclaredIn(String key, Class<?>... groups) {
        return Declared.keysOf(groups).contains(key);
    }

    /** Every declared setting, by key. */
    public static List<Setting<?>> declared() {
        return Declared.BY_KEY.values().stream()
                .distinct()
                .sorted(Comparator.comparing(Setting::key))
                .toList();
    }

    /** Loaded by the first SET, so that other statements pay nothing for it. */
    private static final class Declared {
        private static final Map<List<Class<?>>, Set<String>> KEYS_OF_GROUPS = new ConcurrentHashMap<>();
        static final Map<String, Setting<?>> BY_KEY = collect(
                ClusterSettings.class,
                ColumnarSettings.class,
                EngineSettings.class,
                FormatSettings.class,
                FunctionSettings.class,
                LanguageSettings.class,
                MetastoreSettings.class,
                ShellSettings.class,
                StorageSettings.class,
                TableSettings.class,
                WriteSettings.class);

        static Set<String> keysOf(Class<?>... groups) {
            return KEYS_OF_GROUPS.computeIfAbsent(
                    List.of(groups), _ -> collect(groups).keySet());
        }

        private static Map<String, Setting<?>> collect(Class<?>... groups) {
            Map<String, Setting<?>> found = new HashMap<>();
            for (Class<?> group : groups) {
                for (Field field : group.getFields()) {
                    try {
                        if (field.get(null) instanceof Setting<?> setting) {
                            found.put(setting.key(), setting);
                            setting.aliases().forEach(alias -> found.put(alias, setting));
                        }
                    } catch (IllegalAccessException e) {
                        throw new LinkageError(field.toString(), e);
                    }
                }
            }
            return found;
        }
    }
}
