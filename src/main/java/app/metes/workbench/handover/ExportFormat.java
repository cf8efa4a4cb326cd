package app.metes.workbench.handover;

import app.metes.model.Term;
import app.metes.workbench.OutputFiles;

/** The forms in which an engagement leaves for other tools. */
public enum ExportFormat implements Term {
    DOCX("Word document", OutputFiles.Type.DOCX),
    HTML("Web page", OutputFiles.Type.HTML),
    CSV("Spreadsheet (CSV)", OutputFiles.Type.CSV),
    SARIF("SARIF", OutputFiles.Type.SARIF),
    JSON("Assessment as JSON", OutputFiles.Type.JSON),
    PLAN("Plan (YAML)", OutputFiles.Type.YAML);

    private final String title;
    private final OutputFiles.Type type;

    ExportFormat(String title, OutputFiles.Type type) {
        this.title = title;
        this.type = type;
    }

    @Override
    public String title() {
        return title;
    }

    public OutputFiles.Type type() {
        return type;
    }
}
