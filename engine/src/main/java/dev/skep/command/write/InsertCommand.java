package dev.skep.command.write;

import dev.skep.catalog.Snapshot;
import dev.skep.catalog.Table;
import dev.skep.command.Command;
import dev.skep.command.CommandContext;
import dev.skep.command.PlannedQuery;
import dev.skep.command.Result;
import dev.skep.config.WriteSettings;
import dev.skep.error.ErrorCode;
import dev.skep.error.Position;
import dev.skep.error.SkepException;
import dev.skep.expr.Column;
import dev.skep.plan.Plan;
import dev.skep.syntax.tree.Destination;
import dev.skep.syntax.tree.Identifier;
import dev.skep.syntax.tree.Statement;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * INSERT, into any number of tables and folders.
 *
 * @param shared the statement, if it is a multi-table INSERT
 */
public record InsertCommand(List<Statement.Insert> branches, Statement.@Nullable MultiInsert shared)
        implements Command {
    public InsertCommand(Statement.Insert insert) {
        this(List.of(insert), null);
    }

    public InsertCommand(Statement.MultiInsert insert) {
        this(insert.branches(), insert);
    }

    @Override
    public Result run(CommandContext context) {
        List<Target> onlyIfNew = new ArrayList<>();
        List<Write> writes = writes(onlyIfNew, context);
        try (PendingWrites pending = new PendingWrites(context)) {
            return pending.runUnless(() -> isForestalled(onlyIfNew, writes, context), writes);
        }
    }

    /** Whether others have made the partitions of all the writes meanwhile. Fails if they have made only some. */
    private static boolean isForestalled(List<Target> onlyIfNew, List<Write> writes, CommandContext context) {
        List<Target> made = new ArrayList<>();
        for (Target target : onlyIfNew) {
            if (exists(target, context)) {
                made.add(target);
            }
        }
        if (!made.isEmpty() && made.size() < writes.size()) {
            throw new SkepException(
                    ErrorCode.CONFLICT,
                    "partition " + made.getFirst().partition(context.settings()) + " of "
                            + made.getFirst().table().qualifiedName()
                            + " was made while the statement ran, so nothing was written. Run it again");
        }
        return !made.isEmpty();
    }

    @Override
    public List<PlannedQuery> explain(CommandContext context) {
        return PendingWrites.explain(writes(new ArrayList<>(), context), context);
    }

    /** The targets of those that have IF NOT EXISTS are added to {@code onlyIfNew}. */
    private List<Write> writes(List<Target> onlyIfNew, CommandContext context) {
        List<Plan> plans = shared == null ? null : context.analyzer().branches(shared);
        List<Write> writes = new ArrayList<>();
        Map<String, Boolean> claims = new HashMap<>();
        for (int i = 0; i < branches.size(); i++) {
            Statement.Insert branch = branches.get(i);
            Plan plan = plans == null ? null : plans.get(i);
            switch (branch.destination()) {
                case Destination.Directory folder -> {
                    Write write = DirectoryWrite.of(
                            folder, plan == null ? context.analyzer().query(branch.query()) : plan, context);
                    claim(write.destination(), true, claims, folder.position());
                    writes.add(write);
                }
                case Destination.Table into -> {
                    TableInsert write = intoTable(into, branch, plan, context);
                    String partition = write.target().partition(context.settings());
                    if (write.target().dynamic().isEmpty()) {
                        claim(
                                write.destination() + " " + partition,
                                into.overwrite() || !write.target().table().flag("transactional"),
                                claims,
                                into.name().position());
                    }
                    if (!into.ifNotExists()) {
                        writes.add(write);
                    } else if (!exists(write.target(), context)) {
                        writes.add(write);
                        onlyIfNew.add(write.target());
                    }
                }
            }
        }
        return writes;
    }

    /** As in Hive, branches can share a destination only to append to a transactional table. */
    private static void claim(String place, boolean alone, Map<String, Boolean> claims, Position position) {
        Boolean earlier = claims.put(place, alone);
        if (earlier != null && (earlier || alone)) {
            throw SkepException.invalid(
                    position, place.strip() + " is written by two of the INSERTs. Join them with UNION ALL");
        }
    }

    private static TableInsert intoTable(
            Destination.Table into, Statement.Insert branch, @Nullable Plan analyzed, CommandContext context) {
        Position position = into.name().position();
        Table table = Target.writable(into.name(), "insert into", context);
        Target target = Target.of(table, into.partition(), into.overwrite(), context);
        target.checkDynamic(context.settings(), position);
        if (table.kind() == Table.Kind.EXTERNAL_TABLE && !context.settings().get(WriteSettings.INSERT_INTO_EXTERNAL)) {
            throw SkepException.invalid(
                    position,
                    table.qualifiedName() + " is EXTERNAL, and " + WriteSettings.INSERT_INTO_EXTERNAL.key()
                            + " is false");
        }
        if (into.ifNotExists() && !target.dynamic().isEmpty()) {
            throw SkepException.invalid(position, "IF NOT EXISTS needs a value for every partition column");
        }
        ColumnMapping mapping = ColumnMapping.of(target, into.columns(), context);
        Plan plan = analyzed != null
                ? analyzed
                : into.byName()
                        ? context.analyzer().query(branch.query())
                        : context.analyzer().query(branch.query(), mapping.insertTarget());
        if (into.byName()) {
            List<Identifier> names = new ArrayList<>();
            for (Column column : plan.output()) {
                names.add(new Identifier(column.name(), false, branch.query().position()));
            }
            mapping = ColumnMapping.of(target, names, context);
        }
        TableInsert insert = TableInsert.of(target, plan, mapping.row(plan.output(), position), context);
        if (!into.byName() && into.columns().isEmpty()) {
            mapping.warnOfMisplacedPartitions(plan.output());
        }
        return insert;
    }

    private static boolean exists(Target target, CommandContext context) {
        Table table = target.table();
        try (Snapshot snapshot = context.catalog().snapshot()) {
            return table.isPartitioned()
                    && snapshot.partition(table, target.partition(context.settings()))
                            .isPresent();
        }
    }
}
