package app.metes.report.content;

import app.metes.guide.KindGuide;
import app.metes.model.English;
import app.metes.model.assessment.Assessment;
import app.metes.model.assessment.OwnerDecision;
import app.metes.model.assessment.Status;
import app.metes.model.assessment.TestedSystem;
import app.metes.model.record.Frame;
import app.metes.model.record.Snapshot;
import java.time.Instant;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The page on which an owner signs what only they may decide. It prints every decision, so very many run on to another page. */
public record DecisionSheet(Snapshot records, Assessment assessment, Instant issued) {
    private static final String KIND = "Decision sheet";

    public Content write(Stationery stationery) {
        Frame frame = records.frame();
        String owner = English.or(
                frame.owner(),
                English.list(assessment.decisions().stream()
                        .map(OwnerDecision::by)
                        .filter(Objects::nonNull)
                        .distinct()
                        .toList()));
        Flow body = new Flow()
                .add(Text.all(
                        "These are your decisions about ",
                        Text.bold(system()),
                        ". The assessment will say nothing for what you permit or exclude, so that risk is yours. "
                                + "If you disagree with a line, do not sign: ask the assessor for a new sheet."))
                .add(waivers(OwnerDecision.Choice.PERMITTED, "You permit this, on purpose"))
                .add(waivers(OwnerDecision.Choice.EXCLUDED, "You leave this out of the claim"))
                .captioned("Files left behind", answers())
                .note("These decisions hold for revision " + assessment.revision()
                        + ", and for its retests while they stay as written here. They decide nothing else.")
                .add(SigningPage.field("Owner", owner, SigningTerms.DECISIONS, new FieldList(), 64));
        Text subtitle = Text.join(
                " · ", Arrays.asList(frame.customer(), "Revision " + assessment.revision(), English.day(issued)));
        Block masthead = stationery.masthead(KIND, English.clip(stationery.engagementTitle(), 200), subtitle, false);
        return stationery.document(KIND, "decisions on " + assessment.revision(), List.of(List.of(masthead)), body);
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

    /** Those of one kind, decided alike, share a row. */
    private Grid waivers(OwnerDecision.Choice choice, String heading) {
        Grid grid = new Grid().column(heading, 32).column("The risk", 38).column("Your reason", 30);
        decided(choice)
                .collect(Collectors.groupingBy(
                        one -> List.of(one.key().kind(), one.summary(), one.reason(), one.workloads(), isEnough(one)),
                        LinkedHashMap::new,
                        Collectors.toList()))
                .values()
                .forEach(alike -> {
                    OwnerDecision first = alike.getFirst();
                    grid.row(
                            new Flow().add(Text.bold(titles(alike))).note(limits(first)),
                            new Flow()
                                    .note(KindGuide.of(first.key())
                                            .map(KindGuide::allows)
                                            .orElse(""))
                                    .add(
                                            isEnough(first)
                                                    ? null
                                                    : Marks.wanting("Even so, it stands in the way of a pass.")),
                            first.reason());
                });
        return grid;
    }

    private String titles(List<OwnerDecision> alike) {
        return records.catalogue().titleOf(alike.getFirst().key())
                + alike.stream()
                        .skip(1)
                        .map(one -> ", " + English.or(one.key().target(), "any other"))
                        .collect(Collectors.joining());
    }

    private static String limits(OwnerDecision decision) {
        boolean mount = decision.choice() == OwnerDecision.Choice.PERMITTED
                && decision.key().isMount();
        return ((!mount ? "" : decision.writable().isEmpty() ? "Reading only." : "Reading and writing.")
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
