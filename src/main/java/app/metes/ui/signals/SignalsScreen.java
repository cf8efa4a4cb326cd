package app.metes.ui.signals;

import app.metes.model.assessment.Subject;
import app.metes.model.record.Section;
import app.metes.ui.form.TabbedScreen;
import app.metes.ui.widget.EmptyState;
import app.metes.ui.widget.ScreenHeader;
import app.metes.ui.workspace.Screen;
import app.metes.ui.workspace.Workspace;
import java.time.Instant;
import javafx.scene.Node;
import org.kordamp.ikonli.feather.Feather;

/** The six signals, the leads, and the timeline on which tool calls meet system events. */
public final class SignalsScreen extends TabbedScreen {
    private static final int SIGNALS_TAB = 0;
    private static final int LEADS_TAB = 1;
    private static final int TIMELINE_TAB = 2;

    private final SignalsViewModel model;

    public SignalsScreen(Workspace workspace) {
        super(workspace, new ScreenHeader("Signals", "What the logs and other tools raise. Each one needs a review."));
        model = new SignalsViewModel(workspace);
        part("Signals", () -> new SixSignals(workspace, this::showTime));
        part("Leads", () -> new ReviewList(workspace, "Leads", model::leads, noLeads(), this::showTime));
        part("Timeline", () -> new EventTimeline(workspace));
    }

    @Override
    public void refresh() {
        count(SIGNALS_TAB, model.signalsAwaiting());
        count(LEADS_TAB, model.leadsAwaiting());
        super.refresh();
    }

    @Override
    public void select(Subject subject) {
        if (subject.section() == Section.RETRACTIONS) {
            Screen leads = showPart(LEADS_TAB);
            model.firstRetracted().ifPresent(key -> leads.select(Subject.of(Section.REVIEWS, key)));
        } else {
            showPart(model.isLead(subject.label()) ? LEADS_TAB : SIGNALS_TAB).select(subject);
        }
    }

    private void showTime(Instant time) {
        ((EventTimeline) showPart(TIMELINE_TAB)).showTime(time);
    }

    private static Node noLeads() {
        return new EmptyState(
                Feather.COMPASS,
                "No leads",
                "A lead is a question for the assessor. A sign of a crossing, a known flaw, unread text and evidence that was taken back block a pass. A scanner's result does not.");
    }
}
