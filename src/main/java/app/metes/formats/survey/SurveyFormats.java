package app.metes.formats.survey;

import app.metes.formats.Format;
import java.util.List;

/** The formats of surveys, probes and other tools' results. */
public final class SurveyFormats {
    public static final List<Format> ALL = List.of();

    private SurveyFormats() {}
}
