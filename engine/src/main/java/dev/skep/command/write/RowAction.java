package dev.skep.command.write;

import dev.skep.expr.Literal;
import dev.skep.type.Primitive;

/** What becomes of a row that reaches a table's writer. */
public enum RowAction {
    /** It is new or changed: checked against the constraints, written and counted. */
    WRITE(0),
    /** It only shares a file with a changed row, and is written as it is. */
    KEEP(1),
    /** It is counted and not written. */
    DELETE(2);

    final long code;

    RowAction(long code) {
        this.code = code;
    }

    public Literal literal() {
        return new Literal(Primitive.TINYINT, code);
    }
}
