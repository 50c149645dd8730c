package dev.skep.storage.remote;

import dev.skep.config.Settings;
import dev.skep.config.StorageSettings;
import dev.skep.error.SkepException;
import dev.skep.module.OptionalModule;
import dev.skep.storage.RecentlyUsed;
import java.io.IOException;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The process's clients, one for each store, and the settings that they are made with. As in Hadoop, all sessions share
 * them: where open sessions set a key differently, the one that changed such a setting last decides.
 */
public final class RemoteClients {
    private static final int MAX_CLIENTS = 64;
    private static final Map<Object, Map<String, String>> BY_OWNER = new LinkedHashMap<>();
    /** Clients outlive the sessions that made them, so that the next with the same settings connects at once. */
    private static final RecentlyUsed<Client, RemoteStore> CLIENTS = new RecentlyUsed<>(MAX_CLIENTS);

    private static final Map<String, RemoteStore> MOUNTED = new ConcurrentHashMap<>();

    private static volatile Settings settings = Settings.DEFAULTS;

    private record Client(String root, Settings settings) {}

    private RemoteClients() {}

    /** Puts an owner's {@code fs.*} and similar settings in force, in the place of those that it gave before. */
    public static void configure(Object owner, Settings given) {
        Map<String, String> chosen = new HashMap<>();
        for (Map.Entry<String, String> entry : given.values().entrySet()) {
            if (StorageSettings.isAboutFileSystems(entry.getKey())) {
                chosen.put(entry.getKey(), entry.getValue());
            }
        }
        synchronized (BY_OWNER) {
            if (chosen.equals(BY_OWNER.getOrDefault(owner, Map.of()))) {
                return;
            }
            BY_OWNER.remove(owner);
            if (!chosen.isEmpty()) {
                BY_OWNER.put(owner, chosen);
            }
            Map<String, String> all = new HashMap<>();
            BY_OWNER.values().forEach(all::putAll);
            settings = new Settings(Map.copyOf(all));
        }
    }

    /** Takes back an owner's settings. */
    public static void release(Object owner) {
        configure(owner, Settings.DEFAULTS);
    }

    /** Those in force. */
    public static Settings settings() {
        return settings;
    }

    /** What Hadoop's configuration files give for {@code fs.defaultFS}. */
    public static String defaultFileSystem() {
        try {
            return connector().defaultFileSystem();
        } catch (IOException e) {
            throw SkepException.io("read Hadoop's configuration", e);
        }
    }

    /** Has a store of the program's own answer for a root such as {@code s3a://bucket}, in the place of Hadoop's client. */
    public static void mount(String root, RemoteStore store) {
        MOUNTED.put(root, store);
    }

    static RemoteStore storeAt(String root) {
        RemoteStore mounted = MOUNTED.get(root);
        if (mounted != null) {
            return mounted;
        }
        Client client = new Client(root, settings);
        return CLIENTS.get(client, () -> connect(client));
    }

    private static RemoteStore connect(Client client) {
        try {
            return connector().connect(client.root, client.settings.values());
        } catch (IOException e) {
            throw SkepException.io("connect to " + client.root, e);
        }
    }

    private static RemoteStore.Connector connector() {
        return OptionalModule.HADOOP.load(RemoteStore.Connector.class);
    }
}
