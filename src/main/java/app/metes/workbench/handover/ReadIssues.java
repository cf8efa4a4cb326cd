package app.metes.workbench.handover;

import app.metes.model.BadInput;
import app.metes.model.assessment.Issue;
import app.metes.seal.pdf.PdfFiles;
import app.metes.store.FiledReport;
import app.metes.store.FiledReports;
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
import java.util.Set;
import java.util.stream.Collectors;

/** The reports that an engagement has signed, as one numbered series. A purge removes their PDFs, but not their places in it. */
public record ReadIssues(Engagement engagement) {
    /**
     * @param copies in the order of filing, so that the assessor's own comes first
     * @param supersedes the digests of those that it takes the place of
     */
    public record Issued(Issue.Earlier name, List<FiledReport> copies, List<String> supersedes) {}

    /** The oldest first. A report that states no number, as those of releases 1 and 2, follows all that were filed before it. */
    public List<Issued> run() {
        return in(List.of(engagement.file().reports()));
    }

    /** The place of a report that is signed now. */
    public Issue next() {
        return after(run());
    }

    /** As it would be after a merge with the copy that filed these. */
    public Issue nextWith(FiledReports others) {
        return after(in(List.of(engagement.file().reports(), others)));
    }

    private static List<Issued> in(List<FiledReports> files) {
        Map<String, List<FiledReport>> byAssessment = files.stream()
                .flatMap(file -> file.list().reversed().stream())
                .sorted(Comparator.comparing(FiledReport::filedAt))
                .collect(Collectors.groupingBy(FiledReport::assessment, LinkedHashMap::new, Collectors.toList()));
        List<Issued> issues = new ArrayList<>();
        byAssessment.forEach((digest, copies) -> {
            Optional<PdfFiles.Dated> stated = files.stream()
                    .flatMap(file -> pdfOf(copies, file).stream())
                    .findFirst()
                    .flatMap(PdfFiles::datedIn);
            Optional<Issue> place = stated.map(PdfFiles.Dated::issue);
            List<Issue.Earlier> before = issues.stream().map(Issued::name).toList();
            int following =
                    before.stream().mapToInt(Issue.Earlier::number).max().orElse(0) + 1;
            issues.add(new Issued(
                    new Issue.Earlier(
                            place.map(Issue::number).orElse(following),
                            stated.map(PdfFiles.Dated::issued)
                                    .orElse(copies.getFirst().filedAt()),
                            digest),
                    copies,
                    place.map(Issue::superseded).orElse(before).stream()
                            .map(Issue.Earlier::sha256)
                            .toList()));
        });
        return issues.stream()
                .sorted(Comparator.comparingInt(one -> one.name().number()))
                .toList();
    }

    /** Copies that signed apart each leave an issue that nothing supersedes. */
    private static Issue after(List<Issued> issues) {
        if (issues.isEmpty()) {
            return Issue.FIRST;
        }
        Issue.Earlier last = issues.getLast().name();
        Set<String> superseded =
                issues.stream().flatMap(one -> one.supersedes().stream()).collect(Collectors.toSet());
        return new Issue(
                last.number() + 1,
                last,
                issues.reversed().stream()
                        .map(Issued::name)
                        .filter(one -> !one.equals(last) && !superseded.contains(one.sha256()))
                        .toList());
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
        return pdfOf(copies, engagement.file().reports());
    }

    private static Optional<byte[]> pdfOf(List<FiledReport> copies, FiledReports file) {
        return copies.reversed().stream()
                .flatMap(copy -> file.read(copy.sha256()).stream())
                .findFirst();
    }
}
