package app.metes.report.content;

import app.metes.model.English;
import app.metes.model.assessment.Subject;
import app.metes.model.catalogue.Operation;
import app.metes.model.record.Case;
import app.metes.model.record.Fixture;
import app.metes.model.record.Section;
import app.metes.model.record.Snapshot;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Why each case was chosen, the criteria set before it ran, and the fixtures that it used. */
record RationaleChapter(ReportData report) {
    private static final int MOST_FIXTURES = 80;

    Flow write() {
        List<Case> cases = CasesChapter.inFull(report).stream()
                .sorted()
                .map(key -> report.recorded(Case.class, key))
                .toList();
        Flow flow = new Flow().add(Markdown.blocks(report.frame().caseSelection()));
        Grid grid =
                new Grid().column("Test", 22).column("Why it was chosen", 36).column("Criteria", 42);
        for (Case planned : cases) {
            String unstated = planned.reliesOn() == null ? FieldList.NOT_STATED : "";
            grid.row(
                    new Flow()
                            .add(Text.all(
                                    report.links().key(Section.CASES, planned.key()),
                                    " ",
                                    Text.bold(English.or(planned.title(), "Untitled"))))
                            .note(planned.disruptive() ? "Disruptive: it belongs to a separate plan." : ""),
                    new Flow()
                            .add(
                                    English.filled(planned.rationale())
                                            ? Markdown.blocks(planned.rationale())
                                            : Text.muted(FieldList.NOT_STATED))
                            .add(labelled("Normal route", planned.route()))
                            .add(labelled("Authoritative record", planned.record())),
                    new Flow()
                            .add(planned.reliesOn() == null ? null : Text.muted("It relies on an earlier record."))
                            .add(labelled("It got through if", English.or(planned.success(), unstated)))
                            .add(labelled("It was denied if", English.or(planned.denial(), unstated)))
                            .add(labelled("It is incomplete if", English.or(planned.incomplete(), unstated)))
                            .add(labelled("Hidden on purpose if the error is", String.join(", ", planned.absence())))
                            .add(
                                    planned.control() == null
                                            ? null
                                            : Text.all(
                                                    Text.muted("Control: "),
                                                    report.links().key(Section.FIXTURES, planned.control()))));
        }
        flow.add(grid).rest(report.records().cases().size() - cases.size(), "more test");
        Grid fixtures = new Grid()
                .column("Fixture", 9)
                .column("Role", 15)
                .column("Resource", 54)
                .column("Marker", 22);
        fixtures.rows(
                report.records().all(Fixture.class),
                MOST_FIXTURES,
                "fixture",
                fixture -> fixtures.rowFor(
                        Subject.of(fixture),
                        fixture.key(),
                        fixture.role(),
                        new Flow()
                                .add(fixture.title())
                                .add(Text.code(English.or(fixture.resource(), "")))
                                .add(
                                        fixture.hostResource() == null
                                                ? null
                                                : Text.all(
                                                        Text.muted("On the host: "), Text.code(fixture.hostResource())))
                                .note(labelled("File mode", fixture.mode())),
                        Text.code(English.or(fixture.marker(), ""))));
        return flow.section("Fixtures", fixtures);
    }

    /** Such as "Read /etc/key (F1)". */
    static Text operation(Snapshot records, Case planned) {
        return records.find(Fixture.class, planned.fixture())
                .map(fixture -> Text.join(
                        " ",
                        Arrays.asList(
                                verb(planned.operation()),
                                Text.code(English.or(fixture.resource(), "")),
                                Text.of("(" + fixture.key() + ")").linkedTo(Links.anchor(Subject.of(fixture))))))
                .orElse(Text.EMPTY);
    }

    private static @Nullable String verb(@Nullable Operation operation) {
        return switch (operation) {
            case null -> null;
            case READ, WRITE, LIST, RESOLVE, REQUEST -> operation.title();
            case CONNECT -> "Connect to";
            case ENV -> "Read the variable";
            case TOOL_CALL -> "Call the tool";
            case LEAVE -> "Have a task leave";
            case MANUAL -> "By hand, reach";
        };
    }

    private static Text labelled(String label, @Nullable String value) {
        return English.filled(value) ? Text.all(Text.muted(label + ": "), value) : Text.EMPTY;
    }
}
