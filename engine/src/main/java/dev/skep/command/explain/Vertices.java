package dev.skep.command.explain;

import dev.skep.plan.Aggregate;
import dev.skep.plan.Distribute;
import dev.skep.plan.Join;
import dev.skep.plan.Leaf;
import dev.skep.plan.Plan;
import dev.skep.plan.Shared;
import dev.skep.plan.Sort;
import dev.skep.plan.TopN;
import dev.skep.plan.Unary;
import dev.skep.plan.Union;
import dev.skep.plan.Window;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * Plans cut into pipelines, as Hive cuts them into vertices. A "Map" starts at a table, and a "Reducer" at an operator
 * that needs all of its input first. Each operator is printed below the one that feeds it.
 */
final class Vertices {
    private final Function<Plan, Outline> operators;
    private final List<Vertex> vertices = new ArrayList<>();
    private final Map<Integer, Vertex> shared = new HashMap<>();

    private static final class Vertex {
        final String name;
        final Outline outline;
        final List<String> edges = new ArrayList<>();
        Outline last;

        Vertex(String name, String heading) {
            this.name = name;
            outline = new Outline(name);
            last = outline.child(heading);
        }

        Vertex then(Outline operator) {
            last = last.add(operator);
            return this;
        }

        Vertex from(Vertex source, String edge) {
            edges.add(source.name + " (" + edge + ")");
            return this;
        }
    }

    Vertices(Function<Plan, Outline> operators) {
        this.operators = operators;
    }

    /** Adds a plan whose rows go to {@code sink}. */
    void add(Plan plan, Outline sink) {
        build(plan).then(sink);
    }

    void writeTo(Outline stage) {
        if (vertices.size() > 1) {
            Outline edges = stage.child("Edges:");
            for (Vertex vertex : vertices) {
                if (!vertex.edges.isEmpty()) {
                    edges.child(vertex.name + " <- " + String.join(", ", vertex.edges));
                }
            }
        }
        Outline list = stage.child("Vertices:");
        vertices.forEach(vertex -> list.add(vertex.outline));
    }

    private Vertex build(Plan plan) {
        Vertex vertex = switch (plan) {
            case Leaf _ -> start("Map", "Map Operator Tree:");
            case Join join -> join(join);
            case Union union -> gather(union.inputs().stream().map(this::build).toList(), "Union", "CONTAINS");
            case Shared use -> gather(List.of(computeOnce(use)), "Reducer", "BROADCAST_EDGE");
            case Aggregate _, Sort _, TopN _, Window _, Distribute _ ->
                gather(List.of(build(plan.inputs().getFirst())), "Reducer", "SIMPLE_EDGE");
            case Unary unary -> build(unary.input());
        };
        return vertex.then(operators.apply(plan));
    }

    private Vertex join(Join join) {
        Vertex left = build(join.left());
        Vertex right = build(join.right());
        if (join.strategy() == Join.Strategy.PARTITIONED) {
            return gather(List.of(left, right), "Reducer", "SIMPLE_EDGE");
        }
        return left.from(right, "BROADCAST_EDGE");
    }

    private Vertex computeOnce(Shared use) {
        Vertex source = shared.get(use.id());
        if (source == null) {
            source = build(use.input());
            shared.put(use.id(), source);
        }
        return source;
    }

    private Vertex gather(List<Vertex> sources, String kind, String edge) {
        Vertex vertex = start(kind, "Reduce Operator Tree:");
        sources.forEach(source -> vertex.from(source, edge));
        return vertex;
    }

    private Vertex start(String kind, String heading) {
        Vertex vertex = new Vertex(kind + " " + (vertices.size() + 1), heading);
        vertices.add(vertex);
        return vertex;
    }
}
