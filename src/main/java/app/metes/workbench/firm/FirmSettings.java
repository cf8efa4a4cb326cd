package app.metes.workbench.firm;

import app.metes.model.BadInput;
import app.metes.model.English;
import app.metes.model.record.Firm;
import app.metes.plan.RecordFile;
import app.metes.store.AtomicFiles;
import app.metes.text.Decoding;
import app.metes.text.Limits;
import app.metes.text.SmallFiles;
import app.metes.workbench.UserFolder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The firm's settings, kept as a YAML file that can be edited by hand or given to a colleague. */
public record FirmSettings(Path file) {
    private static final Pattern COLOUR_AS_COMMENT = Pattern.compile("(?m)^colour: +#\\p{XDigit}{6}");

    public static FirmSettings ofUser() {
        return new FirmSettings(UserFolder.path().resolve("firm.yaml"));
    }

    /** Blank where nothing is set. A path that is not absolute starts at the file's own folder. */
    public Firm read() {
        if (!Files.exists(file)) {
            return Firm.NONE;
        }
        byte[] bytes = SmallFiles.read(file, Limits.DOCUMENT_BYTES, "the firm's settings");
        String text = Decoding.text(bytes);
        if (COLOUR_AS_COMMENT.matcher(text).find()) {
            throw new BadInput(
                    file + ": YAML takes the # of the colour for a comment. Put the colour in quotation marks.");
        }
        return text.isBlank() ? Firm.NONE : checked(RecordFile.read(bytes, file.toString(), Firm.class, "firm"));
    }

    public void write(Firm firm) {
        String yaml = RecordFile.yaml(checked(firm));
        AtomicFiles.createFolder(file.toAbsolutePath().resolveSibling(""));
        AtomicFiles.write(file, yaml.getBytes(StandardCharsets.UTF_8));
    }

    private Firm checked(Firm firm) {
        String typed = English.or(firm.colour(), "");
        String colour = typed.isEmpty() ? null : typed.startsWith("#") ? typed : "#" + typed;
        if (colour != null && !Firm.COLOUR.matcher(colour).matches()) {
            throw new BadInput(file + ": the colour \"" + typed
                    + "\" is not six hexadecimal digits. Write it as \"#1d4a73\", with the quotation marks.");
        }
        return new Firm(
                firm.name(),
                located(firm.logo()),
                colour,
                located(firm.cover()),
                located(firm.wordTemplate()),
                firm.texts());
    }

    private @Nullable String located(@Nullable String path) {
        try {
            return path == null || path.isBlank()
                    ? null
                    : file.toAbsolutePath().resolveSibling(path.strip()).toString();
        } catch (InvalidPathException e) {
            throw new BadInput(file + ": \"" + path + "\" is not the path of a file.", e);
        }
    }
}
