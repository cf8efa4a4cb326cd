package app.metes.ui;

import static org.assertj.core.api.Assertions.assertThat;

import app.metes.workbench.Engagement;
import com.sun.glass.ui.Application;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class FinderFilesTest extends WindowFixture {
    @Test
    void anEngagementFromTheFinderOpensAndQuitStillClosesTheWindow() {
        Path file = folder.resolve("from the Finder.metes");
        Engagement.create(file).close();
        Application glass = Application.GetApplication();
        Application.EventHandler usual = fromFx(glass::getEventHandler);
        try {
            act(() -> {
                FinderFiles.sendTo(window.documents()::open);
                glass.getEventHandler()
                        .handleOpenFilesAction(glass, 0, new String[] {"app.metes.Metes", file.toString()});
            });
            assertThat(workspace().engagement().path()).isEqualTo(file);

            act(() -> glass.getEventHandler().handleQuitAction(glass, 0));
            assertThat(stage.isShowing()).isFalse();
        } finally {
            onFx(() -> glass.setEventHandler(usual));
        }
    }
}
