package app.metes.formats.config.nsjail;

import app.metes.formats.config.ConfigurationFormat;
import app.metes.formats.config.sandbox.Engine;
import app.metes.formats.config.sandbox.Sandbox;
import app.metes.formats.config.sandbox.Site;
import app.metes.formats.config.sandbox.SourceFile;
import app.metes.formats.spi.FormatDescriptor;
import app.metes.formats.spi.Sample;
import java.util.List;
import java.util.regex.Pattern;

/** The file that nsjail takes with {@code --config}. */
public final class NsjailFormat extends ConfigurationFormat {
    private static final Pattern OWN_FIELD = Pattern.compile(
            "^\\s*+(?:(?:clone_new[a-z]++|keep_caps|seccomp_string|envar|is_bind|rlimit_as)\\s*+: *+[\"\\w]|(?:exec_bin|uidmap):?\\s*+\\{)");
    private static final List<String> OWN_KEYS = List.of(
            "cloneNewnet", "clone_newnet", "cloneNewuser", "execBin", "exec_bin", "envar", "keepCaps", "seccompString");

    public NsjailFormat() {
        super(FormatDescriptor.of("nsjail", "nsjail configuration")
                .about(
                        "The file given to `nsjail --config`, as text or JSON",
                        "The jail's interfaces. Of a Kafel policy, only the default action.")
                .checkedAgainst("nsjail 3.6")
                .by(sample -> sample.isJson()
                        ? OWN_KEYS.stream().anyMatch(sample::has) || sample.has("mount", "isBind")
                        : sample.anyLine(OWN_FIELD) && !sample.has("apiVersion")));
    }

    @Override
    public void describe(List<SourceFile> files, Site site) {
        for (SourceFile file : files) {
            List<ProtoField> jails = file.document().sample().syntax() == Sample.Syntax.JSON
                    ? file.objects().stream()
                            .map(root -> ProtoField.of(root, "", file))
                            .toList()
                    : List.of(ProtoField.ofText(file));
            for (ProtoField jail : jails) {
                file.reading().record();
                site.add(
                        file.nameOr(jail.text("name")),
                        List.of(new Jail(jail, new Sandbox(Engine.NSJAIL, jail.origin())).read()));
            }
        }
    }
}
