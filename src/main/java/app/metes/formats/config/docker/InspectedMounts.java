package app.metes.formats.config.docker;

import app.metes.formats.config.sandbox.KindSets;
import app.metes.formats.config.sandbox.Mount;
import app.metes.formats.config.sandbox.Sandbox;
import app.metes.formats.config.sandbox.SourceFile;
import app.metes.formats.config.sandbox.VolumeDefinition;
import app.metes.model.fact.Trait;
import app.metes.text.Node;
import java.util.stream.Stream;

/** The four places in which an inspect report may list mounts. Any may be empty while another is filled. */
final class InspectedMounts {
    private InspectedMounts() {}

    static void read(Node container, DockerOptions options, SourceFile file) {
        Node host = InspectedContainer.hostConfig(container);
        Sandbox sandbox = options.sandbox();
        if (host.get("AutoRemove").isTrue()) {
            options.mounts().removedAfterUse();
        }
        for (Node bind : host.get("Binds").itemsOrSelf()) {
            options.apply(DockerOption.VOLUME, bind.textOr(""), file.at(bind));
        }
        Stream.of(host.get("Mounts"), container.get("Mounts"))
                .flatMap(list -> list.itemsOrSelf().stream())
                .forEach(mount -> mount(mount, options, file));
        container.get("Volumes").fields().forEach((inside, source) -> {
            boolean readOnly = container.at("VolumesRW", inside).isFalse();
            options.mounts().add("bind", source.textOr(""), inside, readOnly, "", file.at(source));
        });
        for (Node other : host.get("VolumesFrom").itemsOrSelf()) {
            if (container.get("Mounts").items().isEmpty()) {
                options.apply(DockerOption.VOLUMES_FROM, other.textOr(""), file.at(other));
            } else {
                sandbox.mounts()
                        .add(Mount.of(Mount.Type.VOLUME, other.textOr(""), null, false, file.at(other))
                                .remarking("It takes every mount of that container."));
            }
        }
        Stream.of(container.get("Mounts"), container.get("Volumes"), host.get("Binds"))
                .filter(list -> !list.isMissing())
                .findFirst()
                .ifPresentOrElse(
                        list -> sandbox.mounts().listedInFull(file.at(list)),
                        () -> sandbox.mounts().whole().assumeUnknown("The report does not list mounts."));
    }

    private static void mount(Node mount, DockerOptions options, SourceFile file) {
        String name = mount.get("Name").textOr("");
        String type = mount.get("Type").textOr(name.isEmpty() ? "bind" : "volume");
        String source = type.equals("volume") && !name.isEmpty()
                ? name
                : mount.get("Source").textOr("");
        String device =
                mount.at("VolumeOptions", "DriverConfig", "Options", "device").textOr("");
        boolean bound = VolumeDefinition.isHostPath(device);
        if (name.matches("|[0-9a-f]{64}")) {
            options.mounts()
                    .driver(
                            mount.get("Driver")
                                    .textOr(mount.at("VolumeOptions", "DriverConfig", "Name")
                                            .textOr("")),
                            file.at(mount));
        }
        if (type.equals("volume")
                && !name.isEmpty()
                && !bound
                && mount.get("Source").textOr("").startsWith("/")) {
            options.sandbox()
                    .trait(Trait.Name.VOLUME, name + " " + mount.get("Source").textOr(""), file.at(mount));
        }
        boolean known = options.mounts()
                .add(
                        bound ? "bind" : type,
                        bound ? device : source,
                        mount.any("Destination", "Target").textOr(""),
                        mount.get("RW").isFalse() || mount.get("ReadOnly").isTrue(),
                        mount.get("Propagation")
                                .textOr(mount.at("BindOptions", "Propagation").textOr("")),
                        file.at(mount));
        if (!known) {
            options.sandbox().notUnderstood("a mount", KindSets.MOUNTS, file.at(mount));
        }
    }
}
