package app.metes.workbench.bundle;

import app.metes.evidence.StoredEvidence;
import app.metes.evidence.StoredFile;
import app.metes.evidence.WatchedLookup;
import app.metes.formats.stream.Slice;
import app.metes.model.Progress;
import app.metes.model.fact.Secret;
import app.metes.model.record.Evidence;
import app.metes.model.record.EvidenceLookup;
import app.metes.model.record.Snapshot;
import app.metes.secret.Masking;
import app.metes.secret.SecretShapes;
import app.metes.workbench.Engagement;
import app.metes.workbench.assess.MaskSecrets;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;

/** Lists the secrets that a bundle would carry: those that the readers know, wherever they recur, and well-known shapes. */
public record FindSecrets(Engagement engagement) {
    private static final int MOST_FOR_AN_ITEM = 50;

    public record Found(Evidence item, String name, long line) {}

    /** One for each line that holds any, and the first few of each item. */
    public List<Found> run(Progress progress) {
        Snapshot records = engagement.snapshot();
        EvidenceLookup lookup = new WatchedLookup(new StoredEvidence(engagement.file(), records, false), progress);
        List<Evidence> holders = MaskSecrets.holders(records);
        Masking known = Masking.of(records, holders, lookup);
        Set<String> seen = new HashSet<>();
        return records.evidence().stream()
                .filter(item -> item.purged() == null && seen.add(item.sha256()))
                .flatMap(
                        item -> secretsOf(
                                item,
                                holders.contains(item) ? lookup.reading(item).secrets() : List.of(),
                                known,
                                progress)
                                .stream())
                .toList();
    }

    private List<Found> secretsOf(Evidence item, List<Secret> named, Masking known, Progress progress) {
        Evidence shown = known.maskAll(item);
        SortedMap<Long, Found> byLine = new TreeMap<>();
        Consumer<Found> note = found -> {
            if (byLine.size() < MOST_FOR_AN_ITEM) {
                byLine.putIfAbsent(found.line(), found);
            }
        };
        for (Secret secret : named) {
            String assignment = secret.name() + "=" + secret.value();
            if (!known.maskKnown(assignment).equals(assignment)) {
                note.accept(new Found(
                        shown, known.mask(secret.name()), secret.place().line()));
            }
        }
        SecretShapes shapes = new SecretShapes();
        StoredFile file = new StoredFile(engagement.file(), item);
        for (Iterator<Slice> slices = file.slices();
                file.isText() && slices.hasNext() && byLine.size() < MOST_FOR_AN_ITEM; ) {
            Slice slice = slices.next();
            progress.report("Looking for secrets", -1);
            String text = slice.text();
            for (SecretShapes.Found found :
                    shapes.next(text).stream().limit(MOST_FOR_AN_ITEM).toList()) {
                long before = text.substring(0, found.start())
                        .chars()
                        .filter(letter -> letter == '\n')
                        .count();
                note.accept(new Found(shown, found.kind(), slice.firstLine() + before));
            }
            List<String> lines = known.maskKnown(text).equals(text)
                    ? List.of()
                    : text.lines().toList();
            for (int i = 0; i < lines.size(); i++) {
                if (!known.maskKnown(lines.get(i)).equals(lines.get(i))) {
                    note.accept(new Found(shown, "A secret's value", slice.firstLine() + i));
                }
            }
        }
        return List.copyOf(byLine.values());
    }
}
