package app.metes.workbench.bundle;

import app.metes.evidence.StoredFile;
import app.metes.formats.stream.Slice;
import app.metes.model.Progress;
import app.metes.model.Records;
import app.metes.model.assessment.HandOver;
import app.metes.model.assessment.SignedLetter;
import app.metes.model.fact.Place;
import app.metes.model.record.Citation;
import app.metes.model.record.Evidence;
import app.metes.model.record.Reference;
import app.metes.model.record.Revision;
import app.metes.model.record.Snapshot;
import app.metes.secret.Masking;
import app.metes.secret.Redaction;
import app.metes.secret.SecretScan;
import app.metes.secret.Suspects;
import app.metes.workbench.Engagement;
import app.metes.workbench.assess.MaskSecrets;
import app.metes.workbench.assess.ReadSheets;
import app.metes.workbench.handover.ReadLetters;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Shows, before anything leaves, what will be masked and what looks like a secret but will not be. */
public record FindSecrets(Engagement engagement) {
    private static final int MOST_FOR_AN_ITEM = 50;
    private static final String RECORDS = "The assessment's own text";

    /** @param name what the text calls it, or what its shape is called */
    public record Masked(String place, String name) {}

    public record Unmasked(String place, String value) {
        /** Enough to recognise it by. */
        public String hint() {
            return value.substring(0, 6) + "… (" + value.length() + " characters)";
        }

        @Override
        public String toString() {
            return hint();
        }
    }

    /** @param needed whether anything cites it, or a verdict is read from it */
    public record Unsearched(Evidence item, boolean needed) {}

    /** @param masked one for each line that holds any, and the first few of each item */
    public record SecretsFound(List<Masked> masked, List<Unmasked> suspects, List<Unsearched> unsearched) {}

    public SecretsFound inBundle(Progress progress) {
        Snapshot records = engagement.snapshot();
        return inBundle(
                records, new MaskSecrets(engagement).masking(records, MaskSecrets.Purpose.EXPORT, progress), progress);
    }

    public SecretsFound inBundle(Snapshot records, Masking masking, Progress progress) {
        List<Masked> masked = new ArrayList<>();
        List<Unmasked> suspects =
                new ArrayList<>(suspectsIn(masking.maskAll(records).entries(), masking));
        for (Evidence item : held(records)) {
            search(item, masking, masked, suspects, progress);
        }
        return new SecretsFound(List.copyOf(masked), distinct(suspects), unsearched());
    }

    /** Only what the report quotes or embeds. */
    public static SecretsFound inReport(HandOver report, Masking masking) {
        Map<String, Evidence> items = report.records().evidence().stream()
                .collect(Collectors.toMap(Evidence::sha256, item -> item, (first, _) -> first));
        List<Masked> masked = new ArrayList<>();
        List<Unmasked> suspects = new ArrayList<>();
        for (HandOver.Excerpt excerpt : report.excerpts()) {
            long line = excerpt.line();
            for (String text : excerpt.text().split("\n", -1)) {
                String at = Reference.to(Objects.requireNonNull(items.get(excerpt.sha256())), Place.atLine(line++))
                        .describe();
                if (text.contains(Masking.MASK)) {
                    masked.add(new Masked(at, around(text)));
                }
                suspectsIn(text, masking).forEach(suspect -> suspects.add(new Unmasked(at, suspect.value())));
            }
        }
        Records.partsOf(report.records().entries(), String.class).stream()
                .filter(text -> text.contains(Masking.MASK) && !text.equals(Masking.MASK))
                .forEach(text -> masked.add(new Masked(RECORDS, around(text))));
        suspects.addAll(suspectsIn(List.of(report.records().entries(), report.assessment()), masking));
        return new SecretsFound(masked.stream().distinct().toList(), distinct(suspects), List.of());
    }

    /** The items that are not text, such as pictures. */
    public List<Unsearched> unsearched() {
        Snapshot records = engagement.snapshot();
        List<Evidence> binary = held(records).stream()
                .filter(item -> !new StoredFile(engagement.file(), item).isText())
                .toList();
        Set<String> needed = binary.isEmpty() ? Set.of() : needed(records);
        return binary.stream()
                .map(item -> new Unsearched(item, needed.contains(item.sha256())))
                .toList();
    }

    private Set<String> needed(Snapshot records) {
        List<Citation> citations = Records.partsOf(records.entries(), Citation.class);
        List<String> named = Stream.concat(
                        Stream.ofNullable(records.frame().logo()),
                        Records.partsOf(records.entries(), Revision.CitedInput.class).stream()
                                .map(Revision.CitedInput::evidence))
                .toList();
        return Stream.of(
                        records.revisions().stream()
                                .flatMap(revision -> citations.stream()
                                        .flatMap(citation -> records.cited(citation, revision.key()).stream()))
                                .map(Reference::sha256),
                        new ReadLetters(engagement).run().stream().map(SignedLetter::sha256),
                        new ReadSheets(engagement)
                                .in(records, engagement.file().id()).stream()
                                        .map(sheet -> sheet.signature().sheet().sha256()),
                        records.evidence().stream()
                                .filter(item -> !item.format().equals(Evidence.ATTACHMENT)
                                        || named.stream().anyMatch(item::isCalled))
                                .map(Evidence::sha256))
                .flatMap(Function.identity())
                .collect(Collectors.toSet());
    }

    private void search(
            Evidence item, Masking masking, List<Masked> masked, List<Unmasked> suspects, Progress progress) {
        Evidence shown = masking.maskAll(item);
        StoredFile file = new StoredFile(engagement.file(), item);
        Redaction redaction = new Redaction(masking);
        int maskedLimit = masked.size() + MOST_FOR_AN_ITEM;
        int suspectLimit = suspects.size() + MOST_FOR_AN_ITEM;
        for (Iterator<Slice> slices = file.slices();
                file.isText()
                        && slices.hasNext()
                        && (masked.size() < maskedLimit || suspects.size() < suspectLimit); ) {
            progress.report("Looking for secrets", -1);
            Slice slice = slices.next();
            String text = slice.text();
            BitSet hidden = redaction.hiddenIn(text);
            IntFunction<String> placeOf = at -> Reference.to(
                            shown,
                            Place.atLine(slice.firstLine()
                                    + text.substring(0, at)
                                            .chars()
                                            .filter(letter -> letter == '\n')
                                            .count()))
                    .describe();
            List<SecretScan.Found> named =
                    hidden.isEmpty() || masked.size() == maskedLimit ? List.of() : SecretScan.of(text);
            for (int at = hidden.nextSetBit(0); at >= 0 && masked.size() < maskedLimit; ) {
                int start = at;
                String name = named.stream()
                        .filter(found -> found.start() <= start && start < found.end())
                        .map(found -> masking.mask(found.kind()))
                        .findFirst()
                        .orElse("A secret's value");
                masked.add(new Masked(placeOf.apply(at), name));
                int lineEnd = text.indexOf('\n', at);
                at = lineEnd < 0 ? -1 : hidden.nextSetBit(lineEnd);
            }
            Suspects.in(text, hidden, suspectLimit - suspects.size()).stream()
                    .filter(suspect -> masking.couldMask(suspect.value()))
                    .forEach(suspect -> suspects.add(new Unmasked(placeOf.apply(suspect.at()), suspect.value())));
        }
    }

    private static List<Unmasked> suspectsIn(Object masked, Masking masking) {
        return Records.partsOf(masked, String.class).stream()
                .distinct()
                .flatMap(text -> Suspects.in(text, new BitSet(), MOST_FOR_AN_ITEM).stream())
                .filter(suspect -> masking.couldMask(suspect.value()))
                .map(suspect -> new Unmasked(RECORDS, suspect.value()))
                .toList();
    }

    /** The words that lead up to the first mask. */
    private static String around(String text) {
        int end = text.indexOf(Masking.MASK) + Masking.MASK.length();
        int start = Math.max(text.lastIndexOf('\n', end - 1) + 1, end - 48);
        return text.substring(start, end).strip();
    }

    private static List<Unmasked> distinct(List<Unmasked> suspects) {
        Set<String> seen = new HashSet<>();
        return suspects.stream().filter(suspect -> seen.add(suspect.value())).toList();
    }

    private static List<Evidence> held(Snapshot records) {
        Set<String> seen = new HashSet<>();
        return records.evidence().stream()
                .filter(item -> item.purged() == null && seen.add(item.sha256()))
                .toList();
    }
}
