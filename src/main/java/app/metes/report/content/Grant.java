package app.metes.report.content;

import app.metes.model.English;
import app.metes.model.Key;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.catalogue.Protection;
import app.metes.model.record.Authority;
import app.metes.model.record.Case;
import app.metes.model.record.Frame;
import app.metes.model.record.Revision;
import app.metes.model.record.Snapshot;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;

/** The claim's protections and an authority's limits, in the same words in the letter and in the report. */
record Grant(Snapshot records, Authority authority) {
    FieldList terms() {
        return new FieldList()
                .asked("From", authority.from() == null ? null : English.time(authority.from()))
                .asked("Until", authority.until() == null ? null : English.time(authority.until()))
                .asked(
                        "Environment",
                        authority.revisions().stream().map(this::revision).toList())
                .with(
                        "Retests",
                        authority.coversRetests()
                                ? "The same tests may run again on a later revision of this environment, within this period."
                                : null)
                .asked("Testing stops when", Markdown.blocks(authority.stopConditions()))
                .with("To stop a test, contact", authority.contacts())
                .with(
                        "If a test gets through",
                        authority.continueAfterCrossing()
                                ? "The other tests may still run."
                                : "No other test may run.");
    }

    Grid amendments() {
        return amendments(authority.amendments(), this::removed);
    }

    /** The protections that the claim is made of. */
    static Flow protections(Frame frame) {
        return new Flow()
                .bullets(frame.claimed().stream()
                        .map(protection -> "The workload cannot " + protection.deed()
                                + (protection == Protection.TOOLS ? ", if an agent runs in it." : "."))
                        .toList());
    }

    static Grid amendments(List<Authority.Amendment> amendments, Function<Authority.Amendment, Object> name) {
        Grid grid = new Grid().column("Taken out", 40).column("Reason", 40).column("By", 20);
        for (Authority.Amendment amendment : amendments) {
            grid.row(
                    name.apply(amendment),
                    English.filled(amendment.reason()) ? amendment.reason() : Marks.wanting("No reason is given"),
                    English.or(amendment.by(), FieldList.NOT_STATED));
        }
        return grid;
    }

    static Text describe(Revision revision) {
        Revision.Environment environment = revision.environment();
        return Text.all(
                "Revision " + revision.key(),
                English.filled(revision.title()) ? ", " + revision.title() : null,
                environment == null ? null : " (" + describe(environment) + ")");
    }

    static String describe(Revision.Environment environment) {
        return switch (environment) {
            case NON_PRODUCTION -> "not production";
            case PRODUCTION -> "production";
            case PROPOSED -> "proposed, not deployed";
        };
    }

    private Text revision(Key key) {
        return records.find(Revision.class, key).map(Grant::describe).orElseGet(() -> Text.of("Revision " + key));
    }

    private Object removed(Authority.Amendment amendment) {
        String what = amendment.removes();
        if (what.equals(Authority.Amendment.FROM) || what.equals(Authority.Amendment.UNTIL)) {
            Instant was = amendment.was();
            return "Part of the period"
                    + (was == null ? "" : ": it was first granted " + what + " " + English.time(was));
        }
        if (what.equals(Authority.Amendment.RETESTS)) {
            return "Retests";
        }
        Key key = Key.of(what);
        InterfaceKey asInterface = InterfaceKey.parse(what);
        return records.find(Case.class, key)
                .map(planned -> Text.join(", ", Arrays.asList("Test " + key, planned.title())))
                .or(() -> records.find(Revision.class, key).map(Grant::describe))
                .orElseGet(() -> Text.of(
                        asInterface.builtIn().isPresent() ? records.catalogue().titleOf(asInterface) : what));
    }
}
