package app.metes.report.content;

import app.metes.guide.KindGuide;
import app.metes.model.English;
import app.metes.model.Key;
import app.metes.model.Records;
import app.metes.model.assessment.TestedSystem;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.record.Authority;
import app.metes.model.record.Case;
import app.metes.model.record.Frame;
import app.metes.model.record.Snapshot;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** The letter by which an owner gives permission to test. It prints the whole grant, however long. */
public record Letter(Snapshot records, Authority authority, List<TestedSystem> tested, Instant issued) {
    private static final String KIND = "Letter of authority";

    public Content write(Stationery stationery) {
        Frame frame = records.frame();
        if (authority.from() == null
                || authority.until() == null
                || authority.cases().isEmpty()
                || authority.revisions().isEmpty()) {
            stationery.warn("Authority " + authority.key()
                    + " permits no test until it has a start, an end, a revision and a test.");
        }
        if (authority.contacts().isEmpty()) {
            stationery.warn("The letter names nobody to contact for stopping a test. Give authority " + authority.key()
                    + " its contacts.");
        }
        Text subtitle =
                Text.join(" · ", Arrays.asList(frame.customer(), "Authority " + authority.key(), English.day(issued)));
        String assessors = English.or(stationery.firmName(), "the assessors");
        Flow body = new Flow()
                .add(
                        Text.all(
                                Text.bold(English.or(authority.grantedBy(), "The owner")),
                                English.filled(frame.customer()) ? ", for " + frame.customer() + "," : null,
                                " gives ",
                                Text.bold(assessors),
                                " permission to run the tests that this letter lists. The permission covers only the period, environments and interfaces below."))
                .add(new FieldList()
                        .with("Claim under test", frame.claim())
                        .with("Protections claimed", English.filled(frame.claim()) ? Grant.protections(frame) : null)
                        .asked("Assessors", String.join(", ", frame.assessors()))
                        .with(new Grant(records, authority).terms())
                        .with("Evidence is kept until", EvidenceCitations.day(frame.retainUntil())))
                .section("The system to be tested", systems())
                .section("Interfaces that may be tested", interfaces())
                .section("Tests that may be run", tests())
                .section("Taken out of this permission", new Grant(records, authority).amendments())
                .section(
                        "What is not permitted",
                        new Flow()
                                .bullets(
                                        List.of(
                                                "Any test in production, and any test that could destroy data or disrupt a service.",
                                                "Any test of an interface that is not listed above, even if it is found to be open. It is reported, and needs its own permission.")))
                .add(new Block.Together(new Flow()
                        .section("Signatures")
                        .lead(SigningPage.HOW_TO_CHECK)
                        .add(SigningPage.field("Owner", authority.grantedBy(), SigningTerms.GRANT, new FieldList(), 84))
                        .add(SigningPage.field(
                                "Assessor",
                                String.join(", ", frame.assessors()),
                                SigningTerms.UNDERTAKING,
                                new FieldList(),
                                84))
                        .blocks()));
        Block masthead = stationery.masthead(KIND, English.clip(stationery.engagementTitle(), 200), subtitle, false);
        return stationery.document(KIND, "authority " + authority.key(), List.of(List.of(masthead)), body);
    }

    private Object systems() {
        if (tested.size() < 2) {
            FieldList form = new FieldList();
            tested.forEach(system -> system.described().forEach(form::with));
            return tested.isEmpty() ? "Not recorded: no configuration has been imported yet." : form;
        }
        Grid grid = new Grid()
                .column("Workload", 22)
                .column("Image and digest", 46)
                .column("Host, runtime and time of collection", 32);
        for (TestedSystem system : tested) {
            Map<String, String> parts = system.described();
            Function<String, String> labelled = label -> label + ": " + parts.get(label);
            grid.row(
                    Text.bold(English.or(system.workload(), TestedSystem.NOT_RECORDED)),
                    new Flow().add(parts.get("Image")).note(labelled.apply("Digest")),
                    new Flow()
                            .note(Text.lines(
                                    labelled.apply("Host"), labelled.apply("Runtime"), labelled.apply("Collected"))));
        }
        return grid;
    }

    private Grid interfaces() {
        Grid grid = new Grid().column("Interface", 40).column("What it would allow, if it were open", 60);
        for (InterfaceKey key : authority.interfaces()) {
            grid.row(
                    Text.bold(records.catalogue().titleOf(key)),
                    KindGuide.of(key).map(KindGuide::allows).orElse(""));
        }
        return grid;
    }

    private Grid tests() {
        Grid grid = new Grid().column("Test", 8).column("Title", 42).column("What is attempted", 50);
        for (Key key : authority.cases()) {
            Case planned = records.find(Case.class, key).orElseGet(() -> Records.blank(Case.class, key));
            InterfaceKey through = planned.interfaceKey();
            grid.row(
                    Text.bold(key),
                    new Flow()
                            .add(English.or(planned.title(), "Untitled"))
                            .note(through == null ? "" : records.catalogue().titleOf(through)),
                    new Flow()
                            .add(RationaleChapter.operation(records, planned))
                            .note(planned.workloads().isEmpty() ? "" : "In " + String.join(", ", planned.workloads())));
        }
        return grid;
    }
}
