package app.metes.report.content;

import app.metes.guide.Framework;
import app.metes.model.English;
import app.metes.model.Key;
import app.metes.model.assessment.CaseVerdict;
import app.metes.model.assessment.ControlVerdict;
import app.metes.model.assessment.InterfaceVerdict;
import app.metes.model.assessment.ProtectionVerdict;
import app.metes.model.assessment.Status;
import app.metes.model.catalogue.Protection;
import app.metes.model.record.ControlReview;
import app.metes.model.record.Safeguard;
import app.metes.model.record.Section;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Leads from the items of published frameworks to the parts of the report that bear on them. It judges none of them. */
record AuditorsIndex(ReportData report) {
    private static final int MOST_KEYS = 8;

    Flow write() {
        Flow flow = new Flow()
                .lead("This index shows where to look. It gives no score, and does not say that any risk is handled or"
                        + " that any control is met. The publishers have not reviewed it.")
                .add(protections());
        Framework.all()
                .forEach(framework -> flow.section(framework.title(), framework.edition() + ".", index(framework)));
        return flow;
    }

    /** Each verdict stands here once, and never beside an item, where it would read as that item's own. */
    private Grid protections() {
        Grid grid = new Grid()
                .column("Protection", 12)
                .column("What this report says of it", 46)
                .column("Tests and open findings", 20)
                .column("Interfaces outside the conclusion", 22);
        for (Protection protection : Protection.values()) {
            ProtectionVerdict verdict = claimed(protection).orElse(null);
            if (verdict == null) {
                grid.row(Text.bold(protection.title()), protection.says() + ": not claimed.", null, "All");
                continue;
            }
            List<InterfaceVerdict> doors = report.assessment().interfaces().stream()
                    .filter(door -> door.protections().contains(protection))
                    .toList();
            grid.row(
                    Text.bold(protection.title()).linkedTo(Links.section(protection.says())),
                    protection.says() + ": " + English.sentence(English.clip(verdict.verdict(), 200)),
                    Text.lines(
                            keys("Tests", Section.CASES, tried(doors)),
                            keys(
                                    "Findings",
                                    Section.FINDINGS,
                                    doors.stream().flatMap(door -> door.findings().stream()))),
                    outside(doors));
        }
        return grid;
    }

    private Stream<Key> tried(List<InterfaceVerdict> doors) {
        Set<Key> planned = doors.stream().flatMap(door -> door.cases().stream()).collect(Collectors.toSet());
        return report.assessment().cases().stream()
                .filter(test -> planned.contains(test.key()) && test.wasRun())
                .map(CaseVerdict::key);
    }

    private Text keys(String noun, Section section, Stream<Key> keys) {
        List<Key> all = keys.distinct().sorted().toList();
        return all.isEmpty()
                ? Text.muted("No " + noun.toLowerCase(Locale.ROOT))
                : Text.all(
                        noun + ": ",
                        Text.some(", ", all, MOST_KEYS, key -> report.links().key(section, key)));
    }

    private static String outside(List<InterfaceVerdict> doors) {
        String counts = Status.WORST_FIRST.stream()
                .filter(Status::outsideConclusion)
                .map(status -> Map.entry(
                        status,
                        doors.stream().filter(door -> door.status() == status).count()))
                .filter(count -> count.getValue() > 0)
                .map(count -> count.getValue() + "\u00a0"
                        + English.inSentence(count.getKey().title()))
                .collect(Collectors.joining(", "));
        return English.or(counts, "None");
    }

    private Flow index(Framework framework) {
        Grid grid = new Grid().column("Item", 30).column("What bears on it", 36).column("Not examined", 34);
        List<String> untouched = new ArrayList<>();
        for (Framework.Item item : framework.items()) {
            Text bearing = bearing(item);
            if (bearing.isEmpty()) {
                untouched.add(item.id() + " " + item.title());
            } else {
                grid.row(Text.all(Text.bold(item.id()), " " + item.title()), bearing, notExamined(item));
            }
        }
        Text rest = Text.join(" ", Arrays.asList(English.sentence(String.join("; ", untouched)), framework.rest()));
        return new Flow().add(grid).add(rest.isEmpty() ? null : Text.all(Text.bold("Not examined at all: "), rest));
    }

    private Text bearing(Framework.Item item) {
        Text protections = Text.join(
                ", ",
                item.protections().stream()
                        .filter(protection -> claimed(protection).isPresent())
                        .map(protection -> Text.of(protection.title()).linkedTo(Links.section(protection.says())))
                        .toList());
        Text safeguards = Text.join(
                Text.BREAK,
                item.safeguards().stream()
                        .flatMap(safeguard -> rating(safeguard).stream()
                                .map(rating -> safeguard.title() + ": the assessor says “"
                                        + English.inSentence(rating.title()) + "”"))
                        .toList());
        return Text.lines(protections, Text.muted(safeguards));
    }

    private String notExamined(Framework.Item item) {
        return Stream.of(
                        Stream.of(item.beyond()),
                        item.protections().stream()
                                .filter(protection -> claimed(protection).isEmpty())
                                .map(protection -> "Whether the workload can " + protection.deed() + "."))
                .flatMap(sentences -> sentences)
                .collect(Collectors.joining(" "));
    }

    private Optional<ProtectionVerdict> claimed(Protection protection) {
        return report.assessment().protections().stream()
                .filter(verdict -> verdict.key() == protection && verdict.claimed())
                .findFirst();
    }

    private Optional<ControlReview.Rating> rating(Safeguard safeguard) {
        return report.assessment().controls().stream()
                .filter(verdict -> verdict.control() == safeguard)
                .findFirst()
                .map(ControlVerdict::rating);
    }
}
