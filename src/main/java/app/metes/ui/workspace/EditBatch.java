package app.metes.ui.workspace;

import app.metes.model.record.Edit;
import java.util.List;

/** Edits that are written together, and undone together. */
public record EditBatch(String summary, List<Edit> edits) {}
