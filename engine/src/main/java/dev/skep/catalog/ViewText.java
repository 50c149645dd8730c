package dev.skep.catalog;

import java.io.Serializable;
import java.util.Collection;
import java.util.List;

/**
 * The query of a view or a materialized view. Its columns are, by position, the view's and then its partition columns.
 *
 * @param original as it was written
 * @param expanded the text to analyze when the view is used
 * @param database the one that names without a database refer to
 * @param sources the qualified names of the tables and views that it reads
 */
public record ViewText(String original, String expanded, String database, List<String> sources)
        implements Serializable {
    public static ViewText of(String original, String expanded, String database, Collection<Table> sources) {
        return new ViewText(
                original,
                expanded,
                database,
                sources.stream().map(Table::qualifiedName).toList());
    }
}
