package app.metes.formats.config.unit;

import app.metes.formats.config.ConfigurationFormat;
import app.metes.formats.config.sandbox.Site;
import app.metes.formats.config.sandbox.SourceFile;
import app.metes.formats.spi.Sample;
import java.util.List;

/** A systemd service, as a sandbox of its own. One that starts a container or bwrap is read as that command. */
public final class SystemdFormat implements ConfigurationFormat {
    @Override
    public String name() {
        return "systemd-unit";
    }

    @Override
    public String title() {
        return "systemd service";
    }

    @Override
    public boolean recognises(Sample sample) {
        return accepts(sample)
                && (sample.has(UnitFile.SERVICE, "ExecStart") || sample.name().matches(".*\\.service|override\\.conf"));
    }

    @Override
    public boolean accepts(Sample sample) {
        return UnitFile.hasSection(sample, UnitFile.SERVICE);
    }

    @Override
    public void describe(List<SourceFile> files, Site site) {
        for (SourceFile file : files) {
            file.reading().record();
            site.add(file.nameOr(""), List.of(new ServiceUnit(new UnitFile(file, UnitFile.SERVICE)).read(site)));
        }
    }
}
