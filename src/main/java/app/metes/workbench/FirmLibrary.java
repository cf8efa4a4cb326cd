package app.metes.workbench;

import static java.nio.charset.StandardCharsets.UTF_8;

import app.metes.kit.CaseLibrary;
import app.metes.store.AtomicFiles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The built-in case library, with what this user has imported into it. */
public record FirmLibrary(Path file) {
    public static FirmLibrary remembered() {
        return new FirmLibrary(UserFolder.path().resolve("library.yaml"));
    }

    public CaseLibrary read() {
        return CaseLibrary.builtIn().plus(own());
    }

    /** Keeps the file's entries for every later engagement, and returns them. */
    public CaseLibrary importFrom(Path source) {
        CaseLibrary imported = CaseLibrary.read(SmallFiles.read(source), source.toString());
        AtomicFiles.createFolder(Objects.requireNonNull(file.toAbsolutePath().getParent()));
        AtomicFiles.write(file, own().plus(imported).yaml().getBytes(UTF_8));
        return imported;
    }

    /** @param learnFrom adds this engagement's own cases and finding texts, masked and without their targets */
    public CaseLibrary exportTo(Path target, @Nullable Assessed learnFrom) {
        CaseLibrary library = learnFrom == null
                ? read()
                : CaseLibrary.learntFrom(learnFrom.masking().maskAll(learnFrom.snapshot()))
                        .plus(read());
        AtomicFiles.write(target, library.yaml().getBytes(UTF_8));
        return library;
    }

    private CaseLibrary own() {
        return Files.exists(file) ? CaseLibrary.read(SmallFiles.read(file), file.toString()) : CaseLibrary.EMPTY;
    }
}
