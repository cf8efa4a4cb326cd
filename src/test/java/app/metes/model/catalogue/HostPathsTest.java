package app.metes.model.catalogue;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HostPathsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        /var/run/docker.sock                 | runtime-socket
        //var/run/docker.sock                | runtime-socket
        /run/k3s/containerd/containerd.sock  | runtime-socket
        /run/user/1000/podman/podman.sock    | runtime-socket
        ${XDG_RUNTIME_DIR}/podman            | runtime-socket host-path
        \\\\.\\pipe\\docker_engine           | runtime-socket
        /var/run/crio/                       | runtime-socket host-path
        /                                    | runtime-socket host-service-socket host-path
        /var/run                             | runtime-socket host-service-socket host-path
        /run/flannel                         | host-path
        /var/lib/docker                      | host-path
        /srv/docker/app/php.sock             | host-service-socket
        /run/dbus/system_bus_socket          | host-service-socket
        $SSH_AUTH_SOCK                       | host-service-socket
        /tmp/.X11-unix                       | host-service-socket host-path
        /dev/kvm                             | host-path host-device
        /dev/dri                             | host-path host-device gpu
        /devel                               | host-path
        ~/.ssh                               | host-path secret-mount
        ${HOME}/.config/gcloud               | host-path secret-mount
        """)
    void namesWhatAMountOpens(String path, String kinds) {
        assertThat(HostPaths.interfacesOf(path)).map(InterfaceKey::kind).containsExactly(kinds.split(" "));
    }
}
