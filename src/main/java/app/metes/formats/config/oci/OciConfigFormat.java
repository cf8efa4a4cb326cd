package app.metes.formats.config.oci;

import app.metes.formats.Sample;
import app.metes.formats.config.ConfigurationFormat;
import app.metes.formats.config.sandbox.Engine;
import app.metes.formats.config.sandbox.Sandbox;
import app.metes.formats.config.sandbox.Site;
import app.metes.formats.config.sandbox.SourceFile;
import app.metes.text.Node;
import java.util.List;

/** An OCI runtime bundle's {@code config.json}. */
public final class OciConfigFormat implements ConfigurationFormat {
    @Override
    public String name() {
        return "oci-config";
    }

    @Override
    public String title() {
        return "OCI runtime configuration";
    }

    @Override
    public boolean recognises(Sample sample) {
        return sample.has("ociVersion") && !sample.has("bundle");
    }

    @Override
    public void describe(List<SourceFile> files, Site site) {
        for (SourceFile file : files) {
            for (Node spec : file.objects()) {
                Sandbox sandbox = new Sandbox(Engine.OCI, file.at(spec));
                new OciSpec(spec, sandbox, file).read();
                sandbox.runtime()
                        .assume("runc", "The file names no runtime; runc and crun call the host's kernel directly.");
                file.reading().record();
                site.add(spec.get("hostname").textOr("container"), List.of(sandbox));
            }
        }
    }
}
