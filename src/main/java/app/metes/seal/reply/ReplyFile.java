package app.metes.seal.reply;

import app.metes.model.BadInput;
import app.metes.model.record.Reply;
import app.metes.seal.key.Trust;
import app.metes.text.SmallFiles;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;

/** A reply as a zip of two files: its JSON, and a detached signature of that. */
public final class ReplyFile {
    public static final String FOLDER = "metes-reply/";
    private static final String JSON = FOLDER + "reply.json";
    private static final String SIGNATURE = JSON + ".p7s";
    private static final String KIND = "a reply";
    private static final int LARGEST = 4 << 20;

    private ReplyFile() {}

    public static byte[] bytesOf(Reply reply) throws IOException {
        byte[] json = SignedReply.jsonOf(reply);
        if (json.length > LARGEST) {
            throw new BadInput(
                    "The marks and comments are larger than " + (LARGEST >> 20) + " MB, the limit for " + KIND + ".");
        }
        var bytes = new ByteArrayOutputStream();
        try (var zip = new ZipOutputStream(bytes)) {
            zip.putNextEntry(new ZipEntry(JSON));
            zip.write(json);
            zip.putNextEntry(new ZipEntry(SIGNATURE));
            zip.write(SignedReply.signatureOf(reply));
        }
        return bytes.toByteArray();
    }

    /** @throws BadInput for anything but an intact reply */
    public static SignedReply read(Path path, Trust trust) {
        Map<String, byte[]> members = new HashMap<>();
        try (var zip = new ZipInputStream(new ByteArrayInputStream(SmallFiles.read(path, LARGEST, KIND)))) {
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                if (!Set.of(FOLDER, JSON, SIGNATURE).contains(entry.getName())
                        || members.put(entry.getName(), SmallFiles.read(zip, LARGEST, path.toString(), KIND)) != null) {
                    throw new BadInput(path + " was altered: it holds a file that no reply holds.");
                }
            }
        } catch (IOException | IllegalArgumentException damage) {
            throw new BadInput(path + " is damaged, or was cut short.", damage);
        }
        byte[] json = members.get(JSON);
        byte[] signature = members.get(SIGNATURE);
        if (json == null || signature == null) {
            throw new BadInput(path + " was altered: it lacks " + (json == null ? "its text." : "its signature."));
        }
        return SignedReply.of(SignedReply.stored(json, signature), trust, path.toString());
    }
}
