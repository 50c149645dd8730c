package dev.skep.session;

import dev.skep.command.CommandContext;
import dev.skep.command.PreparedStatements;
import dev.skep.command.UtilityCommand;
import dev.skep.command.UtilityCommand.Effect;
import dev.skep.command.ddl.MacroCommands;
import dev.skep.config.ColumnarSettings;
import dev.skep.config.EngineSettings;
import dev.skep.config.FormatSettings;
import dev.skep.config.FunctionSettings;
import dev.skep.config.LanguageSettings;
import dev.skep.config.Setting;
import dev.skep.config.Settings;
import dev.skep.config.ShellSettings;
import dev.skep.config.StorageSettings;
import dev.skep.config.TableSettings;
import dev.skep.config.WriteSettings;
import dev.skep.error.ErrorCode;
import dev.skep.error.SkepException;
import dev.skep.function.Functions;
import dev.skep.storage.Confinement;
import dev.skep.syntax.tree.Statement;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** The statements and settings that remote users have. A kind that is not listed here is refused. */
final class RemoteRules {
    /** Flags and numbers of these groups touch only the session that sets them, but for {@link #SHARED}. */
    private static final Class<?>[] GROUPS = {
        ColumnarSettings.class,
        EngineSettings.class,
        FormatSettings.class,
        FunctionSettings.class,
        LanguageSettings.class,
        ShellSettings.class,
        TableSettings.class,
        WriteSettings.class
    };

    /** They decide over the cores, the memory, the open files and the trash of all sessions. */
    private static final Set<Setting<?>> SHARED = Set.of(
            EngineSettings.THREADS,
            EngineSettings.STATEMENT_MEMORY,
            WriteSettings.OPEN_FILES,
            TableSettings.TRASH_HOURS,
            TableSettings.TRASH_BYTES);

    /** A setting that takes text could name a file, a host or a class. These do not. */
    private static final Pattern HARMLESS_TEXT = Pattern.compile("""
            (orc|parquet|hive\\.parquet|hive\\.datetime|hive\\.default|mapreduce\\.output)\\..*
            | avro\\.output\\.codec | textinputformat\\.record\\.delimiter
            | hive\\.ddl\\..* | hive\\.table\\.parameters\\.default
            | hive\\.(local\\.time\\.zone | compat | masking\\.algo | autogen\\.columnalias\\.prefix\\.label
                | support\\.quoted\\.identifiers | mapred\\.mode | msck\\.path\\.validation | execution\\.engine
                | exec\\.(default\\.partition\\.name | dynamic\\.partition\\.mode)
                | metastore\\.partition\\.name\\.whitelist\\.pattern)
            """, Pattern.COMMENTS);

    /** Keys that are not declared have no effect, except those that are handed to Spark's and Hadoop's clients. */
    private static final Pattern HANDED_ON = Pattern.compile("(spark|(hive\\.)?metastore|javax)\\..*");

    /** Scripts for Hive tune their cluster with these. No answer depends on them, so such a script may go on. */
    private static final Pattern CLUSTER_TUNING = Pattern.compile("""
            spark\\.(executor|driver|yarn|dynamicAllocation|sql)\\..*
            | dfs\\.(replication|block\\.?size) | (hive\\.)?metastore\\.client\\..*
            """, Pattern.COMMENTS);

    private RemoteRules() {}

    static void check(Statement statement, Confinement confinement, CommandContext context) {
        switch (statement) {
            case Statement.Explain explain -> check(explain.statement(), confinement, context);
            case Statement.Prepare prepare ->
                check(PreparedStatements.statementOf(prepare, context), confinement, context);
            case Statement.Execute execute ->
                check(PreparedStatements.statementOf(execute, context), confinement, context);
            case Statement.Select _, Statement.Unsupported _ -> {}
            // A view or a CHECK keeps the name alone, which in the operator's session would mean reflect again.
            case MacroCommands.CreateMacro macro
            when Functions.kindOf(macro.name().name()) != null ->
                throw Confinement.refusal("a macro with the name of a built-in function");
            case UtilityCommand utility when utility.effect() == Effect.SESSION -> {}
            case UtilityCommand utility when utility.effect() == Effect.WAREHOUSE -> checkMayWrite(confinement);
            case Statement.Insert _,
                    Statement.MultiInsert _,
                    Statement.Load _,
                    Statement.Update _,
                    Statement.Delete _,
                    Statement.Merge _,
                    Statement.Analyze _ -> checkMayWrite(confinement);
            case Statement.Resource resource -> throw Confinement.refusal(resource.action() + " " + resource.kind());
            default -> throw Confinement.refusal(statement.title().toUpperCase(Locale.ROOT));
        }
    }

    private static void checkMayWrite(Confinement confinement) {
        if (confinement.readOnly()) {
            throw new SkepException(
                    ErrorCode.ACCESS_DENIED,
                    "the user '" + confinement.user() + "' is read-only, and this statement makes changes");
        }
    }

    static void checkSettable(String key) {
        if (!isSettable(key)) {
            throw new SkepException(
                    ErrorCode.ACCESS_DENIED,
                    "remote users cannot change " + key + ". The server's operator can, with --hiveconf");
        }
    }

    /** Whether SET is passed over with a warning, where it would be refused. */
    static boolean isPassedOver(String key) {
        return !isSettable(key) && CLUSTER_TUNING.matcher(key).matches();
    }

    private static boolean isSettable(String key) {
        Setting<?> setting = Settings.declared(key);
        if (setting == null) {
            return !isHandedOn(key);
        }
        return setting.defaultValue() instanceof String
                ? HARMLESS_TEXT.matcher(setting.key()).matches()
                : !SHARED.contains(setting) && Settings.isDeclaredIn(key, GROUPS);
    }

    /** What the operator hands to other programs may be a secret under any name. */
    static boolean isHidden(String key) {
        return Settings.declared(key) == null && isHandedOn(key);
    }

    private static boolean isHandedOn(String key) {
        return StorageSettings.isAboutFileSystems(key) || HANDED_ON.matcher(key).matches();
    }
}
