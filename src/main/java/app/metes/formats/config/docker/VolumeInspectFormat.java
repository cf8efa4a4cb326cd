package app.metes.formats.config.docker;

import app.metes.formats.config.ConfigurationFormat;
import app.metes.formats.config.sandbox.Site;
import app.metes.formats.config.sandbox.SourceFile;
import app.metes.formats.config.sandbox.VolumeDefinition;
import app.metes.formats.spi.FormatDescriptor;
import app.metes.text.Node;
import java.util.List;

/** {@code docker volume inspect}, which alone shows whether a named volume stands for a host path. */
public final class VolumeInspectFormat extends ConfigurationFormat {
    public VolumeInspectFormat() {
        super(FormatDescriptor.json("volume-inspect", "Output of docker volume inspect")
                .about(
                        "`docker volume inspect VOLUME` or `podman volume inspect VOLUME`",
                        "Whether a named volume stands for a host path.")
                .provenInLab()
                // docker volume ls prints the same fields without the options, and adds Links.
                .onlyIf(sample -> !sample.has("Links"))
                .byAllKeys("Mountpoint", "Name"));
    }

    @Override
    public void describe(List<SourceFile> files, Site site) {
        for (SourceFile file : files) {
            for (Node volume : file.objects()) {
                Node options = volume.get("Options");
                options.children()
                        .forEach(option -> file.at(option)
                                .maskArguments(List.of(option.textOr("").split(","))));
                file.reading().record();
                site.define(
                        volume.get("Name").textOr(""),
                        new VolumeDefinition(
                                volume.get("Driver").textOr("local"),
                                options.get("device").textOr(""),
                                file.at(options.has("device") ? options.get("device") : volume)));
            }
        }
    }
}
