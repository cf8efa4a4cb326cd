package app.metes.workbench.handover;

import app.metes.model.Term;

/** The forms in which an engagement leaves for other tools. */
public enum ExportFormat implements Term {
    DOCX("Word document", "docx"),
    CSV("Spreadsheet (CSV)", "csv"),
    SARIF("SARIF", "sarif"),
    JSON("Assessment as JSON", "json"),
    PLAN("Plan (YAML)", "yaml");

    private final String title;
    private final String extension;

    ExportFormat(String title, String extension) {
        this.title = title;
        this.extension = extension;
    }

    @Override
    public String title() {
        return title;
    }

    /** Without the dot. */
    public String extension() {
        return extension;
    }
}
