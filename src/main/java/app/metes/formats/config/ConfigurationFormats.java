package app.metes.formats.config;

import app.metes.formats.Format;
import java.util.List;

/** The formats that describe a sandbox. */
public final class ConfigurationFormats {
    public static final List<Format> ALL = List.of();

    private ConfigurationFormats() {}
}
