package app.metes.workbench.handover;

import app.metes.model.BadInput;
import app.metes.model.English;
import app.metes.model.Key;
import app.metes.model.Product;
import app.metes.model.Remedy;
import app.metes.model.assessment.Brief;
import app.metes.model.assessment.PublicName;
import app.metes.model.record.Frame;
import app.metes.model.record.Revision;
import app.metes.report.BriefPdf;
import app.metes.report.ReportOptions;
import app.metes.report.print.Rendered;
import app.metes.seal.key.Declaration;
import app.metes.seal.key.KeySource;
import app.metes.seal.key.SignatureCheck;
import app.metes.seal.key.SigningKey;
import app.metes.seal.key.Trust;
import app.metes.seal.pdf.PdfCheck;
import app.metes.seal.pdf.PdfSigner;
import app.metes.seal.pdf.PdfVerifier;
import app.metes.secret.Masking;
import app.metes.store.AtomicFiles;
import app.metes.workbench.Engagement;
import app.metes.workbench.OutputFiles;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes the brief of a report that is signed and filed, and that the records have not outdated. */
public record WriteBrief(Engagement engagement) {
    /**
     * @param key null for a draft
     * @param revision null for the last
     * @param system what the owner's customers call the sandbox
     */
    public record Request(
            OutputFiles.Target out,
            @Nullable KeySource key,
            @Nullable Key revision,
            Frame.@Nullable Paper paper,
            @Nullable String system) {}

    /** @param pdf not yet signed */
    public record Made(Brief brief, byte[] pdf, List<String> warnings) {}

    public Made run(Request request) {
        KeySource source = request.key();
        OutputFiles.requireApart(request.out().path(), source == null ? null : source.path(), "the signing key");
        OutputFiles.require(request.out(), OutputFiles.Type.PDF, engagement);
        Made made = make(request.revision(), request.paper(), request.system(), source == null);
        try (SigningKey key = source == null ? null : source.unlock()) {
            AtomicFiles.write(
                    request.out().path(),
                    key == null ? made.pdf() : PdfSigner.sign(made.pdf(), key, Declaration.assessor(), Instant.now()));
        }
        return made;
    }

    /** For a look before signing. It writes nothing. */
    public Made draft(@Nullable Key revision, @Nullable String system) {
        return make(revision, null, system, true);
    }

    private Made make(@Nullable Key revision, Frame.@Nullable Paper paper, @Nullable String system, boolean draft) {
        if (engagement.isUnderReview()) {
            throw new BadInput(engagement.path()
                    + " is a reviewer's copy. Only the assessor writes a brief, from their own engagement.");
        }
        BriefedReport report = signedReport(revision);
        Frame frame = report.signed().records().frame();
        ReportOptions options = new WriteReport(engagement).options(paper, draft);
        List<String> hosts = report.signed().assessment().tested().stream()
                .flatMap(tested -> Stream.ofNullable(tested.host()))
                .flatMap(names -> Stream.of(names.split(" or |, ")))
                .toList();
        String name = English.filled(system) ? English.or(system, "").strip() : null;
        Optional.ofNullable(name)
                .flatMap(typed -> PublicName.objection(typed, hosts))
                .ifPresent(why -> {
                    throw new BadInput("That name cannot go into a brief. " + why);
                });
        List<String> warnings = new ArrayList<>();
        Brief brief = new Brief(
                Brief.FORMAT_VERSION,
                Instant.now().truncatedTo(ChronoUnit.SECONDS),
                name,
                ifPublic("customer", frame.customer(), hosts, warnings),
                ifPublic(
                        "firm",
                        English.or(frame.firm(), English.or(options.firm().name(), "")),
                        hosts,
                        warnings),
                report.extract(),
                report.owner(),
                report.reviewer(
                        new ReadReviews(engagement).decided(report.signed().reviews(), Masking.BY_TEXT)));
        Rendered rendered = BriefPdf.render(brief, report.signed().records(), options);
        warnings.addAll(rendered.warnings());
        return new Made(brief, rendered.bytes(), List.copyOf(warnings));
    }

    private static @Nullable String ifPublic(
            String whose, @Nullable String typed, List<String> hosts, List<String> warnings) {
        String name = English.or(typed, "").strip();
        Optional<String> objection = PublicName.objection(name, hosts);
        objection.ifPresent(why -> warnings.add("The " + whose + "'s name is left out of the brief. " + why));
        return name.isEmpty() || objection.isPresent() ? null : name;
    }

    /** The last issue on this revision. A brief of an outdated one could hide what has been learnt since. */
    private BriefedReport signedReport(@Nullable Key revision) {
        Key wanted = revision != null
                ? revision
                : engagement.snapshot().lastRevision().map(Revision::key).orElse(null);
        List<ReadIssues.Issued> issues = new ReadIssues(engagement).run();
        for (ReadIssues.Issued issue : issues.reversed()) {
            Optional<BriefedReport> report =
                    engagement.file().isAsReportedAt(issue.copies().getFirst().head()) ? read(issue) : Optional.empty();
            if (report.filter(one -> one.signed().assessment().revision().equals(wanted)
                            && engagement.file().isAsReportedAt(one.signed().head())
                            && one.signed().rulesVersion() == Product.RULES_VERSION)
                    .isPresent()) {
                return report.get();
            }
        }
        throw new BadInput(
                "A brief is made from the signed report, and "
                        + (issues.isEmpty()
                                ? "none has been signed."
                                : "no signed report of revision " + wanted + " matches today's records and rules."),
                Remedy.SIGN_REPORT);
    }

    /** The owner and a reviewer may each have signed a copy of their own. */
    private Optional<BriefedReport> read(ReadIssues.Issued issue) {
        List<byte[]> copies = issue.copies().stream()
                .flatMap(copy -> engagement.file().reports().read(copy.sha256()).stream())
                .toList();
        List<SignatureCheck> signatures = new ArrayList<>();
        for (byte[] copy : copies) {
            PdfCheck check = PdfVerifier.verify(copy, Trust.NOBODY);
            if (!check.state().intact()) {
                throw new BadInput(
                        engagement.path() + ": a filed copy of issue "
                                + issue.name().number() + " is " + check.state().id() + ".",
                        Remedy.VERIFY_ENGAGEMENT);
            }
            signatures.addAll(check.signatures());
        }
        return copies.stream().findFirst().map(pdf -> BriefedReport.of(pdf, "The filed PDF", signatures));
    }
}
