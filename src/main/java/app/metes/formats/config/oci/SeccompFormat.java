package app.metes.formats.config.oci;

import app.metes.formats.config.ConfigurationFormat;
import app.metes.formats.config.sandbox.Engine;
import app.metes.formats.config.sandbox.Sandbox;
import app.metes.formats.config.sandbox.Site;
import app.metes.formats.config.sandbox.SourceFile;
import app.metes.formats.spi.FormatDescriptor;
import app.metes.text.Node;
import java.util.List;

/** A seccomp profile in Docker's or the OCI's form. */
public final class SeccompFormat extends ConfigurationFormat {
    public SeccompFormat() {
        super(FormatDescriptor.of("seccomp", "Seccomp profile")
                .about("A seccomp profile's JSON", "Its default action, and the sensitive calls that it allows.")
                .provenInLab()
                .by(sample -> sample.values("defaultAction").stream().anyMatch(action -> action.startsWith("SCMP_")))
                .by(sample -> sample.has("syscalls", "action") && sample.contains("SCMP_ACT_")));
    }

    @Override
    public void describe(List<SourceFile> files, Site site) {
        for (SourceFile file : files) {
            for (Node profile : file.objects()) {
                Sandbox sandbox = new Sandbox(Engine.PROFILE, file.at(profile));
                SeccompProfiles.read(profile, sandbox, file::at);

                file.reading().record();
                site.addSurrounding(sandbox);
            }
        }
    }
}
