package dev.skep.function.aggregate;

import static dev.skep.function.FunctionKind.AGGREGATE;
import static dev.skep.type.Primitive.DOUBLE;
import static dev.skep.type.Primitive.STRING;

import dev.skep.function.Builtin;
import dev.skep.function.Invocation;
import dev.skep.type.ArrayType;
import dev.skep.type.Field;
import dev.skep.type.StructType;
import dev.skep.type.Type;
import dev.skep.vector.Boxing;
import dev.skep.vector.BytesVector;
import dev.skep.vector.DoubleVector;
import dev.skep.vector.FlatVector;
import dev.skep.vector.ListVector;
import dev.skep.vector.StructVector;
import dev.skep.vector.VectorBuilder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The most frequent runs of words. Memory is bounded by forgetting the rarer half whenever there are too many. */
final class Ngrams extends Summaries<Map<List<String>, Double>> {
    private static final Type WORDS = new ArrayType(STRING);
    private static final Type GRAM =
            new StructType(List.of(new Field("ngram", WORDS), new Field("estfrequency", DOUBLE)));
    private static final int DEFAULT_PRECISION = 20;
    private static final int LEAST_KEPT = 1000;

    /** The words that a run must have, and null for each one that is counted. */
    private final List<@Nullable String> pattern;

    private final int wanted;
    private final long kept;

    private Ngrams(List<@Nullable String> pattern, int wanted, int precision) {
        super(new ArrayType(GRAM));
        this.pattern = pattern;
        this.wanted = wanted;
        this.kept = (long) wanted * Math.max(precision, LEAST_KEPT / wanted);
    }

    @Builtin(
            kind = AGGREGATE,
            name = "ngrams",
            usage = "ngrams(words, n, k [, precision])",
            doc =
                    "The k most frequent runs of n words in arrays of words, or of sentences. A higher precision than 20 takes more memory.",
            example = "SELECT ngrams(array('a', 'b', 'a', 'b'), 2, 1)",
            gives = "[{\"ngram\":[\"a\",\"b\"],\"estfrequency\":2.0}]")
    static Aggregation plain(Invocation call) {
        call.requireCount(3, 4);
        return bind(call, Collections.nCopies(call.constantInt(1, 1), null));
    }

    @Builtin(
            kind = AGGREGATE,
            name = "context_ngrams",
            usage = "context_ngrams(words, context, k [, precision])",
            doc =
                    "The k most frequent ways in which the words fill the NULLs of a context, such as array('i', 'love', NULL).",
            example = "SELECT context_ngrams(array('i', 'love', 'tea'), array('love', NULL), 1)",
            gives = "[{\"ngram\":[\"tea\"],\"estfrequency\":1.0}]")
    static Aggregation inContext(Invocation call) {
        call.requireCount(3, 4);
        if (!call.type(1).equals(WORDS)
                || !(call.requireConstant(1) instanceof List<?> context)
                || !context.contains(null)) {
            throw call.mismatch(1, "an array of strings with a NULL in it");
        }
        List<@Nullable String> pattern = new ArrayList<>();
        context.forEach(word -> pattern.add((String) word));
        return bind(call, pattern);
    }

    private static Aggregation bind(Invocation call, List<@Nullable String> pattern) {
        if (!call.type(0).equals(WORDS) && !call.type(0).equals(new ArrayType(WORDS))) {
            throw call.mismatch(0, "array<string> or array<array<string>>");
        }
        int wanted = call.constantInt(2, 1);
        int precision = call.count() == 4 ? call.constantInt(3, 1) : DEFAULT_PRECISION;
        return new Aggregation(call.types(), new ArrayType(GRAM), () -> new Ngrams(pattern, wanted, precision));
    }

    @Override
    public Type stateType() {
        return new ArrayType(GRAM);
    }

    @Override
    Map<List<String>, Double> create() {
        return new HashMap<>();
    }

    @Override
    void addRows(int[] groups, FlatVector values, int size) {
        for (int row = 0; row < size; row++) {
            if (!values.isNull(row)) {
                add(summary(groups[row]), (ListVector) values, row);
            }
        }
    }

    private void add(Map<List<String>, Double> counts, ListVector lists, int row) {
        if (lists.elements() instanceof ListVector sentences) {
            for (int i = lists.start(row); i < lists.end(row); i++) {
                if (!sentences.isNull(i)) {
                    add(counts, sentences, i);
                }
            }
            return;
        }
        List<@Nullable String> words = words(lists, row);
        for (int start = words.size() - pattern.size(); start >= 0; start--) {
            List<String> gram = match(words, start);
            if (gram != null) {
                count(counts, gram, 1);
            }
        }
    }

    private static List<@Nullable String> words(ListVector lists, int row) {
        BytesVector text = (BytesVector) lists.elements();
        List<@Nullable String> words = new ArrayList<>(lists.length(row));
        for (int i = lists.start(row); i < lists.end(row); i++) {
            words.add(text.isNull(i) ? null : text.string(i));
        }
        return words;
    }

    private @Nullable List<String> match(List<@Nullable String> words, int start) {
        List<String> gram = new ArrayList<>(pattern.size());
        for (int i = 0; i < pattern.size(); i++) {
            String word = words.get(start + i);
            if (word == null || (pattern.get(i) != null && !word.equals(pattern.get(i)))) {
                return null;
            }
            if (pattern.get(i) == null) {
                gram.add(word);
            }
        }
        return gram;
    }

    private void count(Map<List<String>, Double> counts, List<String> gram, double times) {
        counts.merge(gram, times, Double::sum);
        if (counts.size() > 2 * kept) {
            counts.keySet().retainAll(new HashSet<>(commonest(counts, kept)));
        }
    }

    /** Of those that tie for the last place, Hive keeps the later in its hash table. */
    private static List<List<String>> commonest(Map<List<String>, Double> counts, long limit) {
        return counts.keySet().stream()
                .sorted(byCount(counts))
                .skip(Math.max(0, counts.size() - limit))
                .toList();
    }

    private static Comparator<List<String>> byCount(Map<List<String>, Double> counts) {
        return Comparator.comparingDouble(gram -> counts.getOrDefault(gram, 0.0));
    }

    private static int compareWords(List<String> a, List<String> b) {
        return Arrays.compare(a.toArray(String[]::new), b.toArray(String[]::new));
    }

    @Override
    void save(Map<List<String>, Double> counts, VectorBuilder out) {
        write(counts, counts.keySet().stream(), out);
    }

    @Override
    Map<List<String>, Double> absorb(Map<List<String>, Double> counts, FlatVector states, int row) {
        ListVector lists = (ListVector) states;
        StructVector grams = (StructVector) lists.elements();
        for (int i = lists.start(row); i < lists.end(row); i++) {
            List<String> gram = words((ListVector) grams.field(0), i).stream()
                    .filter(Objects::nonNull)
                    .toList();
            count(counts, gram, ((DoubleVector) grams.field(1)).get(i));
        }
        return counts;
    }

    @Override
    void finish(Map<List<String>, Double> counts, VectorBuilder out) {
        write(
                counts,
                commonest(counts, wanted).stream()
                        .sorted(byCount(counts).reversed().thenComparing(Ngrams::compareWords)),
                out);
    }

    private void write(Map<List<String>, Double> counts, Stream<List<String>> grams, VectorBuilder out) {
        Boxing.add(
                out,
                stateType(),
                counts.isEmpty()
                        ? null
                        : grams.map(gram -> List.of(gram, counts.getOrDefault(gram, 0.0)))
                                .toList());
    }

    @Override
    long bytes(Map<List<String>, Double> counts) {
        return counts.size() * (96 + 56L * pattern.size());
    }
}
