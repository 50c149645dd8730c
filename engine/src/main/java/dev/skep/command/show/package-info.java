/** SHOW and DESCRIBE, laid out as Hive lays them out. Uses {@code catalog}, {@code stats} and {@code command.ddl}. */
@NullMarked
package dev.skep.command.show;

import org.jspecify.annotations.NullMarked;
