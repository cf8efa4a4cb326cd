package app.metes.ui.window;

import app.metes.ui.cases.CasesScreen;
import app.metes.ui.controls.ControlsScreen;
import app.metes.ui.dependencies.DependenciesScreen;
import app.metes.ui.disagreements.DisagreementsScreen;
import app.metes.ui.evidence.EvidenceScreen;
import app.metes.ui.findings.FindingsScreen;
import app.metes.ui.frame.FrameScreen;
import app.metes.ui.history.HistoryScreen;
import app.metes.ui.map.MapScreen;
import app.metes.ui.options.OptionsScreen;
import app.metes.ui.overview.OverviewScreen;
import app.metes.ui.review.ReviewScreen;
import app.metes.ui.signals.SignalsScreen;
import app.metes.ui.signoff.SignOffScreen;
import app.metes.ui.surface.SurfaceScreen;
import app.metes.ui.workspace.Screen;
import app.metes.ui.workspace.ScreenId;
import app.metes.ui.workspace.Workspace;

/** Builds the screen for each entry of the rail. */
final class Screens {
    private Screens() {}

    static Screen create(ScreenId destination, Workspace workspace) {
        return switch (destination) {
            case FRAME -> new FrameScreen(workspace);
            case EVIDENCE -> new EvidenceScreen(workspace);
            case CASES -> new CasesScreen(workspace);
            case SIGNALS -> new SignalsScreen(workspace);
            case CONTROLS -> new ControlsScreen(workspace);
            case FINDINGS -> new FindingsScreen(workspace);
            case DISAGREEMENTS -> new DisagreementsScreen(workspace);
            case DEPENDENCIES -> new DependenciesScreen(workspace);
            case OPTIONS -> new OptionsScreen(workspace);
            case OVERVIEW -> new OverviewScreen(workspace);
            case SURFACE -> new SurfaceScreen(workspace);
            case MAP -> new MapScreen(workspace);
            case SIGN_OFF -> new SignOffScreen(workspace);
            case REVIEW -> new ReviewScreen(workspace);
            case HISTORY -> new HistoryScreen(workspace);
        };
    }
}
