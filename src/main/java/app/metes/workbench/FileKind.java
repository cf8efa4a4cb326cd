package app.metes.workbench;

import app.metes.model.BadInput;
import app.metes.model.Term;
import app.metes.seal.bag.Encryption;
import app.metes.seal.reply.ReplyFile;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;

/** What a file is, told by its first bytes and never by its name. */
public enum FileKind implements Term {
    ENGAGEMENT,
    PDF,
    BUNDLE,
    ENCRYPTED_BUNDLE,
    REPLY,
    OTHER;

    public boolean isBundle() {
        return this == BUNDLE || this == ENCRYPTED_BUNDLE;
    }

    public static FileKind of(Path path) {
        if (Files.isDirectory(path)) {
            throw new BadInput(path + " is a folder. Give an engagement file, a PDF or a bundle's zip.");
        }
        byte[] start;
        try (InputStream in = Files.newInputStream(path)) {
            start = in.readNBytes(1024);
        } catch (IOException e) {
            throw BadInput.of(path, e);
        }
        String text = new String(start, StandardCharsets.ISO_8859_1);
        if (text.startsWith("SQLite format 3")) {
            return ENGAGEMENT;
        }
        if (text.startsWith("PK")) {
            return text.contains(ReplyFile.FOLDER) ? REPLY : BUNDLE;
        }
        if (Encryption.recognises(start)) {
            return ENCRYPTED_BUNDLE;
        }
        return text.contains("%PDF-") ? PDF : OTHER;
    }
}
