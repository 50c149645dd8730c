package dev.skep.server.console;

import dev.skep.error.ErrorCode;
import dev.skep.error.SkepException;
import dev.skep.server.login.User;
import dev.skep.server.login.Users;
import dev.skep.server.work.RemoteSession;
import dev.skep.server.work.Sessions;
import java.net.SocketAddress;
import java.util.Comparator;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpStatus;

/** The tabs that have logged in, by the random token that each sends with its requests. */
final class Visits {
    /** A tab that is closed does not log out, so a user's least used one makes way for a new one. */
    static final int MAX_PER_USER = 32;

    private static final String BEARER = "Bearer ";

    private final Users users;
    private final Sessions sessions;
    private final Map<String, Visit> byToken = new ConcurrentHashMap<>();

    Visits(Users users, Sessions sessions) {
        this.users = users;
        this.sessions = sessions;
    }

    /** Returns the new visit's token. */
    String logIn(String name, String password, SocketAddress from) {
        User user;
        try {
            user = users.login(name, password, from);
        } catch (SkepException e) {
            throw e.code() == ErrorCode.ACCESS_DENIED ? new Refusal(HttpStatus.UNAUTHORIZED_401, e.getMessage()) : e;
        }
        makeRoom(user);
        RemoteSession session = sessions.open(user);
        String token = UUID.randomUUID().toString();
        byToken.put(token, new Visit(session));
        session.whenClosed(() -> byToken.remove(token));
        return token;
    }

    private void makeRoom(User user) {
        byToken.values().stream()
                .filter(visit -> visit.session().user().equals(user))
                .map(visit -> Map.entry(visit.session(), visit.idleTime()))
                .sorted(Comparator.comparing(Map.Entry::getValue))
                .skip(MAX_PER_USER - 1)
                .forEach(oldest -> sessions.close(oldest.getKey()));
    }

    Visit of(Call call) {
        String header = call.header(HttpHeader.AUTHORIZATION);
        Visit visit =
                header != null && header.startsWith(BEARER) ? byToken.get(header.substring(BEARER.length())) : null;
        if (visit == null || visit.session().isClosed()) {
            throw new Refusal(HttpStatus.UNAUTHORIZED_401, "the session has ended. Log in again");
        }
        visit.touch();
        return visit;
    }
}
