package app.metes.workbench.assess;

import app.metes.evidence.AnswerCache;
import app.metes.evidence.StoredEvidence;
import app.metes.evidence.StoredSecrets;
import app.metes.formats.LogFormats;
import app.metes.model.Progress;
import app.metes.model.fact.Reading;
import app.metes.model.record.Evidence;
import app.metes.model.record.EvidenceLookup;
import app.metes.model.record.MaskedSecret;
import app.metes.model.record.Section;
import app.metes.model.record.Snapshot;
import app.metes.secret.Masking;
import app.metes.secret.Names;
import app.metes.store.EngagementFile;
import app.metes.store.Removal;
import app.metes.workbench.Engagement;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Learns the engagement's secrets, and hides them in anything that is about to be shown. */
public record MaskSecrets(Engagement engagement) {
    /** What the masking is for, which decides how much work it is worth. */
    public enum Purpose {
        /** A larger file's secrets are masked where it names them, and are not looked for elsewhere. */
        SCREEN(16L << 20, true),
        EXPORT(Long.MAX_VALUE, true),
        /** A cache that someone else has held could leave a secret out. */
        SIGNING(Long.MAX_VALUE, false);

        private final long largest;
        private final boolean useCache;

        Purpose(long largest, boolean useCache) {
            this.largest = largest;
            this.useCache = useCache;
        }

        public boolean useCache() {
            return useCache;
        }
    }

    /** @param value text, a record, or a list of them */
    public <T> T run(T value) {
        return masking(engagement.snapshot(), Purpose.SCREEN, Progress.NONE).maskAll(value);
    }

    /** Also hides the secrets that only another copy's evidence holds. */
    public <T> T run(T value, Path otherCopy) {
        try (Engagement other = new Engagement(EngagementFile.openReadOnly(otherCopy, engagement.author()))) {
            return new MaskSecrets(other).run(run(value));
        }
    }

    public Masking masking(Snapshot records, Purpose purpose, Progress progress) {
        return masking(records, new StoredEvidence(engagement.file(), records, purpose.useCache), purpose, progress);
    }

    /** @param lookup one that has read these records' evidence already */
    public Masking masking(Snapshot records, EvidenceLookup lookup, Purpose purpose, Progress progress) {
        List<Evidence> held = held(records);
        return Masking.of(
                held.stream()
                        .flatMap(item -> secretsOf(item, records, lookup, purpose, progress).stream())
                        .toList(),
                records.all(MaskedSecret.class).stream()
                        .flatMap(secret -> Stream.ofNullable(secret.fingerprint()))
                        .toList(),
                engagement.file().id(),
                Names.of(
                        records.entries(),
                        holders(records).stream()
                                .filter(this::isHeld)
                                .map(lookup::reading)
                                .toList()));
    }

    /** What its reader knows to be a secret, and what its text gives away. */
    public List<String> secretsOf(
            Evidence item, Snapshot records, EvidenceLookup lookup, Purpose purpose, Progress progress) {
        List<String> values = new ArrayList<>();
        if (!isLog(item)) {
            Reading reading = records.find(Section.EVIDENCE, item.label()).isPresent()
                    ? lookup.reading(item)
                    : new StoredEvidence(engagement.file(), records, purpose.useCache)
                            .scan(item)
                            .reading();
            reading.secrets().forEach(secret -> values.add(secret.value()));
        }
        if (item.size() <= purpose.largest) {
            values.addAll(new StoredSecrets(new AnswerCache(engagement.file(), purpose.useCache)).in(item, progress));
        }
        return values;
    }

    /** No reader of logs names a secret, and so masking never has to parse one. */
    public static List<Evidence> holders(Snapshot records) {
        return records.evidence().stream().filter(item -> !isLog(item)).toList();
    }

    public static boolean isLog(Evidence item) {
        return LogFormats.has(item.format());
    }

    /** The bytes of an item that was undone or removed stay in the file, and its secrets stay secret. */
    private List<Evidence> held(Snapshot records) {
        Map<String, Evidence> byLabel = new LinkedHashMap<>();
        Stream.concat(records.evidence().stream(), new Removal(engagement.file()).purgeable().stream())
                .forEach(item -> byLabel.putIfAbsent(item.label(), item));
        return byLabel.values().stream().filter(this::isHeld).toList();
    }

    private boolean isHeld(Evidence item) {
        return item.purged() == null && engagement.file().evidence().has(item.sha256());
    }
}
