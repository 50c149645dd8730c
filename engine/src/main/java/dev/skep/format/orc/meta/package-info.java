/** What ORC's reader and writer both know: its Protocol Buffers messages, types, streams and Bloom filters. */
@NullMarked
package dev.skep.format.orc.meta;

import org.jspecify.annotations.NullMarked;
