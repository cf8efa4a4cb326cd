package app.metes.report.content;

import app.metes.guide.KindGuide;
import app.metes.model.English;
import app.metes.model.assessment.Assessment;
import app.metes.model.assessment.OwnerDecision;
import app.metes.model.assessment.Status;
import app.metes.model.assessment.TestedSystem;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.record.Frame;
import app.metes.model.record.Snapshot;
import java.time.Instant;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The page on which an owner signs what only they may decide. It prints every decision, so very many run on to another page. */
public record DecisionSheet(Snapshot records, Assessment assessment, Instant issued) {
    private static final String KIND = "Decision sheet";

    /** With more decisions, the title gives up its band of colour, so that the signature stays on the page. */
    private static final int MOST_UNDER_A_BAND = 8;

    public Content write(Stationery stationery) {
        Flow opening = head(stationery)
                .add(Text.all(
                        "These are your decisions about ",
                        Text.bold(system()),
                        ". The conclusion will not cover what you permit or exclude, so you accept that risk. "
                                + "If you disagree with a line, do not sign: ask the assessor for a new sheet."));
        Flow body = new Flow()
                .add(waivers(OwnerDecision.Choice.PERMITTED, "You permit this, on purpose"))
                .add(waivers(OwnerDecision.Choice.EXCLUDED, "You leave this out of the claim"))
                .add(answers())
                .note("These decisions hold for revision " + assessment.revision()
                        + ", and for its retests while they stay as written here. They decide nothing else.")
                .add(SigningPage.field("Owner", owner(), SigningTerms.DECISIONS, new FieldList(), 64));
        return stationery.document(KIND, "decisions on " + assessment.revision(), List.of(opening.blocks()), body);
    }

    private Flow head(Stationery stationery) {
        Frame frame = records.frame();
        String title = English.clip(stationery.engagementTitle(), 200);
        Text subtitle = Text.join(
                " · ", Arrays.asList(frame.customer(), "Revision " + assessment.revision(), English.day(issued)));
        return assessment.decisions().size() <= MOST_UNDER_A_BAND
                ? new Flow().add(stationery.masthead(KIND, title, subtitle, false))
                : new Flow()
                        .section(KIND + ": " + title)
                        .note(Text.join(
                                " · ",
                                List.of(Text.bold(English.or(frame.marking(), "")), stationery.firmName(), subtitle)));
    }

    /** The one name on all the decisions, or else the engagement's owner. */
    private @Nullable String owner() {
        List<@Nullable String> names = assessment.decisions().stream()
                .map(OwnerDecision::by)
                .distinct()
                .toList();
        return names.size() == 1 && English.filled(names.getFirst())
                ? names.getFirst()
                : records.frame().owner();
    }

    private String system() {
        List<String> workloads = assessment.assessedWorkloads();
        List<String> hosts = assessment.tested().stream()
                .map(TestedSystem::host)
                .filter(Objects::nonNull)
                .distinct()
                .toList();
        return (workloads.isEmpty() ? "the workload" : English.list(workloads))
                + (hosts.isEmpty() ? "" : " on " + English.list(hosts));
    }

    /** To keep to one page, those of one kind that are decided alike share a row, and a kind's risk is given once. */
    private Grid waivers(OwnerDecision.Choice choice, String heading) {
        Grid grid = new Grid().column(heading, 30).column("Your reason", 28).column("The risk", 42);
        Set<String> explained = new HashSet<>();
        decided(choice)
                .collect(Collectors.groupingBy(
                        one -> List.of(one.key().kind(), one.summary(), one.reason(), limits(one), isEnough(one)),
                        LinkedHashMap::new,
                        Collectors.toList()))
                .values()
                .forEach(alike -> {
                    OwnerDecision first = alike.getFirst();
                    String risk = KindGuide.of(first.key())
                            .map(guide -> explained.add(first.key().kind())
                                    ? guide.allows()
                                    : "As for the "
                                            + English.inSentence(records.catalogue()
                                                    .titleOf(first.key().bare())) + " above.")
                            .orElse("");
                    grid.row(
                            new Flow().add(Text.bold(titles(alike))).note(limits(first)),
                            first.reason(),
                            new Flow()
                                    .note(risk)
                                    .add(
                                            isEnough(first)
                                                    ? null
                                                    : Marks.wanting("Even so, it stands in the way of a pass.")));
                });
        return grid;
    }

    private String titles(List<OwnerDecision> alike) {
        InterfaceKey first = alike.getFirst().key();
        return alike.size() == 1
                ? records.catalogue().titleOf(first)
                : records.catalogue().titleOf(first.bare()) + ": "
                        + alike.stream()
                                .map(one -> English.or(one.key().target(), "any other"))
                                .collect(Collectors.joining(", "));
    }

    private static String limits(OwnerDecision decision) {
        boolean mount = decision.choice() == OwnerDecision.Choice.PERMITTED
                && decision.key().isMount();
        String extent = decision.extent().isEmpty() ? "" : " Only " + String.join(", ", decision.extent()) + ".";
        return ((!mount ? "" : decision.writable().isEmpty() ? "Reading only." : "Reading and writing.")
                        + extent
                        + (decision.workloads().isEmpty()
                                ? ""
                                : " Only in " + String.join(", ", decision.workloads()) + "."))
                .strip();
    }

    private boolean isEnough(OwnerDecision decision) {
        return assessment
                .interfaceVerdict(decision.key())
                .filter(door -> door.status() == Status.CROSSED
                        || (!door.limited() && door.reach().isBeyondWaiving()))
                .isEmpty();
    }

    private List<Flow> answers() {
        return decided(OwnerDecision.Choice.ANSWERED_NO)
                .map(answer -> new Flow()
                        .add(Text.all(
                                OwnerDecision.QUESTION,
                                " ",
                                Text.bold("You answer: no."),
                                " ",
                                English.sentence(answer.reason())))
                        .note("Think of a script, a Git hook, a build file or a link. Nobody tests this answer."
                                + (answer.writable().isEmpty()
                                        ? ""
                                        : " The workload can write in "
                                                + answer.writable().stream()
                                                        .map(mount -> English.or(
                                                                mount.target(),
                                                                records.catalogue()
                                                                        .titleOf(mount)))
                                                        .collect(Collectors.joining(", "))
                                                + ".")
                                + " " + limits(answer)))
                .toList();
    }

    private Stream<OwnerDecision> decided(OwnerDecision.Choice choice) {
        return assessment.decisions().stream().filter(one -> one.choice() == choice);
    }
}
