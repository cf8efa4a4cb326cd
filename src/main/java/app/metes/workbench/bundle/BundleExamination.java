package app.metes.workbench.bundle;

import app.metes.evidence.EvidenceBytes;
import app.metes.formats.Formats;
import app.metes.model.BadInput;
import app.metes.model.Product;
import app.metes.model.Progress;
import app.metes.model.assessment.Assessment;
import app.metes.model.assessment.Conclusion;
import app.metes.model.assessment.HandOver;
import app.metes.model.assessment.Issue;
import app.metes.model.assessment.Obstacle;
import app.metes.model.assessment.Subject;
import app.metes.model.record.Disagreement;
import app.metes.model.record.Edit;
import app.metes.model.record.Entry;
import app.metes.model.record.Evidence;
import app.metes.model.record.Reply;
import app.metes.model.record.Snapshot;
import app.metes.plan.Json;
import app.metes.report.HtmlReport;
import app.metes.seal.bag.Bag;
import app.metes.seal.bag.BagCheck;
import app.metes.seal.bag.BagReader;
import app.metes.seal.bag.BundleCheck;
import app.metes.seal.bag.BundleContents;
import app.metes.seal.bag.BundleContents.Handling;
import app.metes.seal.bag.BundleContents.Item;
import app.metes.seal.bag.Restorations;
import app.metes.seal.bag.Verdicts;
import app.metes.seal.key.SealState;
import app.metes.seal.key.SignatureCheck;
import app.metes.seal.key.Signer;
import app.metes.seal.key.Trust;
import app.metes.seal.pdf.PdfCheck;
import app.metes.seal.pdf.PdfFiles;
import app.metes.seal.pdf.PdfVerifier;
import app.metes.secret.Masking;
import app.metes.workbench.Engagement;
import app.metes.workbench.review.Replies;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One check of a bundle. It takes nothing from the bundle's author on trust but the evidence's bytes and the signed records. */
final class BundleExamination {
    private static final int MOST_OBJECTIONS = 8;

    private final BagReader bag;
    private final Trust trust;
    private final Progress progress;
    private final BagCheck files;
    private final List<SignatureCheck> signatures = new ArrayList<>();
    private final List<String> problems = new ArrayList<>();
    private final List<String> notes = new ArrayList<>();
    private final Set<String> withheld = new HashSet<>();
    private final Map<String, Evidence> originals = new HashMap<>();
    private final Map<String, Evidence> redacted = new HashMap<>();
    private final Map<String, String> standIns = new HashMap<>();
    private final Set<String> notRecomputed = new LinkedHashSet<>();
    private final List<Verdicts.Difference> differences = new ArrayList<>();
    private final List<Verdicts.Difference> byNewerRules = new ArrayList<>();
    private final List<String> objections = new ArrayList<>();
    private @Nullable Conclusion signedConclusion;
    private @Nullable Issue issue;
    private boolean unsigned;
    private int agreeing;
    private @Nullable Conclusion conclusion;

    BundleExamination(BagReader bag, Trust trust, Progress progress) {
        this.bag = bag;
        this.trust = trust;
        this.progress = progress;
        files = BagCheck.of(bag, trust, progress);
        problems.addAll(files.problems());
        if (files.signature() == null) {
            unsigned = true;
            notes.add("The bundle's manifest has no signature.");
        } else {
            signatures.add(files.signature());
        }
    }

    /** Checks the bundle's own PDF, or another that is said to belong with it, and reads what that one asserts. */
    Optional<HandOver> signedAssessment(byte @Nullable [] given) {
        byte[] own = bag.bytes(Bag.PDF).orElse(null);
        Optional<String> digest = own == null ? missing(Bag.PDF) : checked(own, Bag.PDF);
        if (given != null && !Arrays.equals(given, own)) {
            Optional<String> ownDigest = digest;
            digest = checked(given, "The PDF");
            if (digest.isPresent() && ownDigest.isPresent() && !digest.equals(ownDigest)) {
                problems.add("The bundle was made for another assessment than this PDF's.");
            }
        }
        return digest.flatMap(_ -> attempt(() -> PdfFiles.handOverIn(Objects.requireNonNullElse(given, own), "The PDF")
                .orElseThrow()));
    }

    /** Loads the evidence into the holder, and compares every verdict. */
    Optional<Recomputation> recompute(HandOver signed, Engagement holder) {
        attempt(() -> document(Bag.RECORDS, Snapshot.class))
                .ifPresent(records -> compareRecords(signed.records(), records));
        return attempt(() -> {
            BundleContents contents = document(Bag.CONTENTS, BundleContents.class);
            load(signed, contents, holder);
            Recomputation again = Recomputation.of(signed, contents.restorations(), holder, progress);
            differences.addAll(ExcerptComparison.misquoted(signed, originals.values(), holder));
            // Earlier releases did not say which excerpts a redacted copy fails to bear out.
            if (signed.formatVersion() > 2) {
                ExcerptComparison.misquoted(signed, redacted.values(), holder).stream()
                        .filter(difference -> !contents.notRecomputable().contains(difference.verdict()))
                        .forEach(differences::add);
            }
            Snapshot records = checkReplies(signed, again.records(), holder);
            compareVerdicts(signed, again, contents);
            return new Recomputation(records, again.assessment(), again.verdicts());
        });
    }

    /** @return the records, with the signed words in place of those that the PDF masks */
    private Snapshot checkReplies(HandOver signed, Snapshot judged, Engagement holder) {
        List<Reply> stored = holder.snapshot().all(Reply.class);
        List<Edit> unmasking =
                Replies.of(stored, List.of(), signed.engagement(), trust).unmasking(judged.all(Disagreement.class));
        unmasking.forEach(edit -> notes.add("The PDF masks part of the objection in disagreement "
                + edit.entry().label() + ". The signed reply in this bundle has all of it."));
        Snapshot records = judged.after(unmasking);
        Replies replies = Replies.of(stored, records.all(Disagreement.class), signed.engagement(), trust);
        replies.sound().forEach(reply -> signatures.add(reply.signature()));
        problems.addAll(replies.problems());
        problems.addAll(replies.belied(signed));
        return records;
    }

    /** For each item that is redacted, the original's digest to that of its copy. */
    Map<String, String> standIns() {
        return Map.copyOf(standIns);
    }

    void problem(String text) {
        problems.add(text);
    }

    BundleCheck result() {
        SealState state = unsigned && problems.isEmpty() ? SealState.UNSIGNED : SealState.of(signatures, problems);
        return new BundleCheck(
                state,
                signatures.stream().distinct().toList(),
                problems.stream().distinct().toList(),
                issue,
                signedConclusion,
                conclusion,
                agreeing,
                List.copyOf(differences),
                List.copyOf(byNewerRules),
                List.copyOf(objections),
                List.copyOf(notRecomputed),
                notes.stream().distinct().toList());
    }

    /** Gives the digest of the assessment that it embeds. */
    private Optional<String> checked(byte[] pdf, String name) {
        PdfCheck check = PdfVerifier.verify(pdf, trust);
        signatures.addAll(check.signatures());
        notes.addAll(check.notes());
        signedConclusion = check.conclusion();
        if (name.equals(Bag.PDF) && check.state().intact() && bag.paths().contains(Bag.READER)) {
            checkReader(check);
        }
        issue = check.issue();
        check.problems().forEach(problem -> problems.add(name + ": " + problem));
        if (check.state() == SealState.UNSIGNED) {
            unsigned = true;
            notes.add(name + " is not signed.");
        }
        return attempt(() ->
                PdfFiles.assessmentDigest(pdf, name).orElseThrow(() -> new BadInput(name + " embeds no assessment.")));
    }

    /** No later release can draw the same page again. So it must be the word of whoever signed the PDF, and agree on the conclusion. */
    private void checkReader(PdfCheck pdf) {
        Signer packer = files.signature() == null ? null : files.signature().signer();
        Conclusion signed = pdf.conclusion();
        if (packer != null && !pdf.isAssessor(packer)) {
            problems.add("Changed: " + Bag.READER + " was put in by " + packer.name()
                    + ", whose key is not the one that signed the PDF as the assessor.");
        }
        if (signed != null
                && bag.bytes(Bag.READER)
                        .filter(page -> !HtmlReport.concludes(page, signed))
                        .isPresent()) {
            problems.add("Changed: " + Bag.READER + " does not give the conclusion of the signed PDF.");
        }
        notes.add(
                "Only the conclusion in " + Bag.READER + " was compared with the PDF. For the rest, rely on the PDF.");
    }

    private <T> Optional<T> missing(String path) {
        if (!files.faulty().contains(path)) {
            problems.add("Missing: " + path + " is absent or cannot be read.");
        }
        return Optional.empty();
    }

    private <T> T document(String path, Class<T> type) {
        return Json.read(
                bag.bytes(path).orElseThrow(() -> new BadInput(path + " is absent or cannot be read.")), type, path);
    }

    /** What a stranger wrote may lack any field, and that is a finding about the bundle. */
    private <T> Optional<T> attempt(Supplier<T> work) {
        try {
            return Optional.of(work.get());
        } catch (CancellationException cancelled) {
            throw cancelled;
        } catch (RuntimeException e) {
            problems.add("Not everything could be checked: "
                    + (e instanceof BadInput ? e.getMessage() : "the bundle's records are incomplete."));
            return Optional.empty();
        }
    }

    private void compareRecords(Snapshot signed, Snapshot bundled) {
        Stream.concat(signed.entries().stream(), bundled.entries().stream())
                .map(Subject::of)
                .distinct()
                .forEach(subject -> {
                    Optional<Entry> before = signed.find(subject.section(), subject.label());
                    Optional<Entry> after = bundled.find(subject.section(), subject.label());
                    if (!before.equals(after)) {
                        String record = (subject.section().noun() + " " + subject.label()).strip();
                        String how = before.isEmpty() ? "Added" : after.isEmpty() ? "Missing" : "Changed";
                        problems.add(how + ": the " + record + " in " + Bag.RECORDS + " differs from the signed PDF.");
                    }
                });
    }

    private void load(HandOver signed, BundleContents contents, Engagement holder) {
        Map<String, Item> declared =
                contents.evidence().stream().collect(Collectors.toMap(Item::sha256, item -> item, (first, _) -> first));
        Set<String> expected = new HashSet<>(Set.of(Bag.PDF, Bag.RECORDS, Bag.HISTORY, Bag.CONTENTS));
        Set<String> seen = new HashSet<>();
        for (Evidence record : signed.records().evidence()) {
            if (!seen.add(record.sha256())) {
                continue;
            }
            Item item = declared.getOrDefault(
                    record.sha256(), new Item(record.name(), record.sha256(), Handling.INCLUDED, null));
            Handling handling = record.purged() != null
                    ? Handling.PURGED
                    : item.handling() == Handling.PURGED ? Handling.INCLUDED : item.handling();
            new Item(record.name(), record.sha256(), handling, null).notice().ifPresent(notes::add);
            if (handling == Handling.WITHHELD) {
                withheld.add(record.sha256());
            } else if (handling != Handling.PURGED) {
                expected.add(item.path());
                loadOne(record, item.path(), handling, holder);
            }
        }
        files.digests().keySet().stream()
                .filter(path -> path.startsWith("data/") && !expected.contains(path))
                .forEach(path -> problems.add("Added: " + path + " is not in the signed PDF's evidence register."));
    }

    private void loadOne(Evidence record, @Nullable String path, Handling handling, Engagement holder) {
        if (path == null || !files.digests().containsKey(path)) {
            problems.add("Missing: the evidence " + record.name() + ", which the signed PDF lists.");
            return;
        }
        if (handling == Handling.INCLUDED
                && !record.sha256().equals(files.digests().get(path))) {
            problems.add(
                    "Changed: the evidence " + record.name() + " does not have the digest that the signed PDF gives.");
        } else if (handling == Handling.INCLUDED) {
            originals.put(record.sha256(), record);
        } else {
            redacted.put(record.sha256(), record);
            standIns.put(record.sha256(), files.digests().get(path));
        }
        try (InputStream in = bag.open(path)) {
            new EvidenceBytes(holder.file())
                    .keep(record.sha256(), record.name(), in, () -> progress.report("Unpacking the evidence", -1));
        } catch (IOException e) {
            problems.add("Damaged: " + path + " cannot be read: " + e.getMessage() + ".");
        }
    }

    private void compareVerdicts(HandOver signed, Recomputation recomputed, BundleContents contents) {
        Assessment again = recomputed.assessment();
        Verdicts verdicts = new Verdicts(signed);
        boolean lacksSomething = !withheld.isEmpty()
                || contents.evidence().stream().anyMatch(item -> item.handling() == Handling.REDACTED)
                || Restorations.textsOf(signed.records()).stream().anyMatch(text -> text.contains(Masking.MASK));
        if (lacksSomething) {
            notRecomputed.addAll(contents.notRecomputable());
            notRecomputed.addAll(verdicts.restingOn(withheld));
        }
        // Evidence that a reader cannot see might show anything, whatever its author declares.
        if (signed.records().evidence().stream()
                .anyMatch(item -> withheld.contains(item.sha256())
                        && item.revision().equals(again.revision())
                        && !item.format().equals(Evidence.ATTACHMENT))) {
            notRecomputed.add(Verdicts.CONCLUSION);
        }
        conclusion = notRecomputed.contains(Verdicts.CONCLUSION) ? null : again.conclusion();
        boolean older =
                signed.rulesVersion() < Product.RULES_VERSION || signed.readersVersion() < Formats.READERS_VERSION;

        boolean flatters =
                conclusion != null && signed.assessment().conclusion().compareTo(conclusion) > 0;
        Set<String> agreed = new HashSet<>(verdicts.names());
        agreed.removeAll(notRecomputed);
        for (Verdicts.Difference difference : verdicts.differencesFrom(recomputed.verdicts())) {
            agreed.remove(difference.verdict());
            if (!notRecomputed.contains(difference.verdict())) {
                boolean fails = !older
                        || !problems.isEmpty()
                        || (flatters && difference.verdict().equals(Verdicts.CONCLUSION));
                (fails ? differences : byNewerRules).add(difference);
            }
        }
        agreeing = agreed.size();
        if (older && flatters && problems.isEmpty()) {
            again.obstacles().stream()
                    .limit(MOST_OBJECTIONS)
                    .map(Obstacle::text)
                    .forEach(objections::add);
        }
        if (!differences.isEmpty() || !byNewerRules.isEmpty()) {
            noteVersion("rules", signed.rulesVersion(), Product.RULES_VERSION);
            noteVersion("readers", signed.readersVersion(), Formats.READERS_VERSION);
        }
    }

    private void noteVersion(String part, int signedUnder, int ours) {
        if (signedUnder != ours) {
            notes.add("It was signed under version " + signedUnder + " of the " + part
                    + ". This release judges it by version " + ours + "."
                    + (signedUnder > ours ? " Check it with the newer release to be sure." : ""));
        }
    }
}
