/** Runs plans as morsel-driven pipelines. Uses {@code plan} and {@code format}, and nothing of the catalog. */
@NullMarked
package dev.skep.exec;

import org.jspecify.annotations.NullMarked;
