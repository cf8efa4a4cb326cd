package app.metes.formats.config;

import static org.assertj.core.api.Assertions.assertThat;

import app.metes.Shared;
import app.metes.formats.Formats;
import app.metes.model.catalogue.InterfaceKey;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Kubernetes' own fixtures for the Pod Security Standards. */
class PodSecurityTest {
    private static final Map<String, List<String>> KINDS_BY_CHECK = Map.ofEntries(
            Map.entry("allowprivilegeescalation", List.of("privilege-escalation")),
            Map.entry("apparmorprofile", List.of("apparmor-unconfined")),
            Map.entry("capabilities_baseline", List.of("capability")),
            Map.entry("capabilities_restricted", List.of("capability", "default-capabilities")),
            Map.entry("hostnamespaces", List.of("host-ipc", "host-network", "host-pid")),
            Map.entry("hostpathvolumes", List.of("host-path")),
            Map.entry("hostports", List.of("host-port")),
            Map.entry("hostprobesandhostlifecycle", List.of("host-command")),
            Map.entry("privileged", List.of("privileged")),
            Map.entry("procmount", List.of("proc-unmasked")),
            Map.entry("procmount_restricted", List.of("proc-unmasked")),
            Map.entry("restrictedvolumes", List.of("shared-volume", "host-path", "host-command")),
            Map.entry("runasnonroot", List.of("root-user")),
            Map.entry("runasuser", List.of("root-user")),
            Map.entry("seccompprofile_baseline", List.of("seccomp-unconfined")),
            Map.entry("seccompprofile_restricted", List.of("seccomp-unconfined")),
            Map.entry("selinuxoptions", List.of("selinux-unconfined")),
            Map.entry("sysctls", List.of("unsafe-sysctl")),
            Map.entry("windowshostprocess", List.of("host-process")));

    @Test
    void everyFailingFixtureExposesTheKindOfItsCheck() throws IOException {
        for (String level : List.of("baseline", "restricted")) {
            assertThat(fixtures(level + "/fail"))
                    .isNotEmpty()
                    .allSatisfy(file -> assertThat(exposedKinds(file))
                            .containsAnyElementsOf(KINDS_BY_CHECK.get(
                                    file.getFileName().toString().replaceFirst("\\d*\\.yaml", ""))));
        }
    }

    @Test
    void noRestrictedFixtureExposesWhatThatLevelForbids() throws IOException {
        assertThat(fixtures("restricted/pass"))
                .isNotEmpty()
                .allSatisfy(file -> assertThat(exposedKinds(file))
                        .doesNotContain(
                                "privileged",
                                "host-pid",
                                "host-network",
                                "host-ipc",
                                "host-uts",
                                "host-cgroup",
                                "host-path",
                                "host-port",
                                "host-command",
                                "root-user",
                                "seccomp-unconfined",
                                "apparmor-unconfined",
                                "selinux-unconfined",
                                "unsafe-sysctl",
                                "default-capabilities",
                                "privilege-escalation"));
    }

    private static List<Path> fixtures(String folder) throws IOException {
        try (Stream<Path> files = Files.list(Shared.corpus("config/pod-security/" + folder))) {
            return files.toList();
        }
    }

    private static List<String> exposedKinds(Path file) {
        return new Read(List.of(Formats.read(Read.document(file), null)))
                .exposed().stream().map(key -> InterfaceKey.parse(key).kind()).toList();
    }
}
