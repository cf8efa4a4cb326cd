package app.metes.workbench.handover;

import app.metes.model.BadInput;
import app.metes.model.assessment.Issue;
import app.metes.seal.pdf.PdfFiles;
import app.metes.store.FiledReport;
import app.metes.workbench.Engagement;
import app.metes.workbench.FileKind;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** The reports that an engagement has signed, as one numbered series. A purge removes their PDFs, but not their places in it. */
public record ReadIssues(Engagement engagement) {
    /** @param copies in the order of filing, so that the assessor's own comes first */
    public record Issued(Issue.Earlier name, List<FiledReport> copies) {}

    /** The oldest first. A report that states no number, as those of releases 1 and 2, follows the one filed before it. */
    public List<Issued> run() {
        Map<String, List<FiledReport>> byAssessment = engagement.file().reports().list().reversed().stream()
                .collect(Collectors.groupingBy(FiledReport::assessment, LinkedHashMap::new, Collectors.toList()));
        List<Issued> issues = new ArrayList<>();
        byAssessment.forEach((digest, copies) -> {
            Optional<PdfFiles.Dated> stated = pdfOf(copies).flatMap(PdfFiles::datedIn);
            int following =
                    issues.stream().mapToInt(one -> one.name().number()).max().orElse(0) + 1;
            issues.add(new Issued(
                    new Issue.Earlier(
                            stated.map(PdfFiles.Dated::issue).map(Issue::number).orElse(following),
                            stated.map(PdfFiles.Dated::issued)
                                    .orElse(copies.getFirst().filedAt()),
                            digest),
                    copies));
        });
        return issues.stream()
                .sorted(Comparator.comparingInt(one -> one.name().number()))
                .toList();
    }

    /** The place of a report that is signed now. */
    public Issue next() {
        List<Issued> issues = run();
        if (issues.isEmpty()) {
            return Issue.FIRST;
        }
        Issue.Earlier last = issues.getLast().name();
        return new Issue(last.number() + 1, last);
    }

    /** Whether the file is a PDF that embeds one of these issues. */
    public boolean includes(Path file) {
        try {
            return Files.isRegularFile(file)
                    && FileKind.of(file) == FileKind.PDF
                    && PdfFiles.assessmentDigest(PdfFiles.read(file), file.toString())
                            .filter(digest -> engagement.file().reports().list().stream()
                                    .anyMatch(report -> report.assessment().equals(digest)))
                            .isPresent();
        } catch (BadInput unreadable) {
            return false;
        }
    }

    public Optional<byte[]> lastPdf() {
        return run().reversed().stream().findFirst().flatMap(last -> pdfOf(last.copies()));
    }

    /** The copy that was filed last. Empty after a purge. */
    Optional<byte[]> pdfOf(List<FiledReport> copies) {
        return copies.reversed().stream()
                .flatMap(copy -> engagement.file().reports().read(copy.sha256()).stream())
                .findFirst();
    }
}
