package dev.skep.analyze.expression;

import dev.skep.analyze.scope.Analysis;
import dev.skep.error.ErrorCode;
import dev.skep.error.SkepException;
import dev.skep.error.Spelling;
import dev.skep.expr.Call;
import dev.skep.expr.Cast;
import dev.skep.expr.Column;
import dev.skep.expr.Expr;
import dev.skep.expr.Exprs;
import dev.skep.expr.Folding;
import dev.skep.expr.Literal;
import dev.skep.function.FunctionKind;
import dev.skep.function.Functions;
import dev.skep.function.Signature;
import dev.skep.function.cast.Casts;
import dev.skep.function.user.UserCall;
import dev.skep.function.user.UserCode;
import dev.skep.function.user.UserFunction;
import dev.skep.syntax.tree.Expression;
import dev.skep.type.Coercions;
import dev.skep.type.Primitive;
import dev.skep.type.Type;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Applies functions and conversions to bound expressions. */
public record Calls(Analysis analysis) {
    /** The user's function that is called, if it is one. */
    public @Nullable UserFunction userFunction(Expression.Call call) {
        UserFunction function = analysis.environment().function(call.name());
        if (function != null && !function.name().equals(call.name())) {
            analysis.expand(
                    text -> text.qualify(call.position(), analysis.context().database()));
        }
        return function;
    }

    /** The kind of the function called, or null if there is no such function. */
    public @Nullable FunctionKind findKind(Expression.Call call) {
        UserFunction function = userFunction(call);
        try {
            return function != null ? function.kind() : Functions.kindOf(call.name());
        } catch (SkepException e) {
            throw e.at(call.position());
        }
    }

    /** The kind of the function called; fails if there is no such function. */
    public FunctionKind kindOf(Expression.Call call) {
        FunctionKind kind = findKind(call);
        if (kind == null && Functions.isOnlyInHive(call.name())) {
            throw SkepException.notSupported("the function " + call.name()).at(call.position());
        }
        if (kind == null) {
            throw new SkepException(
                    ErrorCode.FUNCTION_NOT_FOUND,
                    call.position(),
                    "there is no function '" + call.name() + "'" + Spelling.didYouMean(call.name(), Functions.names()));
        }
        return kind;
    }

    Expr scalar(UserFunction function, List<Expr> arguments) {
        return new Call(
                UserCode.load().resolve(UserCall.of(function), Exprs.arguments(arguments), analysis.context()),
                List.copyOf(arguments));
    }

    public Expr scalar(String name, Expr... arguments) {
        return scalar(name, List.of(arguments));
    }

    public Expr scalar(String name, List<Expr> arguments) {
        List<Expr> folded = new ArrayList<>(arguments.size());
        for (Expr argument : arguments) {
            folded.add(fold(argument));
        }
        if (name.equals("rand") && folded.isEmpty()) {
            folded.add(analysis.seed());
        }
        if (name.equals("in_file") && folded.size() == 2) {
            folded.set(1, addedFile(folded.get(1)));
        }
        Signature signature = Functions.resolveScalar(name, Exprs.arguments(folded), analysis.context());
        return new Call(signature, convert(folded, signature.parameters()));
    }

    /** In Hive, a file that ADD FILE has named lies in every task's working folder. */
    private Expr addedFile(Expr path) {
        if (path instanceof Literal(Type type, String name)) {
            for (String added : analysis.environment().addedFiles()) {
                if (added.endsWith("/" + (name.startsWith("./") ? name.substring(2) : name))) {
                    return new Literal(type, added);
                }
            }
        }
        return path;
    }

    /** A CAST as a user may write it. */
    public Expr cast(Expr value, Type type) {
        Casts.check(value.type(), type, analysis.context());
        return convert(value, type);
    }

    Expr castWithFormat(Expr value, Type type, String format) {
        return convert(scalar("cast_format", value, new Literal(Primitive.STRING, format), Literal.nullOf(type)), type);
    }

    /** The type that can hold the values of both, where either may be the result. */
    public static Type commonType(Type first, Type second) {
        Type common = Coercions.common(first, second);
        if (common == null) {
            throw SkepException.mismatch(
                    "values of types " + first + " and " + second + " cannot be mixed. Cast one of them");
        }
        return common;
    }

    /** A conversion that is known to be possible. A constant stays a constant. */
    public Expr convert(Expr value, Type type) {
        if (value.type().equals(type)) {
            return value;
        }
        if (value instanceof Literal(Type from, Object constant)) {
            if (constant == null || (from == Primitive.INT && type == Primitive.BIGINT)) {
                return new Literal(type, constant);
            }
        }
        return fold(new Cast(value, type));
    }

    public List<Expr> convert(List<Expr> values, List<Type> types) {
        List<Expr> converted = new ArrayList<>(values.size());
        for (int i = 0; i < values.size(); i++) {
            converted.add(convert(values.get(i), types.get(i)));
        }
        return List.copyOf(converted);
    }

    /** The value of an expression of constants, since the type of a call can depend on its constant arguments. */
    public Expr fold(Expr expression) {
        return expression instanceof Literal || !isConstant(expression)
                ? expression
                : Folding.fold(expression, analysis.context());
    }

    private static boolean isConstant(Expr expression) {
        // Operands are tried from the last, as long chains of operators lean to the left.
        for (Expr child : expression.children().reversed()) {
            if (!isConstant(child)) {
                return false;
            }
        }
        return !(expression instanceof Column);
    }
}
