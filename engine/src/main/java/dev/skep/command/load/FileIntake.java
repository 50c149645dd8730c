package dev.skep.command.load;

import dev.skep.command.CommandContext;
import dev.skep.command.statistics.Survey;
import dev.skep.command.write.PendingFiles;
import dev.skep.command.write.PendingWrites;
import dev.skep.command.write.Target;
import dev.skep.config.WriteSettings;
import dev.skep.error.ErrorCode;
import dev.skep.error.SkepException;
import dev.skep.format.FileSchema;
import dev.skep.format.Formats;
import dev.skep.plan.FileScan;
import dev.skep.stats.FileStatistics;
import dev.skep.stats.Sketches;
import dev.skep.storage.DataFile;
import dev.skep.storage.Folders;
import dev.skep.storage.Mounts;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Puts files into one partition as they are. They are checked and measured where they lie, so that warnings name the
 * user's own files.
 *
 * @param copy whether the files also stay where they were
 */
record FileIntake(Target target, boolean copy, PendingWrites pending) {
    /** The failures that are no fault of the files' contents. */
    private static final Set<ErrorCode> FATAL =
            Set.of(ErrorCode.CANCELLED, ErrorCode.IO, ErrorCode.OUT_OF_MEMORY, ErrorCode.INTERNAL);

    /** Returns the number of rows, or 0 if they were not counted. */
    long add(List<DataFile> files) {
        CommandContext context = pending.context();
        String partition = target.partition(context.settings());
        PendingFiles pendingFiles = pending.to(target.table());
        FileSchema schema = pendingFiles.open(partition, target.overwrite());
        pendingFiles.keepColumns(partition);
        checkFormat(files, schema, context);
        FileScan.Part part = new FileScan.Part(partition, List.of(), schema, files);
        Survey survey = survey(part);
        Map<Path, DataFile> present = new HashMap<>();
        for (DataFile file : copy ? List.<DataFile>of() : pendingFiles.files(partition)) {
            present.put(Mounts.real(file.path()), file);
        }
        long rows = 0;
        for (DataFile file : files) {
            context.execution().checkRunning();
            // A moved link might point nowhere, and a file of the partition itself may be about to be overwritten.
            DataFile own = copy ? null : present.get(Mounts.real(file.path()));
            boolean copied = copy || own != null || Files.isSymbolicLink(file.path());
            Path path = copied ? copy(file, pendingFiles.stage()) : file.path();
            if (own != null && !target.overwrite()) {
                pendingFiles.retire(partition, List.of(own), false);
            }
            if (!DataFile.of(file.path()).equals(file)) {
                throw new SkepException(ErrorCode.CONFLICT, file.location() + " changed while it was being loaded");
            }
            FileStatistics figures = survey == null ? null : survey.figures(part, file);
            // Under a hidden name, the rows would never be read.
            pendingFiles.add(
                    partition, path, Folders.isHidden(file.path()) ? "file" + file.name() : file.name(), figures);
            rows += figures == null ? 0 : figures.rows();
        }
        pendingFiles.describe(partition, survey == null ? Sketches.NONE : survey.sketches(partition));
        return rows;
    }

    static void checkFormat(List<DataFile> files, FileSchema schema, CommandContext context) {
        if (context.settings().get(WriteSettings.CHECK_FILE_FORMAT)) {
            for (DataFile file : files) {
                Formats.of(schema.format()).check(file, schema);
            }
        }
    }

    private @Nullable Survey survey(FileScan.Part part) {
        CommandContext context = pending.context();
        if (!context.settings().get(WriteSettings.GATHER_STATISTICS)
                || !context.settings().get(WriteSettings.CHECK_FILE_FORMAT)) {
            return null;
        }
        List<Integer> all =
                IntStream.range(0, part.schema().columns().size()).boxed().toList();
        Survey survey =
                new Survey(target.table().qualifiedName(), part.schema().columns(), all, List.of(part), context);
        try {
            survey.run();
            return survey;
        } catch (SkepException e) {
            if (FATAL.contains(e.code())) {
                throw e;
            }
            // As in Hive, the files go in: a script may alter the table to fit them afterwards.
            context.execution().recoverFrom(e);
            context.warnings().add("the files were loaded, but queries will fail on them: " + e.getMessage());
            return null;
        }
    }

    private static Path copy(DataFile file, Path staged) {
        try {
            return Files.copy(file.path(), staged, StandardCopyOption.REPLACE_EXISTING);
        } catch (IOException e) {
            throw SkepException.io("copy " + file.location(), e);
        }
    }
}
