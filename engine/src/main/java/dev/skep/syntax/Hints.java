package dev.skep.syntax;

import dev.skep.syntax.tree.QueryBody;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;

/** Reads the hints in the comments that follow SELECT. A hint that makes no sense is dropped, as it changes no answer. */
final class Hints {
    private Hints() {}

    static List<QueryBody.Hint> parse(@Nullable List<Token> comments) {
        if (comments == null) {
            return List.of();
        }
        List<QueryBody.Hint> hints = new ArrayList<>();
        Pattern call = Pattern.compile("\\b(\\w++)\\s*+\\(([^()]*+)\\)");
        for (Token comment : comments) {
            Matcher hint = call.matcher(Nodes.lowerCase(comment).replace("`", ""));
            while (hint.find()) {
                hints.add(new QueryBody.Hint(
                        hint.group(1), List.of(hint.group(2).strip().split("\\s*,\\s*"))));
            }
        }
        return hints;
    }
}
