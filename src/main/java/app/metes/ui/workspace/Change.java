package app.metes.ui.workspace;

import app.metes.model.Edit;
import java.util.List;

/** Edits that are written together, and undone together. */
public record Change(String summary, List<Edit> edits) {}
