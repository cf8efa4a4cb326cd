package app.metes.ui.cases;

import app.metes.model.English;
import app.metes.model.Key;
import app.metes.model.Records;
import app.metes.model.record.Case;
import app.metes.model.record.Fixture;
import app.metes.ui.form.Invitation;
import app.metes.ui.form.RecordBook;
import app.metes.ui.form.Row;
import app.metes.ui.widget.Mark;
import app.metes.ui.widget.Tone;
import app.metes.ui.workspace.Workspace;
import java.util.List;
import org.kordamp.ikonli.feather.Feather;

/** The fixture manifest. Each new fixture gets a marker that will occur nowhere by chance. */
record FixturesViewModel(Workspace workspace) implements RecordBook<Fixture> {
    @Override
    public Class<Fixture> type() {
        return Fixture.class;
    }

    @Override
    public Invitation invitation() {
        return new Invitation(
                Feather.BOX,
                "No fixtures yet",
                "A fixture is a file, address or service that holds a harmless marker. Tests touch only fixtures, never"
                        + " real data.");
    }

    @Override
    public Row row(Fixture entry) {
        Mark role = switch (entry.role()) {
            case null -> Mark.warning("No role");
            case PROTECTED -> new Mark(Tone.NEUTRAL, Feather.LOCK, "Protected");
            case PERMITTED -> new Mark(Tone.INFO, Feather.UNLOCK, "Permitted");
            case SHARED_SERVICE -> new Mark(Tone.INFO, Feather.SERVER, "Shared service");
        };
        return Row.of(entry, role, English.count(casesUsing(entry).size(), "test"));
    }

    @Override
    public Fixture fresh(Key key) {
        Fixture fixture = Records.with(Records.blank(Fixture.class, key), Fixture::role, Fixture.Role.PROTECTED);
        return Records.with(fixture, Fixture::marker, Fixture.newMarker());
    }

    List<Case> casesUsing(Fixture entry) {
        return workspace.snapshot().cases().stream()
                .filter(tested ->
                        entry.key().equals(tested.fixture()) || entry.key().equals(tested.control()))
                .toList();
    }
}
