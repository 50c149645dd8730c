package dev.skep.server.console;

import dev.skep.config.LanguageSettings;
import dev.skep.server.console.run.Runs;
import dev.skep.server.work.IdleClock;
import dev.skep.server.work.RemoteSession;
import dev.skep.session.Directory;
import java.time.Duration;
import java.util.function.Function;

/** One browser tab that has logged in: its session, and what it has run. */
final class Visit {
    private final RemoteSession session;
    private final Runs runs;
    private final IdleClock clock = new IdleClock();

    Visit(RemoteSession session) {
        this.session = session;
        // A table's name before each column of SELECT * would only crowd the grid's header.
        session.engine().set(LanguageSettings.QUALIFIED_LABELS.key(), "false");
        runs = new Runs(session);
        session.whenClosed(runs::close);
    }

    RemoteSession session() {
        return session;
    }

    Runs runs() {
        return runs;
    }

    <T> T browse(Function<Directory, T> question) {
        return session.browse(engine -> question.apply(engine.directory()));
    }

    void touch() {
        clock.touch();
        session.touch();
    }

    Duration idleTime() {
        return runs.isBusy() ? Duration.ZERO : clock.idleTime();
    }
}
