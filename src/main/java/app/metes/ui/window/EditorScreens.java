package app.metes.ui.window;

import app.metes.ui.cases.CasesScreen;
import app.metes.ui.controls.ControlsScreen;
import app.metes.ui.dependencies.DependenciesScreen;
import app.metes.ui.disagreements.DisagreementsScreen;
import app.metes.ui.evidence.EvidenceScreen;
import app.metes.ui.findings.FindingsScreen;
import app.metes.ui.frame.FrameScreen;
import app.metes.ui.options.OptionsScreen;
import app.metes.ui.signals.SignalsScreen;
import app.metes.ui.workspace.Destination;
import app.metes.ui.workspace.Screen;
import app.metes.ui.workspace.Workspace;

/** Builds the screens on which records are edited. */
final class EditorScreens {
    private EditorScreens() {}

    static Screen create(Destination destination, Workspace workspace) {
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
            case OVERVIEW, SURFACE, MAP, SIGN_OFF, HISTORY ->
                throw new IllegalArgumentException(destination + " edits no records");
        };
    }
}
