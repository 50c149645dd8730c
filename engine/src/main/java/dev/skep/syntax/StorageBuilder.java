package dev.skep.syntax;

import static dev.skep.syntax.Nodes.choice;
import static dev.skep.syntax.Nodes.comment;
import static dev.skep.syntax.Nodes.each;
import static dev.skep.syntax.Nodes.error;
import static dev.skep.syntax.Nodes.identifier;
import static dev.skep.syntax.Nodes.names;
import static dev.skep.syntax.Nodes.optional;
import static dev.skep.syntax.Nodes.optionalString;
import static dev.skep.syntax.Nodes.position;
import static dev.skep.syntax.Nodes.properties;
import static dev.skep.syntax.Nodes.smallNumber;
import static dev.skep.syntax.Nodes.string;

import dev.skep.syntax.HiveQlParser.BucketsContext;
import dev.skep.syntax.HiveQlParser.CommentContext;
import dev.skep.syntax.HiveQlParser.FileFormatContext;
import dev.skep.syntax.HiveQlParser.LocationContext;
import dev.skep.syntax.HiveQlParser.PartitionEntryContext;
import dev.skep.syntax.HiveQlParser.PartitionSpecContext;
import dev.skep.syntax.HiveQlParser.RowFormatContext;
import dev.skep.syntax.HiveQlParser.SkewContext;
import dev.skep.syntax.HiveQlParser.SkewedValueContext;
import dev.skep.syntax.HiveQlParser.StorageContext;
import dev.skep.syntax.HiveQlParser.StoredAsContext;
import dev.skep.syntax.tree.PartitionSpec;
import dev.skep.syntax.tree.RowFormat;
import dev.skep.syntax.tree.StoredAs;
import dev.skep.syntax.tree.TableOptions;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Builds the clauses that say how rows are laid out in folders and files. */
public final class StorageBuilder {
    private StorageBuilder() {}

    public static TableOptions options(
            @Nullable CommentContext comment,
            @Nullable BucketsContext buckets,
            @Nullable SkewContext skew,
            StorageContext storage) {
        return new TableOptions(
                comment(comment),
                optional(buckets, StorageBuilder::buckets),
                optional(skew, StorageBuilder::skew),
                optional(storage.rowFormat(), StorageBuilder::rowFormat),
                optional(storage.storedAs(), StorageBuilder::storedAs),
                location(storage.location()),
                properties(storage.properties()));
    }

    public static @Nullable String location(@Nullable LocationContext node) {
        return node == null ? null : string(node.STRING());
    }

    static RowFormat rowFormat(RowFormatContext node) {
        if (node.serde != null) {
            return new RowFormat.Serde(string(node.serde), properties(node.properties()), position(node));
        }
        return new RowFormat.Delimited(
                optionalString(node.fields),
                optionalString(node.escape),
                optionalString(node.items),
                optionalString(node.keys),
                optionalString(node.lines),
                optionalString(node.nullText),
                position(node));
    }

    static StoredAs storedAs(StoredAsContext node) {
        if (node.fileFormat() != null) {
            return fileFormat(node.fileFormat());
        }
        String handler = node.STRING() != null
                ? string(node.STRING())
                : identifier(node.identifier(0)).name();
        return new StoredAs.Handler(handler, position(node));
    }

    static StoredAs fileFormat(FileFormatContext node) {
        if (node.identifier() != null) {
            return new StoredAs.Named(identifier(node.identifier()));
        }
        return new StoredAs.Classes(
                string(node.STRING(0)), string(node.STRING(1)), optionalString(node.serde), position(node));
    }

    static TableOptions.Buckets buckets(BucketsContext node) {
        List<TableOptions.SortColumn> sortedBy = each(
                node.sortColumn(),
                column -> new TableOptions.SortColumn(
                        identifier(column.identifier()), column.DESC() == null, choice(column.FIRST(), column.LAST())));
        return new TableOptions.Buckets(names(node.nameList()), sortedBy, smallNumber(node.NUMBER()));
    }

    static TableOptions.Skew skew(SkewContext node) {
        return new TableOptions.Skew(
                names(node.nameList()), each(node.skewedValue(), StorageBuilder::skewedValue), node.STORED() != null);
    }

    private static List<String> skewedValue(SkewedValueContext node) {
        return each(node.signedConstant(), Literals::text);
    }

    /** A PARTITION clause that names partitions, or null if there is no clause. */
    public static @Nullable PartitionSpec optionalPartition(@Nullable PartitionSpecContext node) {
        return node == null ? null : partition(node);
    }

    static PartitionSpec partition(PartitionSpecContext node) {
        for (PartitionEntryContext entry : node.partitionEntry()) {
            if (entry.operator != null && entry.operator.getType() != HiveQlParser.EQ) {
                throw error(entry.operator, "expected '='");
            }
        }
        return partitionFilter(node);
    }

    /** A PARTITION clause that may choose partitions by any comparison. */
    public static PartitionSpec partitionFilter(PartitionSpecContext node) {
        return new PartitionSpec(each(node.partitionEntry(), StorageBuilder::entry), position(node));
    }

    public static PartitionSpec.Entry entry(PartitionEntryContext node) {
        return new PartitionSpec.Entry(
                identifier(node.identifier()),
                node.operator == null ? "=" : ExpressionBuilder.symbol(node.operator),
                optional(node.signedConstant(), Literals::build),
                optional(node.signedConstant(), Literals::text));
    }
}
