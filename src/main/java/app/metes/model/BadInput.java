package app.metes.model;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A fault that the user can mend. Its message says what happened, where and what to do, and is shown with no stack trace. */
public class BadInput extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final String problem;
    private final @Nullable Remedy remedy;

    public BadInput(String message) {
        this(message, null, null);
    }

    public BadInput(String message, Throwable cause) {
        this(message, null, cause);
    }

    public BadInput(String problem, @Nullable Remedy remedy) {
        this(problem, remedy, null);
    }

    /** @param problem names no flag, command or button; the message adds the remedy's own advice */
    public BadInput(String problem, @Nullable Remedy remedy, @Nullable Throwable cause) {
        super(remedy == null ? problem : problem + " " + remedy.advice(), cause);
        this.problem = problem;
        this.remedy = remedy;
    }

    /** The message without the remedy. */
    public String problem() {
        return problem;
    }

    public @Nullable Remedy remedy() {
        return remedy;
    }

    /** The message, with the remedy in a front's own words. */
    public String describe(Function<Remedy, String> wording) {
        return remedy == null ? problem : problem + " " + wording.apply(remedy);
    }

    /** The same fault, said of a file or a place. */
    public BadInput in(String place) {
        return new BadInput(place + ": " + problem, remedy, this);
    }

    /** The same fault, with this remedy. */
    public BadInput with(@Nullable Remedy cure) {
        return new BadInput(problem, cure, getCause());
    }

    public static BadInput at(String file, long line, String problem) {
        return new BadInput(file + ", line " + line + ": " + problem);
    }

    /** Names the cause of a failed read or write in plain words. */
    public static BadInput of(Path path, IOException failure) {
        String cause = switch (failure) {
            case NoSuchFileException _ -> "there is no such file or folder";
            case AccessDeniedException _ -> "permission was denied";
            case FileAlreadyExistsException _ -> "it already exists";
            case FileSystemException other when other.getReason() != null -> other.getReason();
            default -> String.valueOf(failure.getMessage());
        };
        return new BadInput(path + ": " + cause + ".", failure);
    }
}
