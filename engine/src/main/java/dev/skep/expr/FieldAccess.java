package dev.skep.expr;

import dev.skep.type.ArrayType;
import dev.skep.type.StructType;
import dev.skep.type.Type;
import java.util.List;

/** A field of a struct or, as Hive allows, the array of that field of an array of structs. */
public record FieldAccess(Expr input, int index) implements Expr {
    @Override
    public Type type() {
        return fieldType(input.type());
    }

    private Type fieldType(Type holder) {
        return holder instanceof ArrayType(var element)
                ? new ArrayType(fieldType(element))
                : ((StructType) holder).fields().get(index).type();
    }

    @Override
    public List<Expr> children() {
        return List.of(input);
    }

    @Override
    public Expr withChildren(List<Expr> children) {
        return new FieldAccess(children.getFirst(), index);
    }
}
