package dev.skep.syntax;

import static dev.skep.syntax.Nodes.each;
import static dev.skep.syntax.Nodes.error;
import static dev.skep.syntax.Nodes.identifier;
import static dev.skep.syntax.Nodes.lowerCase;
import static dev.skep.syntax.Nodes.smallNumber;
import static dev.skep.syntax.Nodes.unexpected;

import dev.skep.syntax.HiveQlParser.ArrayTypeContext;
import dev.skep.syntax.HiveQlParser.CharacterTypeContext;
import dev.skep.syntax.HiveQlParser.DecimalTypeContext;
import dev.skep.syntax.HiveQlParser.DoubleTypeContext;
import dev.skep.syntax.HiveQlParser.MapTypeContext;
import dev.skep.syntax.HiveQlParser.SimpleTypeContext;
import dev.skep.syntax.HiveQlParser.StructFieldContext;
import dev.skep.syntax.HiveQlParser.StructTypeContext;
import dev.skep.syntax.HiveQlParser.TimestampTypeContext;
import dev.skep.syntax.HiveQlParser.TypeContext;
import dev.skep.syntax.HiveQlParser.UnionTypeContext;
import dev.skep.syntax.tree.Identifier;
import dev.skep.type.ArrayType;
import dev.skep.type.CharType;
import dev.skep.type.DecimalType;
import dev.skep.type.Field;
import dev.skep.type.MapType;
import dev.skep.type.Primitive;
import dev.skep.type.StructType;
import dev.skep.type.Type;
import dev.skep.type.UnionType;
import dev.skep.type.VarcharType;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.tree.TerminalNode;

/** Builds types, and checks their parameters. */
final class TypeBuilder {
    private static final int DEFAULT_PRECISION = 10;

    private TypeBuilder() {}

    /** The type of a column, which cannot be one that only expressions have. */
    static Type declared(TypeContext written) {
        Type type = build(written);
        if (type == Primitive.VOID || type == Primitive.INTERVAL_YEAR_MONTH || type == Primitive.INTERVAL_DAY_TIME) {
            throw error(written.start, "a column cannot be of type " + type);
        }
        return type;
    }

    static Type build(TypeContext type) {
        return switch (type) {
            case SimpleTypeContext node -> named(node.start);
            case DoubleTypeContext _ -> Primitive.DOUBLE;
            case TimestampTypeContext node -> node.WITH() == null ? Primitive.TIMESTAMP : Primitive.TIMESTAMP_LOCAL;
            case DecimalTypeContext node -> decimal(node);
            case CharacterTypeContext node ->
                node.CHAR() != null
                        ? new CharType(bounded(node.NUMBER(), "length of a CHAR", 1, CharType.MAX_LENGTH))
                        : new VarcharType(bounded(node.NUMBER(), "length of a VARCHAR", 1, VarcharType.MAX_LENGTH));
            case ArrayTypeContext node -> new ArrayType(build(node.type()));
            case MapTypeContext node -> map(node);
            case StructTypeContext node -> struct(node);
            case UnionTypeContext node -> new UnionType(each(node.type(), TypeBuilder::build));
            default -> throw unexpected(type);
        };
    }

    /** A type whose name is one word. */
    static Type named(Token name) {
        return switch (lowerCase(name)) {
            case "boolean" -> Primitive.BOOLEAN;
            case "tinyint" -> Primitive.TINYINT;
            case "smallint" -> Primitive.SMALLINT;
            case "int", "integer" -> Primitive.INT;
            case "bigint" -> Primitive.BIGINT;
            case "float", "real" -> Primitive.FLOAT;
            case "string" -> Primitive.STRING;
            case "binary" -> Primitive.BINARY;
            case "date" -> Primitive.DATE;
            case "timestamp" -> Primitive.TIMESTAMP;
            case "timestamplocaltz" -> Primitive.TIMESTAMP_LOCAL;
            case "interval_year_month" -> Primitive.INTERVAL_YEAR_MONTH;
            case "interval_day_time" -> Primitive.INTERVAL_DAY_TIME;
            case "void" -> Primitive.VOID;
            case "datetime" -> throw error(name, "there is no type DATETIME. Use TIMESTAMP");
            case "text" -> throw error(name, "there is no type TEXT. Use STRING");
            case "long" -> throw error(name, "there is no type LONG. Use BIGINT");
            default -> throw error(name, "there is no type '" + name.getText() + "'");
        };
    }

    private static Type decimal(DecimalTypeContext node) {
        if (node.LPAREN() == null) {
            return new DecimalType(DEFAULT_PRECISION, 0);
        }
        int precision = bounded(node.NUMBER(0), "precision of a DECIMAL", 1, DecimalType.MAX_PRECISION);
        return new DecimalType(
                precision, node.COMMA() == null ? 0 : bounded(node.NUMBER(1), "scale of this DECIMAL", 0, precision));
    }

    private static Type map(MapTypeContext node) {
        Type key = build(node.type(0));
        if (key.isNested()) {
            throw error(node.type(0), "the keys of a map must have a primitive type");
        }
        return new MapType(key, build(node.type(1)));
    }

    private static Type struct(StructTypeContext node) {
        Map<String, Field> fields = new LinkedHashMap<>();
        for (StructFieldContext field : node.structField()) {
            Identifier name = identifier(field.identifier());
            if (fields.put(name.name(), new Field(name.text(), build(field.type()))) != null) {
                throw error(field.identifier(), "the struct has two fields called '" + name.name() + "'");
            }
        }
        return new StructType(List.copyOf(fields.values()));
    }

    private static int bounded(TerminalNode number, String what, int least, int most) {
        int value = smallNumber(number);
        if (value < least || value > most) {
            throw error(number.getSymbol(), "the " + what + " must be from " + least + " to " + most);
        }
        return value;
    }
}
