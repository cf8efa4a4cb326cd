package app.metes.model;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** A fault that the user can mend. Its message says what happened, where and what to do, and is shown with no stack trace. */
public class BadInput extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public BadInput(String message) {
        super(message);
    }

    public BadInput(String message, Throwable cause) {
        super(message, cause);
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
