package app.metes.workbench.bundle;

import static java.nio.charset.StandardCharsets.UTF_8;

import app.metes.evidence.EvidenceBytes;
import app.metes.evidence.StoredFile;
import app.metes.formats.stream.Slice;
import app.metes.model.BadInput;
import app.metes.model.Progress;
import app.metes.model.Remedy;
import app.metes.model.record.Evidence;
import app.metes.seal.bag.Bag;
import app.metes.seal.bag.BagWriter;
import app.metes.seal.bag.BundleContents.Handling;
import app.metes.seal.bag.BundleContents.Item;
import app.metes.secret.Masking;
import app.metes.secret.Redaction;
import app.metes.workbench.Engagement;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;

/** What goes into a bundle for each item of evidence: the original, a redacted copy or nothing. */
final class BundledEvidence {
    private final Engagement engagement;
    private final EvidenceBytes bytes;
    private final Masking masking;
    private final Map<String, Path> ownCopies = new HashMap<>();
    private final Map<String, Evidence> originals = new HashMap<>();
    private final Map<String, Item> items = new LinkedHashMap<>();

    BundledEvidence(Engagement engagement, WriteBundle.Request request, Masking masking, Progress progress) {
        this.engagement = engagement;
        this.bytes = new EvidenceBytes(engagement.file());
        this.masking = masking;
        request.replace().forEach((item, copy) -> ownCopies.put(item.sha256(), copy));
        Set<String> withheld =
                request.withhold().stream().map(Evidence::sha256).collect(Collectors.toCollection(HashSet::new));
        Set<String> whole = request.include().stream().map(Evidence::sha256).collect(Collectors.toSet());
        new FindSecrets(engagement)
                .unsearched().stream()
                        .filter(file -> !file.needed())
                        .map(file -> file.item().sha256())
                        .filter(sha256 -> !whole.contains(sha256) && !ownCopies.containsKey(sha256))
                        .forEach(withheld::add);
        for (Evidence item : engagement.snapshot().evidence()) {
            if (originals.putIfAbsent(item.sha256(), item) != null) {
                continue;
            }
            Handling handling = Handling.INCLUDED;
            if (item.purged() != null) {
                handling = Handling.PURGED;
            } else if (withheld.contains(item.sha256())) {
                handling = Handling.WITHHELD;
            } else if (hasOwnCopy(item) || (!whole.contains(item.sha256()) && holdsSecret(item, progress))) {
                handling = Handling.REDACTED;
            }
            String name = masking.mask(item.name());
            boolean carried = handling == Handling.INCLUDED || handling == Handling.REDACTED;
            String path = carried ? Bag.evidencePath(item.sha256(), name, handling == Handling.REDACTED) : null;
            items.put(item.sha256(), new Item(name, item.sha256(), handling, path));
        }
    }

    List<Item> items() {
        return List.copyOf(items.values());
    }

    /** Fills an engagement in memory as a reader of the bundle will. */
    void lendTo(Engagement holder, Progress progress) throws IOException {
        for (Item item : items.values()) {
            if (item.handling() == Handling.INCLUDED) {
                new EvidenceBytes(holder.file()).copyFrom(engagement.file(), item.sha256());
            } else if (item.handling() == Handling.REDACTED) {
                try (InputStream in = redactedCopy(item)) {
                    new EvidenceBytes(holder.file())
                            .keep(item.sha256(), item.name(), in, () -> progress.report("Redacting", -1));
                }
            }
        }
    }

    void addTo(BagWriter bag, Progress progress) throws IOException {
        int done = 0;
        for (Item item : items.values()) {
            double fraction = (double) done++ / items.size();
            String path = item.path();
            if (path == null) {
                continue;
            }
            boolean redacted = item.handling() == Handling.REDACTED;
            try (InputStream in = redacted
                    ? redactedCopy(item)
                    : bytes.open(originalOf(item), slice -> {
                        progress.report("Packing the evidence", fraction);
                        return slice.bytes();
                    })) {
                if (!bag.add(path, in::transferTo).equals(item.sha256()) && !redacted) {
                    throw new BadInput(
                            engagement.path() + ": the stored bytes of " + item.name()
                                    + " no longer match their digest.",
                            Remedy.VERIFY_ENGAGEMENT);
                }
            }
        }
    }

    private Evidence originalOf(Item item) {
        return Objects.requireNonNull(originals.get(item.sha256()));
    }

    private boolean hasOwnCopy(Evidence item) {
        Path own = ownCopies.get(item.sha256());
        if (own != null && !Files.isRegularFile(own)) {
            throw new BadInput(own + ": there is no such file.");
        }
        return own != null;
    }

    /** An item with none goes in as it is, so that its digest can be checked. */
    private boolean holdsSecret(Evidence item, Progress progress) {
        StoredFile file = new StoredFile(engagement.file(), item);
        Redaction redaction = new Redaction(masking);
        for (Iterator<Slice> slices = file.slices(); file.isText() && slices.hasNext(); ) {
            progress.report("Looking for secrets", -1);
            if (!redaction.hiddenIn(slices.next().text()).isEmpty()) {
                return true;
            }
        }
        return false;
    }

    private InputStream redactedCopy(Item item) throws IOException {
        Path own = ownCopies.get(item.sha256());
        if (own != null) {
            return Files.newInputStream(own);
        }
        Redaction redaction = new Redaction(masking);
        return bytes.open(
                originalOf(item), slice -> redaction.next(slice.text()).getBytes(UTF_8));
    }
}
