package dev.skep.expr;

import dev.skep.function.FunctionContext;
import dev.skep.function.Functions;
import dev.skep.function.Kernel;
import dev.skep.function.cast.Casts;
import dev.skep.type.Primitive;
import dev.skep.vector.Batch;
import dev.skep.vector.FlatVector;
import dev.skep.vector.ListVector;
import dev.skep.vector.StructVector;
import dev.skep.vector.Vector;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Turns expressions over one layout of columns into nodes. Equal subexpressions share a node and its result. */
final class Compiler {
    /** Generated SQL has constants by the ten thousand, which cannot each keep a batch of copies. */
    private static final int MAX_KEPT_LITERALS = 256;
    /** An AND of more parts than this gains from skipping rows, however cheap each part is. */
    private static final int MAX_PLAIN_AND = 64;

    private final Map<Column, Integer> layout;
    private final FunctionContext context;
    private final Map<Expr, Remembering> compiled = new HashMap<>();
    private final Map<Expr, Node> days = new HashMap<>();
    private final List<Kernel> randomKernels = new ArrayList<>();
    private int literals;

    Compiler(List<Column> layout, FunctionContext context) {
        this.layout = Columns.index(layout);
        this.context = context;
    }

    int position(Column column) {
        return Columns.position(layout, column);
    }

    void beginSplit(long number) {
        for (Kernel kernel : randomKernels) {
            kernel.beginSplit(number);
        }
    }

    Node[] compile(List<? extends Expr> expressions) {
        Node[] nodes = new Node[expressions.size()];
        for (int i = 0; i < nodes.length; i++) {
            nodes[i] = compile(expressions.get(i));
        }
        return nodes;
    }

    Node compile(Expr expression) {
        if (expression instanceof Column column) {
            int position = position(column);
            return batch -> batch.column(position);
        }
        if (expression instanceof Literal literal) {
            return new LiteralNode(literal, ++literals <= MAX_KEPT_LITERALS);
        }
        Remembering known = compiled.get(expression);
        if (known != null) {
            known.shared = true;
            return known;
        }
        int randomBefore = randomKernels.size();
        Node node = compileOperation(expression);
        if (randomKernels.size() > randomBefore) {
            return node;
        }
        Remembering remembering = new Remembering(node);
        compiled.put(expression, remembering);
        return remembering;
    }

    private Node compileOperation(Expr expression) {
        return switch (expression) {
            case Column _, Literal _ -> compile(expression);
            case Call(var function, var arguments) -> {
                Kernel kernel = Functions.kernel(function, Exprs.arguments(arguments), context);
                if (!function.deterministic()) {
                    randomKernels.add(kernel);
                }
                boolean pure = function.isPure();
                boolean byDay = pure
                        && !PlainLogicNode.suits(expression)
                        && arguments.stream()
                                        .filter(argument -> !(argument instanceof Literal))
                                        .count()
                                == 1;
                yield new KernelNode(
                        kernel,
                        arguments.stream()
                                .map(argument -> byDay ? byDay(argument) : compile(argument))
                                .toArray(Node[]::new),
                        pure);
            }
            case Cast(var input, var type) ->
                new KernelNode(Casts.kernel(input.type(), type, context), new Node[] {byDay(input)}, true);
            case In in -> over(in.value(), new InKernel(in));
            case FieldAccess(var input, var index) -> over(input, (arguments, _) -> field(arguments[0], index));
            case And(var terms) -> logic(expression, terms, false);
            case Or(var terms) -> logic(expression, terms, true);
            case Case branches
            when NullIfNode.suits(branches) ->
                new NullIfNode(compile(branches.conditions().getFirst()), compile(branches.otherwise()));
            case Case branches -> loadingShared(expression, new CaseNode(branches, this));
            case Coalesce(var operands) -> new CoalesceNode(expression.type(), compile(operands));
        };
    }

    private Node logic(Expr whole, List<Expr> terms, boolean deciding) {
        return (deciding || Exprs.size(whole) <= MAX_PLAIN_AND) && PlainLogicNode.suits(whole)
                ? new PlainLogicNode(compile(terms), deciding)
                : loadingShared(whole, new LogicNode(compile(terms), deciding));
    }

    /** The node of a function's only argument that varies. */
    private Node byDay(Expr argument) {
        Node node = compile(argument);
        return argument.type() == Primitive.DATE && !(argument instanceof Literal) && Exprs.isDeterministic(argument)
                ? days.computeIfAbsent(argument, _ -> new Remembering(new DaysNode(node)))
                : node;
    }

    private Node over(Expr input, Kernel kernel) {
        return new KernelNode(kernel, new Node[] {compile(input)}, true);
    }

    private static FlatVector field(FlatVector holder, int index) {
        return holder instanceof ListVector lists
                ? lists.withElements(field(lists.elements(), index))
                : ((StructVector) holder).extract(index);
    }

    /** Loads the columns that several branches read before they part, so that each is decoded once. */
    private Node loadingShared(Expr branching, Node node) {
        Set<Column> seen = new HashSet<>();
        Set<Column> shared = new LinkedHashSet<>();
        for (Expr branch : branching.children()) {
            for (Column column : Exprs.columns(branch)) {
                if (!seen.add(column)) {
                    shared.add(column);
                }
            }
        }
        int[] positions = shared.stream().mapToInt(this::position).toArray();
        return batch -> {
            var _ = batch.columns(positions);
            return node.evaluate(batch);
        };
    }

    /** Evaluates once for each batch. Only a node with several users keeps its result. */
    private static final class Remembering implements Node {
        private final Node node;
        private boolean shared;
        private @Nullable Batch lastBatch;
        private @Nullable Vector lastResult;

        Remembering(Node node) {
            this.node = node;
        }

        @Override
        public Vector evaluate(Batch batch) {
            if (!shared) {
                return node.evaluate(batch);
            }
            if (batch != lastBatch || lastResult == null) {
                lastResult = node.evaluate(batch);
                lastBatch = batch;
            }
            return lastResult;
        }
    }
}
