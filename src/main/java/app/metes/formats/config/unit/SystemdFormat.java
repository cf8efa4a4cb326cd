package app.metes.formats.config.unit;

import app.metes.formats.config.ConfigurationFormat;
import app.metes.formats.config.sandbox.Site;
import app.metes.formats.config.sandbox.SourceFile;
import app.metes.formats.spi.FormatDescriptor;
import java.util.List;

/** A systemd service, as a sandbox of its own. One that starts a container or bwrap is read as that command. */
public final class SystemdFormat extends ConfigurationFormat {
    public SystemdFormat() {
        super(FormatDescriptor.of("systemd-unit", "systemd service")
                .about("`systemctl cat UNIT`, or a `.service` file", "What each service shares with its host.")
                .checkedAgainst("systemd 252")
                .onlyIf(sample -> UnitFile.hasSection(sample, UnitFile.SERVICE))
                .byPath(UnitFile.SERVICE, "ExecStart")
                .by(sample -> sample.name().matches(".*\\.service|override\\.conf"))
                .whenNamed(sample -> UnitFile.hasSection(sample, UnitFile.SERVICE)));
    }

    @Override
    public void describe(List<SourceFile> files, Site site) {
        for (SourceFile file : files) {
            for (UnitFile unit : UnitFile.each(file, UnitFile.SERVICE)) {
                file.reading().record();
                site.add(file.nameOr(unit.name()), List.of(new ServiceUnit(unit).read(site)));
            }
        }
    }
}
