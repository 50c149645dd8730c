package dev.skep.hadoop;

import dev.skep.config.Secrets;
import java.net.UnknownHostException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;

/** Words a client's failure as one line, which says each thing once and holds no secret. */
final class FailureText {
    private static final Pattern SIGNATURE =
            Pattern.compile("(?i)\\b(sig|Signature|X-Amz-Security-Token|delegation)=[^&\\s,\"]+");

    /** Each layer of a client puts its own words and a colon around those of the one below. */
    private static final Pattern JOINT = Pattern.compile(":\\s+(?![^()]*\\))|(?<=\\)):\\s*");

    /** The name of an exception's class, or the place, which the caller names. */
    private static final Pattern FILLER =
            Pattern.compile("null|([a-z]\\w*\\.)+[\\w$]+Exception|([\\w()]+ on )?`?\\w+://\\S*");

    /** Hiding every "a" would hide the message, and show the secret. */
    private static final int SHORTEST_SECRET = 4;

    private static final String HIDDEN = "[hidden]";

    private final List<String> secrets = new ArrayList<>();

    FailureText(Iterable<Map.Entry<String, String>> configuration) {
        for (Map.Entry<String, String> entry : configuration) {
            if (Secrets.isSecret(entry.getKey()) && entry.getValue().strip().length() >= SHORTEST_SECRET) {
                secrets.add(entry.getValue().strip());
            }
        }
        secrets.sort(Comparator.comparingInt(String::length).reversed());
    }

    String of(Throwable failure) {
        Throwable root = failure;
        while (root.getCause() != null) {
            root = root.getCause();
        }
        if (root instanceof UnknownHostException) {
            return "unknown host: " + lineOf(root);
        }
        String said = "";
        for (String part : JOINT.split(lineOf(failure) + ": " + lineOf(root))) {
            if (!FILLER.matcher(part).matches() && !said.contains(part)) {
                said += said.isEmpty() ? part : ": " + part;
            }
        }
        return said.isEmpty() ? failure.getClass().getSimpleName() : said;
    }

    private String lineOf(Throwable failure) {
        String message = failure instanceof NoClassDefFoundError
                ? "the class " + failure.getMessage() + " is not among the hadoop module's jars"
                : Objects.requireNonNullElse(
                        failure.getMessage(), failure.getClass().getSimpleName());
        for (String secret : secrets) {
            message = message.replace(secret, HIDDEN);
        }
        // HDFS appends the server's stack to its messages.
        message = message.replaceAll("(?s)\\R\\s+at .*", "").replaceAll("\\s*\\R\\s*", " ");
        return SIGNATURE.matcher(message).replaceAll("$1=" + HIDDEN).replaceAll(" \\(SDK Attempt Count: \\d+\\)", "");
    }
}
