package dev.skep.error;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The failure of a statement, worded for the person who wrote it. */
public final class SkepException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final ErrorCode code;
    private final @Nullable Position position;

    public SkepException(ErrorCode code, String message) {
        this(code, null, message, null);
    }

    public SkepException(ErrorCode code, String message, Throwable cause) {
        this(code, null, message, cause);
    }

    public SkepException(ErrorCode code, @Nullable Position position, String message) {
        this(code, position, message, null);
    }

    private SkepException(ErrorCode code, @Nullable Position position, String message, @Nullable Throwable cause) {
        super(message, cause);
        this.code = code;
        this.position = position;
    }

    /** A statement that parses, but has no meaning or is forbidden. */
    public static SkepException invalid(@Nullable Position position, String message) {
        return new SkepException(ErrorCode.INVALID_STATEMENT, position, message);
    }

    public static SkepException invalid(String message) {
        return invalid(null, message);
    }

    /** A value of a type that its place does not take. */
    public static SkepException mismatch(@Nullable Position position, String message) {
        return new SkepException(ErrorCode.TYPE_MISMATCH, position, message);
    }

    public static SkepException mismatch(String message) {
        return mismatch(null, message);
    }

    /** Reads "{@code feature} is not supported". */
    public static SkepException notSupported(String feature) {
        return new SkepException(ErrorCode.NOT_SUPPORTED, feature + " is not supported");
    }

    /** Reads "cannot {@code action}: reason". */
    public static SkepException io(String action, IOException cause) {
        String reason = switch (cause) {
            case NoSuchFileException _ -> "no such file or folder";
            case AccessDeniedException _ -> "permission denied";
            default ->
                Objects.requireNonNullElse(cause.getMessage(), cause.getClass().getSimpleName());
        };
        return new SkepException(ErrorCode.IO, "cannot " + action + ": " + reason, cause);
    }

    /** Any failure as one that can be shown to a user. */
    public static SkepException from(Throwable failure) {
        return switch (failure) {
            case SkepException known -> known;
            case UncheckedIOException wrapped -> from(requireNonNull(wrapped.getCause()));
            case IOException io -> new SkepException(ErrorCode.IO, io.toString(), io);
            case InvalidPathException path ->
                new SkepException(
                        ErrorCode.IO,
                        "'" + path.getInput() + "' cannot be a file name here: " + path.getReason()
                                + ". For names beyond ASCII, start Java with LC_ALL=C.UTF-8",
                        path);
            case OutOfMemoryError _ ->
                new SkepException(ErrorCode.OUT_OF_MEMORY, "out of memory. Give Java a larger heap with -Xmx", failure);
            case StackOverflowError _ ->
                new SkepException(ErrorCode.LIMIT_EXCEEDED, "the statement is nested too deeply", failure);
            default -> new SkepException(ErrorCode.INTERNAL, "internal error: " + failure, failure);
        };
    }

    /** This failure pointing at {@code place}, unless it points somewhere already. */
    public SkepException at(Position place) {
        return position != null ? this : new SkepException(code, place, getMessage(), this);
    }

    /** The same failure at another place, for one that arose in a text which the user does not have before them. */
    public SkepException movedTo(Position place) {
        return new SkepException(code, place, getMessage(), this);
    }

    public ErrorCode code() {
        return code;
    }

    public @Nullable Position position() {
        return position;
    }

    @Override
    public String getMessage() {
        return requireNonNull(super.getMessage());
    }
}
