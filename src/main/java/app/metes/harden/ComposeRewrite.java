package app.metes.harden;

import app.metes.formats.spi.Document;
import app.metes.model.catalogue.Kind;
import app.metes.model.fact.Observation;
import app.metes.secret.Masking;
import app.metes.secret.Variables;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** A Compose file. Services that are not assessed stay as they are. */
final class ComposeRewrite implements Rewrite {
    private static final Pattern ONLY_A_VARIABLE = Pattern.compile("\\$\\w++|\\$\\{\\w++(?::?\\?[^}]*+|:?-)?}");

    private final YamlFile file = new YamlFile();
    private final YamlPart services;
    private final Set<String> notes;

    ComposeRewrite(Document source, Set<String> notes) {
        this.notes = notes;
        source.tree().forEach(root -> file.documents.add(YamlPart.of(root)));
        YamlPart root = file.documents.getFirst();
        // These only hold anchors, and each alias is written out.
        root.members().stream()
                .filter(field -> field.name().startsWith("x-") && !field.name().startsWith("x-podman"))
                .forEach(YamlPart::remove);
        services = root.at("services");
        notes.add("Put the file in the folder of " + source.name()
                + ", since its paths start there. Its comments are not carried over.");
    }

    @Override
    public String text() {
        return file.text();
    }

    @Override
    public void remove(Observation opened) {
        blamed(opened).ifPresent(YamlPart::remove);
    }

    @Override
    public void replaceWithEmptyFolder(Observation mount) {
        volume(mount).ifPresent(volume -> {
            String inside = volume.isScalar()
                    ? mountOf(volume).inside()
                    : volume.at("target").text();
            volume.parent().parent().append("tmpfs", YamlPart.text(MountText.emptyFolder(inside)));
            volume.remove();
        });
    }

    @Override
    public void makeReadOnly(Observation mount) {
        volume(mount).ifPresent(volume -> {
            if (volume.isScalar()) {
                volume.setText(mountOf(volume).readOnly());
            } else {
                volume.put("read_only", YamlPart.parse("true"));
                volume.at("bind").remove("recursive");
            }
        });
    }

    @Override
    public void stopPropagation(Observation mount) {
        volume(mount).ifPresent(volume -> {
            if (volume.isScalar()) {
                volume.setText(mountOf(volume).unshared());
            } else {
                volume.at("bind").remove("propagation");
            }
        });
    }

    @Override
    public boolean add(Observation opened, Kind kind) {
        String lines = Mending.addition(kind, Mending.Part.COMPOSE);
        if (!lines.isEmpty()) {
            serviceOf(opened).fillFrom(YamlPart.parse(lines));
        }
        return !lines.isEmpty();
    }

    @Override
    public void cutNetwork(Observation opened) {
        serviceOf(opened)
                .remove(
                        "network_mode",
                        "networks",
                        "ports",
                        "links",
                        "external_links",
                        "mac_address",
                        "dns",
                        "dns_opt",
                        "dns_search");
        add(opened, Kind.OPEN_EGRESS);
    }

    @Override
    public void hideSecrets(Masking masking) {
        for (YamlPart variable : services.members().stream()
                .flatMap(service -> service.at("environment").members().stream())
                .toList()) {
            boolean listed = variable.name().isEmpty();
            String[] parts = (listed ? variable.text() : variable.name() + "=" + variable.text()).split("=", 2);
            if (variable.isScalar()
                    && parts.length == 2
                    && parts[0].matches("[A-Za-z_]\\w*")
                    && !ONLY_A_VARIABLE.matcher(parts[1]).matches()
                    && (Variables.isSecret(parts[0], parts[1])
                            || !masking.quote(parts[1]).equals(parts[1]))) {
                variable.setText((listed ? parts[0] + "=" : "") + "${" + parts[0] + ":?}");
                notes.add("The value of " + parts[0] + " is a secret, and is not written. Export " + parts[0]
                        + " before you start Compose.");
            }
        }
        file.hideSecrets(masking, notes);
    }

    /** A default is blamed on the whole service. */
    private Optional<YamlPart> blamed(Observation opened) {
        return file.blamed(opened).filter(part -> part.upwards().skip(2).anyMatch(services::equals));
    }

    private Optional<YamlPart> volume(Observation mount) {
        return blamed(mount).filter(part -> part.parent().name().equals("volumes"));
    }

    private YamlPart serviceOf(Observation opened) {
        return services.at(String.valueOf(opened.workload()));
    }

    private static MountText mountOf(YamlPart volume) {
        return new MountText(volume.text(), false);
    }
}
