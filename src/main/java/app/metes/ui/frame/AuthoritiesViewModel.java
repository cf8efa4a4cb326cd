package app.metes.ui.frame;

import app.metes.model.English;
import app.metes.model.Key;
import app.metes.model.Records;
import app.metes.model.catalogue.InterfaceKey;
import app.metes.model.record.Authority;
import app.metes.model.record.Keyed;
import app.metes.model.record.Revision;
import app.metes.ui.form.Invitation;
import app.metes.ui.form.RecordBook;
import app.metes.ui.form.RecordWording;
import app.metes.ui.form.Row;
import app.metes.ui.widget.Mark;
import app.metes.ui.workspace.Workspace;
import app.metes.workbench.edit.Amendments;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.kordamp.ikonli.feather.Feather;

/** What each authority covers, and what it still lacks. */
record AuthoritiesViewModel(Workspace workspace) implements RecordBook<Authority> {
    @Override
    public Class<Authority> type() {
        return Authority.class;
    }

    @Override
    public Invitation invitation() {
        return new Invitation(
                Feather.KEY,
                "Nobody has given permission to test",
                "An authority says who allowed which tests, on which interfaces, and for how long. An attempt without one never counts as a pass.");
    }

    @Override
    public Row row(Authority entry) {
        return Row.of(
                entry,
                gaps(entry).isEmpty() ? Mark.good("Complete") : Mark.warning("Incomplete"),
                English.count(entry.cases().size(), "test"));
    }

    @Override
    public Authority fresh(Key key) {
        Authority authority = Records.with(
                Records.blank(Authority.class, key),
                Authority::revisions,
                workspace.revision().map(Revision::key).stream().toList());
        return Records.with(
                authority,
                Authority::stopConditions,
                workspace.snapshot().threatModel().stoppingRule());
    }

    /** What keeps it from covering the cases that it lists. */
    List<String> gaps(Authority entry) {
        List<String> gaps = new ArrayList<>();
        if (entry.grantedBy() == null) {
            gaps.add("Say who granted it.");
        }
        if (entry.from() == null || entry.until() == null) {
            gaps.add("It covers no attempt until it has both a start and an end.");
        } else if (entry.until().isBefore(entry.from())) {
            gaps.add("It ends before it starts.");
        }
        if (entry.revisions().isEmpty()) {
            gaps.add("It covers no revision.");
        }
        workspace.snapshot().cases().stream()
                .filter(tested -> entry.cases().contains(tested.key()))
                .filter(tested ->
                        tested.interfaceKey() == null || !entry.interfaces().contains(tested.interfaceKey()))
                .forEach(tested -> gaps.add("It lists " + tested.key() + " but not that test's interface."));
        return gaps;
    }

    @Override
    public Optional<String> keptBecause(Authority entry) {
        return Optional.of("Tests have run under " + entry.key()
                        + ", so it stays. What you take out of it is recorded as an amendment.")
                .filter(_ -> Amendments.isInUse(workspace.snapshot(), entry));
    }

    String describe(Authority.Amendment amendment) {
        String was = amendment.was() == null ? "" : " It was " + English.time(amendment.was()) + ".";
        return switch (amendment.removes()) {
            case Authority.Amendment.FROM -> "The start is later." + was;
            case Authority.Amendment.UNTIL -> "The end is earlier." + was;
            case Authority.Amendment.RETESTS -> "It no longer covers retests.";
            default ->
                workspace
                        .snapshot()
                        .findAny(Key.of(amendment.removes()))
                        .filter(Keyed.class::isInstance)
                        .map(entry -> English.capitalised(entry.section().noun()) + " "
                                + RecordWording.keyAndTitle((Keyed) entry))
                        .orElseGet(() ->
                                workspace.snapshot().catalogue().titleOf(InterfaceKey.parse(amendment.removes())));
        };
    }
}
