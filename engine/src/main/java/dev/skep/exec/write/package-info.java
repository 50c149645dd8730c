/**
 * The end of a pipeline that writes files. Each thread's {@code Router} sorts rows by file, the {@code Dispatcher} puts
 * them back in order and cuts them into chunks, and whichever thread is free encodes a chunk. Uses {@code format} and
 * {@code stats}, and nothing of the catalog.
 */
@NullMarked
package dev.skep.exec.write;

import org.jspecify.annotations.NullMarked;
