package dev.skep.catalog;

import java.io.Serializable;

/**
 * The query of a view or a materialized view. Its columns are, by position, the view's and then its partition columns.
 *
 * @param original as it was written
 * @param expanded the text to analyze when the view is used
 * @param database the one that names without a database refer to
 */
public record ViewText(String original, String expanded, String database) implements Serializable {}
