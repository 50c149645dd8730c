package dev.skep.command.explain;

import dev.skep.command.CommandContext;
import dev.skep.command.Json;
import dev.skep.command.PlannedQuery;
import dev.skep.config.ClusterSettings;
import dev.skep.exec.Profile;
import dev.skep.exec.staged.StageSummary;
import dev.skep.plan.FileScan;
import dev.skep.plan.Plan;
import dev.skep.plan.Shared;
import dev.skep.syntax.tree.Statement;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** A statement's plans, as Hive's stages or as plain trees, with estimated rows and what a run measured. */
final class PlanText {
    private final CommandContext context;
    private final OperatorText operators;
    private final boolean measured;
    private final Set<Integer> sharedShown = new HashSet<>();

    PlanText(CommandContext context, boolean extended, boolean measured) {
        this.context = context;
        this.operators = new OperatorText(new ExprText(context.functions().zone()), context.estimates(), extended);
        this.measured = measured;
    }

    /** Stage 1 runs the queries, if there are any. Stage 0 hands over their rows, or changes the catalog. */
    Outline stages(Statement statement, List<PlannedQuery> work) {
        Outline document = new Outline("");
        Outline dependencies = document.child("STAGE DEPENDENCIES:");
        Outline plans = document.child("STAGE PLANS:");
        if (work.isEmpty()) {
            dependencies.child("Stage-0 is a root stage");
            plans.child("Stage: Stage-0").add(SyntaxText.summary(statement));
            return document;
        }
        dependencies.child("Stage-1 is a root stage");
        dependencies.child("Stage-0 depends on stages: Stage-1");
        Vertices vertices = new Vertices(this::operator);
        Outline engine = plans.child("Stage: Stage-1")
                .child(ClusterSettings.usesSpark(context.settings()) ? "Spark" : "Skep")
                .with("Execution mode", "vectorized");
        Outline last = plans.child("Stage: Stage-0");
        for (PlannedQuery query : work) {
            String destination = query.destination();
            vertices.add(
                    query.plan(),
                    destination == null
                            ? new Outline("ListSink")
                            : new Outline("File Output Operator").with("destination", destination));
            if (destination != null) {
                last.child("Move Operator").with("destination", destination);
            } else {
                last.add(
                        statement instanceof Statement.Select
                                ? new Outline("Fetch Operator")
                                : SyntaxText.summary(statement));
            }
        }
        vertices.writeTo(engine);
        List<StageSummary> run = context.execution().stages();
        if (!run.isEmpty()) {
            Outline list = document.child("STAGES RUN:");
            run.forEach(stage -> list.add(describe(stage)));
        }
        return document;
    }

    private static Outline describe(StageSummary stage) {
        return new Outline("stage " + stage.stage() + ": " + stage.description())
                .with("Tasks", stage.tasks())
                .with("Bytes scanned", stage.bytesScanned())
                .with("Rows sent", stage.rows())
                .with("Bytes shuffled", stage.storedBytes())
                .with("Elapsed", millis(stage.nanos()))
                .with("Task time", millis(stage.taskNanos()))
                .with("Slowest task", millis(stage.slowestTaskNanos()));
    }

    private static String millis(long nanos) {
        return String.format(Locale.ROOT, "%.1f ms", nanos / 1e6);
    }

    /** One line for each operator, above its inputs. */
    Outline trees(String heading, List<PlannedQuery> work) {
        Outline document = new Outline("");
        Outline section = document.child(heading);
        work.forEach(query -> addTree(section, query.plan()));
        return document;
    }

    /** The operators and their inputs as JSON, for programs that draw plans. */
    String graph(List<PlannedQuery> work) {
        return Json.write(new OperatorGraph(context, operators, measured, work));
    }

    private void addTree(Outline parent, Plan plan) {
        Outline line = parent.child(operator(plan).oneLine());
        if (!(plan instanceof Shared shared) || sharedShown.add(shared.id())) {
            plan.inputs().forEach(input -> addTree(line, input));
        }
    }

    private Outline operator(Plan plan) {
        Outline outline = operators.of(plan);
        // Only a scan has a "Statistics" line, so that the count which people read from there is never a guess at a
        // filter.
        outline.with("Estimated rows", Math.round(context.estimates().rows(plan)));
        if (measured) {
            Profile profile = context.execution().profile(plan);
            outline.with("Actual rows", profile.rows()).with("Time", millis(profile.nanos()));
            if (plan instanceof FileScan) {
                outline.with("Bytes read", profile.bytesRead()).with("Files skipped", profile.filesSkipped());
            }
        }
        return outline;
    }
}
