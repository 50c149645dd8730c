package dev.skep.syntax.tree;

import dev.skep.error.Position;
import org.jspecify.annotations.Nullable;

/** A STORED AS, STORED BY or SET FILEFORMAT clause. */
public sealed interface StoredAs {
    /** STORED AS ORC. */
    record Named(Identifier format) implements StoredAs {}

    /** INPUTFORMAT '...' OUTPUTFORMAT '...', with a SERDE in SET FILEFORMAT. */
    record Classes(
            String inputFormat,
            String outputFormat,
            @Nullable String serde,
            Position position) implements StoredAs {}

    /** STORED BY a storage handler's class or short name. */
    record Handler(String name, Position position) implements StoredAs {}
}
