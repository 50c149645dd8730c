package dev.skep.analyze.expression;

import dev.skep.error.ErrorCode;
import dev.skep.error.SkepException;
import dev.skep.error.Spelling;
import dev.skep.expr.Expr;
import dev.skep.expr.FieldAccess;
import dev.skep.syntax.tree.Identifier;
import dev.skep.type.ArrayType;
import dev.skep.type.Field;
import dev.skep.type.StructType;
import dev.skep.type.Type;
import java.util.List;

/** Takes a field out of a struct, or out of each struct of an array. */
final class Fields {
    private Fields() {}

    static Expr select(Expr holder, Identifier name) {
        Type type = holder.type() instanceof ArrayType(Type element) ? element : holder.type();
        if (!(type instanceof StructType(List<Field> fields))) {
            throw SkepException.mismatch(name.position(), "a value of type " + holder.type() + " has no fields");
        }
        for (int i = 0; i < fields.size(); i++) {
            if (fields.get(i).name().equalsIgnoreCase(name.text())) {
                return new FieldAccess(holder, i);
            }
        }
        throw new SkepException(
                ErrorCode.COLUMN_NOT_FOUND,
                name.position(),
                "field '" + name.name() + "' is not in " + type
                        + Spelling.didYouMean(name.name(), Field.names(fields)));
    }
}
