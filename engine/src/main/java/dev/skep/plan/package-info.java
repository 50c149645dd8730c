/**
 * Plans as immutable, serializable records. Uses {@code expr} and {@code catalog}.
 *
 * <p>Nodes name columns by id, never by position, and each column is made by one node. The analyzer's plan runs as it
 * is, once its {@link dev.skep.plan.TableScan}s have become {@link dev.skep.plan.FileScan}s.
 */
@NullMarked
package dev.skep.plan;

import org.jspecify.annotations.NullMarked;
