package dev.skep.function.operator;

import dev.skep.function.Builtin;
import dev.skep.function.FunctionKind;

/** The descriptions of what is no call of a function: the analyzer builds these, and most evaluate lazily. */
@Builtin(
        kind = FunctionKind.SCALAR,
        name = "and",
        usage = "a AND b",
        doc = "False if either is false, else NULL if either is NULL, else true.",
        example = "NULL AND false",
        gives = "false")
@Builtin(
        kind = FunctionKind.SCALAR,
        name = "or",
        usage = "a OR b",
        doc = "True if either is true, else NULL if either is NULL, else false.",
        example = "NULL OR true",
        gives = "true")
@Builtin(
        kind = FunctionKind.SCALAR,
        name = "in",
        usage = "a [NOT] IN (b, ...)",
        doc = "Whether a equals one of the values; NULL if it equals none and one is NULL.",
        example = "2 IN (1, 2, 3)",
        gives = "true")
@Builtin(
        kind = FunctionKind.SCALAR,
        name = "between",
        usage = "a [NOT] BETWEEN low AND high",
        doc = "Whether a is at least low and at most high.",
        example = "2 BETWEEN 1 AND 3",
        gives = "true")
@Builtin(
        kind = FunctionKind.SCALAR,
        name = {"when", "case"},
        usage = "CASE [x] WHEN a THEN b ... [ELSE c] END",
        doc = "The result of the first branch whose condition is true, or whose value equals x.",
        example = "CASE 2 WHEN 1 THEN 'one' WHEN 2 THEN 'two' END",
        gives = "two")
@Builtin(
        kind = FunctionKind.SCALAR,
        name = "if",
        usage = "if(condition, a, b)",
        doc = "a if the condition is true, b if it is false or NULL.",
        example = "if(1 < 2, 'yes', 'no')",
        gives = "yes")
@Builtin(
        kind = FunctionKind.SCALAR,
        name = {"coalesce", "nvl"},
        usage = "coalesce(a, ...)",
        doc = "The first argument that is not NULL.",
        example = "coalesce(NULL, 2, 3)",
        gives = "2")
@Builtin(
        kind = FunctionKind.SCALAR,
        name = "nullif",
        usage = "nullif(a, b)",
        doc = "NULL if a equals b, else a.",
        example = "nullif(1, 1)",
        gives = "NULL")
@Builtin(
        kind = FunctionKind.SCALAR,
        name = "grouping",
        usage = "grouping(key, ...)",
        doc = "With grouping sets, a bit for each key, which is set in the rows that are totals over that key.",
        example = "SELECT k, grouping(k) FROM (SELECT 'a' AS k) t GROUP BY ROLLUP (k) ORDER BY k",
        gives = "a\t0\nNULL\t1")
final class SpecialForms {
    private SpecialForms() {}
}
