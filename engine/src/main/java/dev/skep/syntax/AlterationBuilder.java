package dev.skep.syntax;

import static dev.skep.syntax.Nodes.each;
import static dev.skep.syntax.Nodes.error;
import static dev.skep.syntax.Nodes.identifier;
import static dev.skep.syntax.Nodes.lowerCase;
import static dev.skep.syntax.Nodes.optional;
import static dev.skep.syntax.Nodes.properties;
import static dev.skep.syntax.Nodes.smallNumber;
import static dev.skep.syntax.Nodes.string;
import static dev.skep.syntax.Nodes.tableName;
import static dev.skep.syntax.Nodes.unexpected;

import dev.skep.syntax.HiveQlParser.AddColumnsContext;
import dev.skep.syntax.HiveQlParser.AddConstraintContext;
import dev.skep.syntax.HiveQlParser.AddPartitionsContext;
import dev.skep.syntax.HiveQlParser.AlterationContext;
import dev.skep.syntax.HiveQlParser.CascadeContext;
import dev.skep.syntax.HiveQlParser.ChangeColumnContext;
import dev.skep.syntax.HiveQlParser.ChangePartitionColumnContext;
import dev.skep.syntax.HiveQlParser.ClusterByContext;
import dev.skep.syntax.HiveQlParser.CompactContext;
import dev.skep.syntax.HiveQlParser.ConcatenateContext;
import dev.skep.syntax.HiveQlParser.DropColumnContext;
import dev.skep.syntax.HiveQlParser.DropConstraintContext;
import dev.skep.syntax.HiveQlParser.DropPartitionsContext;
import dev.skep.syntax.HiveQlParser.ExchangePartitionContext;
import dev.skep.syntax.HiveQlParser.NewPartitionContext;
import dev.skep.syntax.HiveQlParser.RemoveLayoutContext;
import dev.skep.syntax.HiveQlParser.RenameContext;
import dev.skep.syntax.HiveQlParser.SetBucketCountContext;
import dev.skep.syntax.HiveQlParser.SetFileFormatContext;
import dev.skep.syntax.HiveQlParser.SetLocationContext;
import dev.skep.syntax.HiveQlParser.SetOwnerContext;
import dev.skep.syntax.HiveQlParser.SetPropertiesContext;
import dev.skep.syntax.HiveQlParser.SetSerdeContext;
import dev.skep.syntax.HiveQlParser.SkewByContext;
import dev.skep.syntax.HiveQlParser.TouchContext;
import dev.skep.syntax.HiveQlParser.UnsetPropertiesContext;
import dev.skep.syntax.HiveQlParser.UpdateColumnsContext;
import dev.skep.syntax.HiveQlParser.UpdateStatisticsContext;
import dev.skep.syntax.tree.Alteration;
import dev.skep.syntax.tree.ColumnDefinition;
import dev.skep.syntax.tree.Constraint;
import java.util.ArrayList;
import java.util.List;
import org.antlr.v4.runtime.tree.TerminalNode;
import org.jspecify.annotations.Nullable;

/** Builds the change that an ALTER statement makes. */
public final class AlterationBuilder {
    private final ColumnDefinitionBuilder columns;

    public AlterationBuilder(ExpressionBuilder expressions) {
        this.columns = new ColumnDefinitionBuilder(expressions);
    }

    public Alteration ofDatabase(AlterationContext node) {
        boolean allowed = node instanceof SetOwnerContext
                || node instanceof SetLocationContext
                || (node instanceof SetPropertiesContext set && set.DBPROPERTIES() != null);
        if (!allowed) {
            throw error(node, "expected SET DBPROPERTIES, SET OWNER, SET LOCATION or SET MANAGEDLOCATION");
        }
        return build(node);
    }

    public Alteration ofTable(AlterationContext node) {
        if (node.getToken(HiveQlParser.DBPROPERTIES, 0) != null
                || node.getToken(HiveQlParser.MANAGEDLOCATION, 0) != null) {
            throw error(node, "this can be set only on a database");
        }
        return build(node);
    }

    private Alteration build(AlterationContext change) {
        return switch (change) {
            case RenameContext node ->
                node.tableName() != null
                        ? new Alteration.Rename(tableName(node.tableName()))
                        : new Alteration.RenamePartition(StorageBuilder.partition(node.partitionSpec()));
            case SetPropertiesContext node ->
                node.SERDEPROPERTIES() != null
                        ? new Alteration.SetSerdeProperties(properties(node.properties()))
                        : new Alteration.SetProperties(properties(node.properties()));
            case UnsetPropertiesContext node -> {
                List<String> keys = List.copyOf(properties(node.properties()).keySet());
                yield node.SERDEPROPERTIES() != null
                        ? new Alteration.UnsetSerdeProperties(keys)
                        : new Alteration.UnsetProperties(keys, node.ifExists() != null);
            }
            case SetOwnerContext node ->
                new Alteration.SetOwner(
                        lowerCase(node.kind), identifier(node.identifier()).text());
            case SetLocationContext node ->
                node.LOCATION() != null
                        ? new Alteration.SetLocation(absolute(node.STRING()))
                        : new Alteration.SetManagedLocation(string(node.STRING()));
            case SetFileFormatContext node ->
                new Alteration.SetFileFormat(StorageBuilder.fileFormat(node.fileFormat()));
            case SetSerdeContext node -> new Alteration.SetSerde(string(node.STRING()), properties(node.properties()));

            case AddColumnsContext node -> {
                List<ColumnDefinition> added = each(node.columns().column(), ColumnDefinitionBuilder::plain);
                yield node.ADD() != null
                        ? new Alteration.AddColumns(added, cascades(node.cascade()))
                        : new Alteration.ReplaceColumns(added, cascades(node.cascade()));
            }
            case DropColumnContext node ->
                new Alteration.DropColumn(
                        identifier(node.identifier()), node.ifExists() != null, cascades(node.cascade()));
            case ChangeColumnContext node -> changeColumn(node);
            case UpdateColumnsContext node -> new Alteration.UpdateColumns(cascades(node.cascade()));
            case ChangePartitionColumnContext node ->
                new Alteration.ChangePartitionColumn(ColumnDefinitionBuilder.plain(node.column()));
            case AddConstraintContext node -> new Alteration.AddConstraint(columns.constraint(node.tableConstraint()));
            case DropConstraintContext node -> new Alteration.DropConstraint(identifier(node.identifier()));
            case AddPartitionsContext node ->
                new Alteration.AddPartitions(
                        each(node.newPartition(), AlterationBuilder::newPartition), node.ifNotExists() != null);
            case DropPartitionsContext node ->
                new Alteration.DropPartitions(
                        each(node.partitionSpec(), StorageBuilder::partitionFilter),
                        node.ifExists() != null,
                        node.PURGE() != null);
            case ExchangePartitionContext node ->
                new Alteration.ExchangePartition(
                        StorageBuilder.partition(node.partitionSpec()), tableName(node.tableName()));
            case TouchContext node -> new Alteration.Touch(each(node.partitionSpec(), StorageBuilder::partition));
            case ClusterByContext node -> new Alteration.ClusterBy(StorageBuilder.buckets(node.buckets()));
            case SetBucketCountContext node -> new Alteration.SetBucketCount(smallNumber(node.NUMBER()));
            case SkewByContext node -> new Alteration.SkewBy(StorageBuilder.skew(node.skew()));
            case RemoveLayoutContext node ->
                switch (node.stop.getType()) {
                    case HiveQlParser.CLUSTERED -> new Alteration.NotClustered();
                    case HiveQlParser.SORTED -> new Alteration.NotSorted();
                    case HiveQlParser.SKEWED -> new Alteration.NotSkewed();
                    default -> new Alteration.NotStoredAsDirectories();
                };
            case UpdateStatisticsContext node ->
                new Alteration.UpdateStatistics(
                        optional(node.identifier(), Nodes::identifier), properties(node.properties()));
            case ConcatenateContext _ -> new Alteration.Concatenate();
            case CompactContext node -> new Alteration.Compact(string(node.kind));
            default -> throw unexpected(change);
        };
    }

    private Alteration changeColumn(ChangeColumnContext node) {
        List<Constraint> constraints = new ArrayList<>();
        ColumnDefinition column = columns.column(node.column(), constraints);
        return new Alteration.ChangeColumn(
                identifier(node.oldName),
                column,
                constraints,
                node.FIRST() != null,
                optional(node.after, Nodes::identifier),
                cascades(node.cascade()));
    }

    private static Alteration.NewPartition newPartition(NewPartitionContext node) {
        return new Alteration.NewPartition(
                StorageBuilder.partition(node.partitionSpec()), StorageBuilder.location(node.location()));
    }

    private static boolean cascades(@Nullable CascadeContext node) {
        return node != null && node.CASCADE() != null;
    }

    private static String absolute(TerminalNode location) {
        String text = string(location);
        if (!text.matches("(?s)(/|[\\w+.-]+:).*")) {
            throw Nodes.error(location.getSymbol(), "SET LOCATION takes an absolute path or a URI");
        }
        return text;
    }
}
