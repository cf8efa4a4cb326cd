package app.metes.ui.workspace;

import app.metes.model.assessment.Subject;
import app.metes.model.record.Reference;
import org.jspecify.annotations.Nullable;

/** A request to show a screen, and what to select there: a record and perhaps one of its fields, or lines of evidence. */
public record Navigation(
        ScreenId to,
        @Nullable Subject subject,
        @Nullable Reference reference,
        @Nullable String field) {}
