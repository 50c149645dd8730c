package dev.skep.analyze.query;

import dev.skep.analyze.scope.Analysis;
import dev.skep.analyze.scope.Source;
import dev.skep.expr.Column;
import dev.skep.plan.Shared;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Rows that are computed once and read in several places. */
public final class SharedSource {
    private final Source source;
    private final Analysis analysis;
    private final int id;

    public SharedSource(Source source, Analysis analysis) {
        this.source = source;
        this.analysis = analysis;
        this.id = analysis.uniqueNumber();
    }

    /** One more reading, with columns of its own. */
    Source use() {
        List<Column> sources = source.plan().output();
        List<Column> output = analysis.copies(sources);
        Map<Column, Column> renamed = HashMap.newHashMap(sources.size());
        for (int i = 0; i < sources.size(); i++) {
            renamed.put(sources.get(i), output.get(i));
        }
        return new Source(
                new Shared(id, source.plan(), sources, output), source.scope().substitute(renamed));
    }
}
