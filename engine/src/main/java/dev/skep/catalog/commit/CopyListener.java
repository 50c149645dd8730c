package dev.skep.catalog.commit;

import dev.skep.storage.DataFile;
import java.util.function.Predicate;

/** Hears of the new identities that moves by copying have given files, before the store commits. */
public interface CopyListener {
    /** @param isOriginal tests an identity, as it would be at the copy's path */
    void copied(Predicate<DataFile> isOriginal, DataFile copy);
}
