package app.metes.formats.config.hosted;

import app.metes.formats.config.ConfigurationFormat;
import app.metes.formats.config.sandbox.KnownKeys;
import app.metes.formats.config.sandbox.Sandbox;
import app.metes.formats.config.sandbox.Site;
import app.metes.formats.config.sandbox.SourceFile;
import app.metes.formats.spi.FormatDescriptor;
import app.metes.model.catalogue.Kind;
import app.metes.text.Node;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** An Amazon ECS task definition, as it is registered or as {@code describe-task-definition} prints it. */
public final class EcsTaskFormat extends ConfigurationFormat {
    private static final KnownKeys TASK_KEYS = KnownKeys.of("""
            family taskRoleArn executionRoleArn networkMode containerDefinitions volumes placementConstraints cpu memory tags
            requiresCompatibilities pidMode ipcMode ephemeralStorage runtimePlatform taskDefinitionArn revision status
            requiresAttributes compatibilities registeredAt registeredBy deregisteredAt deleteRequestedAt""")
            .unread(Set.of(Kind.PROXY), "proxyConfiguration")
            .unread(Set.of(Kind.GPU, Kind.HOST_DEVICE), "inferenceAccelerators")
            .withZeroAsUnset();

    public EcsTaskFormat() {
        super(FormatDescriptor.of("ecs-task", "Amazon ECS task definition")
                .about(
                        "`aws ecs describe-task-definition --task-definition NAME`, or the JSON that was "
                                + "registered",
                        "The task's interfaces.")
                .checkedAgainst("the ECS API in botocore 1.43.107")
                .byPath("containerDefinitions")
                .byPath("taskDefinition", "containerDefinitions"));
    }

    @Override
    public void describe(List<SourceFile> files, Site site) {
        for (SourceFile file : files) {
            for (Node root : file.objects()) {
                Node task = root.has("taskDefinition") ? root.get("taskDefinition") : root;
                Map<String, Node> volumes = new HashMap<>();
                task.get("volumes")
                        .items()
                        .forEach(
                                volume -> volumes.putIfAbsent(volume.get("name").textOr(""), volume));
                List<Sandbox> containers = task.get("containerDefinitions").items().stream()
                        .map(container -> new EcsContainer(task, volumes, container, file).read())
                        .toList();
                if (containers.isEmpty()) {
                    throw file.document()
                            .fault(task.line(), "the task defines no container. Check that the file is whole.");
                }
                TASK_KEYS.check(task, containers.getFirst(), file);
                file.reading().records(containers.size());
                site.add(file.nameOr(task.get("family").textOr("")), containers);
            }
        }
    }
}
