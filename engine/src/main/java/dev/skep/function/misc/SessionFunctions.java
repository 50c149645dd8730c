package dev.skep.function.misc;

import static dev.skep.type.Primitive.DATE;
import static dev.skep.type.Primitive.STRING;
import static dev.skep.type.Primitive.TIMESTAMP;

import dev.skep.config.HiveRelease;
import dev.skep.error.SkepException;
import dev.skep.function.Binding;
import dev.skep.function.FunctionContext;
import dev.skep.function.Invocation;
import dev.skep.function.Scalar;
import dev.skep.storage.Confinement;
import dev.skep.type.ArrayType;
import dev.skep.type.Type;
import java.io.BufferedReader;
import java.io.IOException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.stream.Stream;

/** What is fixed for a statement. */
final class SessionFunctions {
    private SessionFunctions() {}

    @Scalar(
            name = "current_date",
            usage = "current_date",
            doc = "The date in the session's zone when the statement began.",
            example = "current_date > DATE '2020-01-01'",
            gives = "true")
    static Binding currentDate(Invocation call) {
        return fixed(
                call,
                DATE,
                LocalDate.ofInstant(call.context().now(), call.context().zone()));
    }

    @Scalar(
            name = "current_timestamp",
            usage = "current_timestamp",
            doc = "The time in the session's zone when the statement began, to the millisecond.",
            example = "current_timestamp = current_timestamp",
            gives = "true")
    static Binding currentTimestamp(Invocation call) {
        return fixed(
                call,
                TIMESTAMP,
                LocalDateTime.ofInstant(
                        call.context().now().truncatedTo(ChronoUnit.MILLIS),
                        call.context().zone()));
    }

    @Scalar(
            name = {"current_database", "current_schema"},
            doc = "The database that USE has chosen.",
            example = "current_database()",
            gives = "default")
    static String currentDatabase(FunctionContext context) {
        return context.database();
    }

    @Scalar(
            name = "current_catalog",
            doc = "The name of the one catalog.",
            example = "current_catalog()",
            gives = "hive")
    static String currentCatalog() {
        return "hive";
    }

    @Scalar(
            name = {"current_user", "logged_in_user"},
            doc = "The session's user.",
            example = "current_user()")
    static String currentUser(FunctionContext context) {
        return context.user();
    }

    @Scalar(
            name = "current_groups",
            usage = "current_groups()",
            doc = "The system's groups of the user who runs Skep. It is off in a server.",
            example = "size(current_groups()) >= 0",
            gives = "true")
    static Binding currentGroups(Invocation call) {
        Confinement.checkLocal(call.name());
        return fixed(call, new ArrayType(STRING), groups());
    }

    private static List<String> groups() {
        try (BufferedReader names = new ProcessBuilder("id", "-Gn").start().inputReader()) {
            return names.lines().flatMap(line -> Stream.of(line.split(" "))).toList();
        } catch (IOException e) {
            throw SkepException.io("ask for the user's groups", e);
        }
    }

    @Scalar(
            name = "current_authorizer",
            usage = "current_authorizer()",
            doc = "NULL, as in a Hive without an authorizer.",
            example = "current_authorizer()",
            gives = "NULL")
    static Binding currentAuthorizer(Invocation call) {
        call.requireCount(0, 0);
        return Binding.constant(List.of(), STRING, null);
    }

    @Scalar(
            name = {"version", "buildversion"},
            doc = "The version of Hive that Skep answers as, and a word for the build.",
            example = "version()",
            gives = HiveRelease.VERSION + " skep")
    static String version() {
        return HiveRelease.VERSION + " skep";
    }

    @Scalar(
            name = "typeof",
            usage = "typeof(a)",
            doc = "The name of the argument's type.",
            example = "typeof(1.5)",
            gives = "decimal(2,1)")
    static Binding typeOf(Invocation call) {
        call.requireCount(1, 1);
        return Binding.constant(call.types(), STRING, call.type(0).toString());
    }

    private static Binding fixed(Invocation call, Type type, Object value) {
        call.requireCount(0, 0);
        return Binding.constant(List.of(), type, value);
    }
}
