package app.metes.workbench.assess;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import app.metes.evidence.EvidenceBytes;
import app.metes.formats.stream.Slice;
import app.metes.model.BadInput;
import app.metes.model.Digests;
import app.metes.model.Records;
import app.metes.model.record.Evidence;
import app.metes.model.record.Snapshot;
import app.metes.seal.key.Paper;
import app.metes.seal.key.SignatureCheck;
import app.metes.seal.key.Signer;
import app.metes.seal.key.SignerRole;
import app.metes.seal.key.Trust;
import app.metes.seal.pdf.PdfCheck;
import app.metes.seal.pdf.PdfFiles;
import app.metes.seal.pdf.PdfVerifier;
import app.metes.store.FiledReport;
import app.metes.store.FiledReports;
import app.metes.workbench.Engagement;
import java.io.IOException;
import java.io.InputStream;
import java.time.Instant;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Finds, among the evidence, the letters and decision sheets that carry an owner's intact signature. It trusts no note about them. */
public record SignedPapers(Engagement engagement) {
    private static final int LARGEST = 16 << 20;
    private static final int MOST_REMEMBERED = 200;

    /** By the digest of the bytes that were checked. The window assesses after every edit, and a check is slow. */
    private static final Map<String, Optional<Signed>> CHECKED = new ConcurrentHashMap<>();

    /** By the digest of the filed report that each signed. */
    private static final Map<String, Optional<Signer>> ASSESSORS = new ConcurrentHashMap<>();

    /**
     * @param json what it embeds
     * @param objection the owner's words, where they are not consent
     * @param assessor null where only the owner signed, and their key is not known to be an assessor's
     */
    public record Signed(
            Paper paper,
            String json,
            Signer owner,
            @Nullable Instant signedAt,
            @Nullable String objection,
            @Nullable Signer assessor) {

        /** Whether the assessor's own key signed for the owner. */
        public boolean selfSigned() {
            return owner.equals(assessor);
        }

        /** Empty where what it embeds is damaged, or too new. */
        public <T> Optional<T> terms(BiFunction<byte[], String, T> reader) {
            try {
                return Optional.of(reader.apply(json.getBytes(UTF_8), paper.noun()));
            } catch (BadInput damaged) {
                return Optional.empty();
            }
        }
    }

    /** @param cited digests of files that may be such papers although their names do not end in ".pdf" */
    public Map<Evidence, Signed> in(Snapshot records, Paper paper, Set<String> cited) {
        Map<Evidence, Signed> found = asSigned(records, cited);
        found.values().removeIf(signed -> signed.paper() != paper);
        found.replaceAll((_, signed) -> isAssessor(signed.owner(), paper, records)
                ? Records.with(signed, Signed::assessor, signed.owner())
                : signed);
        return found;
    }

    /** Whether the key has signed a report or a letter as the assessor. On a decision sheet, an assessor's name is enough. */
    public boolean isAssessor(Signer signer, Paper paper, Snapshot records) {
        return (paper == Paper.DECISION_SHEET
                        && records.frame().assessors().stream().anyMatch(signer.name()::equalsIgnoreCase))
                || asSigned(records, Set.of()).values().stream().anyMatch(other -> signer.equals(other.assessor()))
                || signedAReport(signer);
    }

    /**
     * The papers that a report's reader would take for the owner's word, although an assessor signed them.
     *
     * @param signing the key that is about to sign as the assessor
     */
    public List<Evidence> passedOff(Snapshot records, Set<String> cited, Signer signing) {
        Map<Evidence, Signed> found = asSigned(records, cited);
        found.values()
                .removeIf(signed ->
                        signed.selfSigned() || !(signed.owner().equals(signing) || signedAReport(signed.owner())));
        return List.copyOf(found.keySet());
    }

    private boolean signedAReport(Signer signer) {
        FiledReports reports = engagement.file().reports();
        return reports.list().stream()
                .filter(FiledReport::held)
                .collect(Collectors.toMap(FiledReport::assessment, FiledReport::sha256, (first, _) -> first))
                .values()
                .stream()
                .flatMap(digest -> ASSESSORS
                        .computeIfAbsent(
                                digest,
                                _ -> reports.read(digest)
                                        .flatMap(pdf -> PdfVerifier.verify(pdf, Trust.NOBODY)
                                                .signatureOf(SignerRole.ASSESSOR))
                                        .map(SignatureCheck::signer))
                        .stream())
                .anyMatch(signer::equals);
    }

    private Map<Evidence, Signed> asSigned(Snapshot records, Set<String> cited) {
        Set<String> seen = new HashSet<>();
        Map<Evidence, Signed> found = new LinkedHashMap<>();
        for (Evidence item : records.evidence()) {
            if (item.purged() == null
                    && item.size() <= LARGEST
                    && item.format().equals(Evidence.ATTACHMENT)
                    && (cited.contains(item.sha256()) || isNamedAsPdf(item.name()))
                    && seen.add(item.sha256())) {
                read(item).ifPresent(signed -> found.put(item, signed));
            }
        }
        return found;
    }

    public static boolean isNamedAsPdf(String name) {
        return name.toLowerCase(Locale.ROOT).endsWith(".pdf");
    }

    private Optional<Signed> read(Evidence item) {
        if (Optional.empty().equals(CHECKED.get(item.sha256()))
                || !engagement.file().evidence().has(item.sha256())) {
            return Optional.empty();
        }
        try (InputStream in = new EvidenceBytes(engagement.file()).open(item, Slice::bytes)) {
            byte[] pdf = in.readAllBytes();
            if (CHECKED.size() > MOST_REMEMBERED) {
                CHECKED.clear();
            }
            return Digests.hex(pdf).equals(item.sha256())
                    ? CHECKED.computeIfAbsent(item.sha256(), _ -> check(pdf, item.name()))
                    : Optional.empty();
        } catch (IOException e) {
            throw BadInput.of(engagement.path(), e);
        }
    }

    private static Optional<Signed> check(byte[] pdf, String name) {
        PdfFiles.Terms terms = termsIn(pdf, name);
        if (terms == null) {
            return Optional.empty();
        }
        PdfCheck check = PdfVerifier.verify(pdf, Trust.NOBODY);
        SignatureCheck owners = check.signatureOf(SignerRole.OWNER).orElse(null);
        Signer owner = owners == null ? null : owners.signer();
        if (!check.state().intact() || owners == null || !owners.trustable() || owner == null) {
            return Optional.empty();
        }
        return Optional.of(new Signed(
                terms.paper(),
                terms.json(),
                owner,
                owners.signedAt(),
                terms.paper().isConsent(owners.statement()) ? null : owners.statement(),
                check.signatureOf(SignerRole.ASSESSOR)
                        .map(SignatureCheck::signer)
                        .orElse(null)));
    }

    private static PdfFiles.@Nullable Terms termsIn(byte[] pdf, String name) {
        try {
            return new String(pdf, 0, Math.min(pdf.length, 5), ISO_8859_1).equals("%PDF-")
                    ? PdfFiles.termsIn(pdf, name).orElse(null)
                    : null;
        } catch (BadInput damaged) {
            return null;
        }
    }
}
