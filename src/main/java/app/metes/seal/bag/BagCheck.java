package app.metes.seal.bag;

import static java.nio.charset.StandardCharsets.UTF_8;

import app.metes.model.BadInput;
import app.metes.model.Digests;
import app.metes.model.Progress;
import app.metes.seal.key.Cms;
import app.metes.seal.key.SignatureCheck;
import app.metes.seal.key.Trust;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Whether a bundle's members are those that its signed manifest lists.
 *
 * @param signature null where the manifest has none
 * @param digests of the members as they are now, by path; only those that a manifest lists and that can be read
 * @param faulty the paths that a manifest lists and a problem names
 */
public record BagCheck(
        @Nullable SignatureCheck signature, List<String> problems, Map<String, String> digests, Set<String> faulty) {
    private static final Pattern FORMAT = Pattern.compile("(?m)^Metes-Bundle-Format: (\\d{1,9})$");

    /** Any other file beside the payload could be taken for the assessor's web page. */
    private static final Set<String> TAG_FILES =
            Set.of(Bag.DECLARATION, Bag.INFO, Bag.MANIFEST, Bag.READER, "README.txt", "signer.pem");

    public static BagCheck of(BagReader bag, Trust trust, Progress progress) {
        List<String> problems = new ArrayList<>(bag.problems());
        SignatureCheck signature = signatureOf(bag, trust);
        if (signature != null && !signature.valid()) {
            problems.add("Changed: " + Bag.TAG_MANIFEST + " does not match its signature. " + signature.doubt());
        }
        Map<String, String> listed = new LinkedHashMap<>();
        for (String manifest : List.of(Bag.MANIFEST, Bag.TAG_MANIFEST)) {
            bag.bytes(manifest, Bag.LARGEST_INDEX)
                    .ifPresentOrElse(
                            bytes -> Manifests.read(bytes, manifest, problems::add)
                                    .forEach((path, digest) -> {
                                        if (listed.put(path, digest) != null) {
                                            problems.add("Duplicated: " + path + " is in both manifests.");
                                        }
                                    }),
                            () -> problems.add("Missing: " + manifest + " is absent or cannot be read."));
        }
        if (!listed.containsKey(Bag.MANIFEST)) {
            problems.add("The signature does not cover " + Bag.MANIFEST + ".");
        }
        Map<String, String> digests = new LinkedHashMap<>();
        Set<String> faulty = new HashSet<>();
        listed.forEach((path, expected) -> {
            progress.report("Checking the bundle's files", (double) digests.size() / listed.size());
            compare(bag, path, expected, digests).ifPresent(problem -> {
                problems.add(problem);
                faulty.add(path);
            });
        });
        bag.paths().stream()
                .filter(path ->
                        !listed.containsKey(path) && !path.equals(Bag.TAG_MANIFEST) && !path.equals(Bag.SIGNATURE))
                .forEach(path -> problems.add("Added: " + path + " is not in the signed manifest."));
        if (problems.isEmpty()) {
            requireKnownFormat(bag);
            listed.keySet().stream()
                    .filter(path -> !path.startsWith("data/") && !TAG_FILES.contains(path))
                    .forEach(path -> problems.add("Added: " + path + " is no part of a bundle."));
        }
        return new BagCheck(signature, List.copyOf(problems), digests, faulty);
    }

    private static @Nullable SignatureCheck signatureOf(BagReader bag, Trust trust) {
        if (!bag.paths().contains(Bag.SIGNATURE)) {
            return null;
        }
        byte[] listed = bag.bytes(Bag.TAG_MANIFEST, Bag.LARGEST_INDEX).orElse(new byte[0]);
        byte[] value = bag.bytes(Bag.SIGNATURE, Bag.LARGEST_INDEX).orElse(new byte[0]);
        return Cms.check("manifest", out -> out.write(listed), value, null, trust);
    }

    private static Optional<String> compare(BagReader bag, String path, String expected, Map<String, String> digests) {
        if (!bag.paths().contains(path)) {
            return Optional.of("Missing: " + path + " is in the signed manifest but not in the bundle.");
        }
        MessageDigest digest = Digests.sha256();
        try (InputStream in = bag.open(path)) {
            in.transferTo(new DigestOutputStream(OutputStream.nullOutputStream(), digest));
        } catch (IOException e) {
            return Optional.of("Damaged: " + path + " cannot be read: " + e.getMessage() + ".");
        }
        String actual = HexFormat.of().formatHex(digest.digest());
        digests.put(path, actual);
        return actual.equals(expected)
                ? Optional.empty()
                : Optional.of("Changed: " + path + " does not have the digest that was signed.");
    }

    private static void requireKnownFormat(BagReader bag) {
        Matcher format =
                FORMAT.matcher(new String(bag.bytes(Bag.INFO, Bag.LARGEST_INDEX).orElse(new byte[0]), UTF_8));
        if (format.find() && Integer.parseInt(format.group(1)) > Bag.FORMAT_VERSION) {
            throw new BadInput("This bundle was written by a newer Metes (bundle format " + format.group(1)
                    + "). Use that release or a later one.");
        }
    }
}
