/**
 * The one entry point that every interface calls: cuts scripts into statements, substitutes variables, and runs each
 * statement against a warehouse. May use every package but jdbc.
 */
@NullMarked
package dev.skep.session;

import org.jspecify.annotations.NullMarked;
