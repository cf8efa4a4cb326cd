package app.metes.report.content;

import app.metes.model.Digests;
import app.metes.model.English;
import app.metes.model.PosixPaths;
import app.metes.model.Records;
import app.metes.model.assessment.EvidenceEntry;
import app.metes.model.assessment.HandOver;
import app.metes.model.assessment.Reason;
import app.metes.model.assessment.Subject;
import app.metes.model.fact.Place;
import app.metes.model.record.Reference;
import app.metes.model.record.Section;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/** The end of every trail in the reader: each passage of the evidence that something cites, with what is said of it. */
record CitedPassages(ReportData report, Function<HandOver.Excerpt, NearbyLines> nearby) {
    private static final int MOST_STATEMENTS = 3;

    static String anchor(String sha256, long line, long endLine) {
        return "lines_" + Digests.shortName(sha256) + "_" + line + "_" + endLine;
    }

    /** With its heading. It is empty where nothing cites a line. */
    Flow write() {
        Map<String, List<HandOver.Excerpt>> byFile = report.handOver().excerpts().stream()
                .collect(Collectors.groupingBy(HandOver.Excerpt::sha256, HashMap::new, Collectors.toList()));
        Map<String, Set<String>> statements = statements();
        Flow files = new Flow();
        for (EvidenceEntry file : report.grounds().register()) {
            List<Block.Row> rows =
                    Objects.requireNonNullElse(byFile.remove(file.sha256()), List.<HandOver.Excerpt>of()).stream()
                            .map(excerpt -> row(file, excerpt, statements))
                            .toList();
            if (!rows.isEmpty()) {
                files.add(new Block.Heading(
                                2,
                                report.grounds().number(file.id()),
                                file.name(),
                                "lines_" + Digests.shortName(file.sha256())))
                        .note(Text.all(
                                "From the " + file.source().id() + ", revision " + file.revision() + ". ",
                                report.links()
                                        .to(new Subject(Section.EVIDENCE, file.id()), "Its digest and provenance")))
                        .add(new Block.Table(
                                List.of(
                                        new Block.Column("Place", 15, false),
                                        new Block.Column("Text", 54, false),
                                        new Block.Column("Cited to show", 31, false)),
                                rows));
            }
        }
        return files.blocks().isEmpty()
                ? files
                : new Flow()
                        .add(new Block.Heading(1, "", "Cited lines", "cited_lines"))
                        .lead(
                                "These are the lines to which the links above lead, with secrets masked. Where other lines are shown around them, “>” marks the cited ones. A long line or passage ends in “…”.")
                        .add(files);
    }

    private Block.Row row(EvidenceEntry file, HandOver.Excerpt excerpt, Map<String, Set<String>> statements) {
        String anchor = anchor(excerpt.sha256(), excerpt.line(), excerpt.endLine());
        Flow said = new Flow();
        statements.getOrDefault(anchor, Set.of()).stream()
                .limit(MOST_STATEMENTS)
                .forEach(said::note);
        return new Block.Row(
                anchor,
                List.of(
                        Flow.of(new Reference(
                                        file.id(),
                                        PosixPaths.baseName(file.name()),
                                        file.sha256(),
                                        new Place(excerpt.line(), excerpt.endLine(), null))
                                .describe()),
                        List.of(new Block.Code(nearby.apply(excerpt).around(excerpt))),
                        said.blocks()));
    }

    private Map<String, Set<String>> statements() {
        Map<String, Set<String>> statements = new HashMap<>();
        for (Reason reason : Records.partsOf(report.assessment(), Reason.class)) {
            Reference at = reason.reference();
            if (at != null) {
                statements
                        .computeIfAbsent(
                                anchor(
                                        at.sha256(),
                                        at.place().line(),
                                        at.place().endLine()),
                                _ -> new LinkedHashSet<>())
                        .add(English.sentence(reason.text()));
            }
        }
        return statements;
    }
}
