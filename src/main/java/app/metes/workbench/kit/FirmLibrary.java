package app.metes.workbench.kit;

import static java.nio.charset.StandardCharsets.UTF_8;

import app.metes.kit.CaseLibrary;
import app.metes.store.AtomicFiles;
import app.metes.text.Limits;
import app.metes.text.SmallFiles;
import app.metes.workbench.Engagement;
import app.metes.workbench.OutputFiles;
import app.metes.workbench.UserFolder;
import app.metes.workbench.assess.MaskSecrets;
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
        CaseLibrary imported = libraryIn(source);
        AtomicFiles.createFolder(Objects.requireNonNull(file.toAbsolutePath().getParent()));
        AtomicFiles.write(file, own().plus(imported).yaml().getBytes(UTF_8));
        return imported;
    }

    /** @param learnFrom adds this engagement's own cases and finding texts, masked and without their targets */
    public CaseLibrary exportTo(OutputFiles.Target target, @Nullable Engagement learnFrom) {
        OutputFiles.require(target, OutputFiles.Type.YAML, learnFrom);
        CaseLibrary library = learnFrom == null
                ? read()
                : CaseLibrary.learntFrom(new MaskSecrets(learnFrom).run(learnFrom.snapshot()))
                        .plus(read());
        AtomicFiles.write(target.path(), library.yaml().getBytes(UTF_8));
        return library;
    }

    private CaseLibrary own() {
        return Files.exists(file) ? libraryIn(file) : CaseLibrary.EMPTY;
    }

    private static CaseLibrary libraryIn(Path path) {
        return CaseLibrary.read(SmallFiles.read(path, Limits.DOCUMENT_BYTES, "a test library"), path.toString());
    }
}
