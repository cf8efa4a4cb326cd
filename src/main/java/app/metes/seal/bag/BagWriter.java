package app.metes.seal.bag;

import static java.nio.charset.StandardCharsets.UTF_8;

import app.metes.model.BadInput;
import app.metes.model.Digests;
import app.metes.model.Product;
import app.metes.seal.key.Cms;
import app.metes.seal.key.SigningKey;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.HexFormat;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Streams files into a bundle, then lists their digests and signs the list. */
public final class BagWriter {
    private final ZipOutputStream zip;
    private final Instant now;
    private final SortedMap<String, String> payload = new TreeMap<>();
    private final SortedMap<String, String> tags = new TreeMap<>();
    private long payloadBytes;

    /** Writes one member's bytes, and leaves the stream open. */
    @FunctionalInterface
    public interface Member {
        void writeTo(OutputStream out) throws IOException;
    }

    public BagWriter(OutputStream out, Instant now) throws IOException {
        this.zip = new ZipOutputStream(out);
        this.now = now;
        zip.setLevel(3);
        addTag(Bag.DECLARATION, "BagIt-Version: 1.0\nTag-File-Character-Encoding: UTF-8\n");
    }

    public void add(String path, byte[] bytes) throws IOException {
        add(path, out -> out.write(bytes));
    }

    /** @return the member's SHA-256 */
    public String add(String path, Member member) throws IOException {
        ZipEntry entry = begin(path);
        MessageDigest digest = Digests.sha256();
        var buffered = new BufferedOutputStream(new DigestOutputStream(zip, digest), 1 << 16);
        member.writeTo(buffered);
        buffered.flush();
        zip.closeEntry();
        payloadBytes += entry.getSize();
        if (payload.size() + 10 > Bag.MOST_MEMBERS || payloadBytes > Bag.LARGEST_TOTAL) {
            throw new BadInput("A bundle holds at most " + Bag.MOST_MEMBERS + " files and " + (Bag.LARGEST_TOTAL >> 30)
                    + " GB. Withhold some of the evidence.");
        }
        String sha256 = HexFormat.of().formatHex(digest.digest());
        payload.put(path, sha256);
        return sha256;
    }

    /** Ends the zip. The stream beneath stays open. */
    public void sign(SigningKey key, String readme) throws IOException {
        key.requireValidAt(now);
        addTag("README.txt", readme);
        addTag("signer.pem", key.certificatePem());
        addTag(
                Bag.INFO,
                "Bag-Software-Agent: " + Product.NAME_AND_VERSION
                        + "\nBagging-Date: " + LocalDate.ofInstant(now, ZoneOffset.UTC)
                        + "\nPayload-Oxum: " + payloadBytes + "." + payload.size()
                        + "\nMetes-Bundle-Format: " + Bag.FORMAT_VERSION + "\n");
        addTag(Bag.MANIFEST, Manifests.write(payload));
        byte[] listed = Manifests.write(tags).getBytes(UTF_8);
        begin(Bag.TAG_MANIFEST);
        zip.write(listed);
        begin(Bag.SIGNATURE);
        zip.write(Cms.sign(out -> out.write(listed), key, now));
        zip.finish();
        zip.flush();
    }

    private void addTag(String path, String text) throws IOException {
        addTag(path, text.getBytes(UTF_8));
    }

    /** A file beside the payload, which the signed list covers directly. */
    public void addTag(String path, byte[] bytes) throws IOException {
        begin(path);
        zip.write(bytes);
        tags.put(path, Digests.hex(bytes));
    }

    private ZipEntry begin(String path) throws IOException {
        var entry = new ZipEntry(Bag.FOLDER + path);
        entry.setTimeLocal(LocalDateTime.ofInstant(now, ZoneOffset.UTC));
        zip.putNextEntry(entry);
        return entry;
    }
}
