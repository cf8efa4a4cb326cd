package app.metes.formats.config.oci;

import app.metes.formats.config.ConfigurationFormat;
import app.metes.formats.config.sandbox.Engine;
import app.metes.formats.config.sandbox.Sandbox;
import app.metes.formats.config.sandbox.Site;
import app.metes.formats.config.sandbox.SourceFile;
import app.metes.formats.spi.FormatDescriptor;
import app.metes.text.Node;
import java.util.List;

/** An OCI runtime bundle's {@code config.json}. */
public final class OciConfigFormat extends ConfigurationFormat {
    public OciConfigFormat() {
        super(FormatDescriptor.of("oci-config", "OCI runtime configuration")
                .about("A bundle's `config.json`, or `ctr containers info ID`", "The container's interfaces.")
                .provenInLab()
                .by(sample -> sample.has("ociVersion") && !sample.has("bundle"))
                .byPath("Spec", "ociVersion"));
    }

    @Override
    public void describe(List<SourceFile> files, Site site) {
        for (SourceFile file : files) {
            for (Node root : file.objects()) {
                // containerd's own reports wrap the specification, and name its runtime.
                Node spec = root.has("Spec") ? root.get("Spec") : root;
                Node runtime = root.at("Runtime", "Name");
                Sandbox sandbox = new Sandbox(Engine.OCI, file.at(spec));
                new OciSpec(spec, sandbox, file).read();
                if (runtime.isScalar()) {
                    sandbox.runtime().state(runtime.textOr(""), file.at(runtime));
                }
                sandbox.runtime()
                        .assume("runc", "The file names no runtime; runc and crun call the host's kernel directly.");
                file.reading().record();
                site.add(spec.get("hostname").textOr("container"), List.of(sandbox));
            }
        }
    }
}
