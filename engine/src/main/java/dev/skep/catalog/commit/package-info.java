/**
 * The all-or-nothing change of files together with the store: staging, the journal, recovery, the trash and undo. It
 * knows paths and keys, not tables. Uses {@code catalog.store} and {@code storage}.
 */
@NullMarked
package dev.skep.catalog.commit;

import org.jspecify.annotations.NullMarked;
