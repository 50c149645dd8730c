package dev.skep.storage;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/** Where retired files wait. They are named after their identity, so a reader finds one without the catalog. */
public final class Trash {
    /** The trash inside the folder of a table that is on another file system than its warehouse. */
    public static final String NEARBY = ".skep-trash";

    private static final List<Path> OF_OPEN_WAREHOUSES = new CopyOnWriteArrayList<>();

    private Trash() {}

    /** Makes readers look in a warehouse's trash, until {@link #unregister} is called as often. */
    public static void register(Path folder) {
        OF_OPEN_WAREHOUSES.add(folder);
    }

    public static void unregister(Path folder) {
        OF_OPEN_WAREHOUSES.remove(folder);
    }

    public static String nameOf(DataFile file) {
        return Long.toHexString(file.modifiedNanos()) + "-" + Integer.toHexString((int) file.inode());
    }

    static List<Path> placesOf(DataFile file) {
        String name = nameOf(file);
        List<Path> places = new ArrayList<>();
        for (Path folder : OF_OPEN_WAREHOUSES) {
            places.add(folder.resolve(name));
        }
        for (Path folder = file.path().getParent(); folder != null; folder = folder.getParent()) {
            places.add(folder.resolve(NEARBY).resolve(name));
        }
        return places;
    }
}
