package app.metes.formats.advisory;

import app.metes.model.fact.Advisory;
import app.metes.model.fact.Place;
import java.time.LocalDate;
import java.util.List;

/** The best-known flaws in isolation components. It is small and ages, so no match never means "not vulnerable". */
public final class KnownAdvisories {
    /** The day on which the list was last checked against its sources, which docs/advisories.md names. */
    public static final LocalDate DATED = LocalDate.of(2026, 12, 25);

    public static final List<Advisory> LIST = List.of(
            known(
                    "CVE-2019-5736",
                    "runc",
                    "Root in a container can overwrite the host's runc program.",
                    upTo("1.0.0-rc6")),
            known(
                    "CVE-2021-30465",
                    "runc",
                    "A race between containers' mounts can expose the host's files.",
                    before("1.0.0-rc95")),
            known(
                    "CVE-2024-21626",
                    "runc",
                    "A leaked descriptor lets a process start in a folder of the host.",
                    from("1.0.0-rc93", "1.1.12")),
            known(
                    "CVE-2025-31133",
                    "runc",
                    "A race while paths are masked can make parts of the host's /proc writable.",
                    before("1.2.8"),
                    from("1.3.0-rc.1", "1.3.3"),
                    from("1.4.0-rc.1", "1.4.0-rc.3")),
            known(
                    "CVE-2025-52565",
                    "runc",
                    "A race while the console is mounted can make parts of the host's /proc writable.",
                    from("1.0.0-rc3", "1.2.8"),
                    from("1.3.0-rc.1", "1.3.3"),
                    from("1.4.0-rc.1", "1.4.0-rc.3")),
            known(
                    "CVE-2025-52881",
                    "runc",
                    "runc's own writes to /proc can be steered to other files.",
                    before("1.2.8"),
                    from("1.3.0-rc.1", "1.3.3"),
                    from("1.4.0-rc.1", "1.4.0-rc.3")),
            known(
                    "CVE-2025-24965",
                    "crun",
                    "Under the krun handler, an image can have a file written on the host.",
                    before("1.20")),
            known(
                    "CVE-2020-15257",
                    "containerd",
                    "Root in a container on the host's network can call the shim's API.",
                    before("1.3.9"),
                    from("1.4.0", "1.4.3")),
            known(
                    "CVE-2022-23648",
                    "containerd",
                    "An image's volumes can obtain copies of the host's files through CRI.",
                    before("1.4.13"),
                    from("1.5.0", "1.5.10"),
                    from("1.6.0", "1.6.1")),
            known(
                    "CVE-2022-0811",
                    "cri-o",
                    "Whoever can create a pod can set the node's kernel parameters.",
                    from("1.19.0", "1.19.6"),
                    from("1.20.0", "1.20.7"),
                    from("1.21.0", "1.21.6"),
                    from("1.22.0", "1.22.3"),
                    from("1.23.0", "1.23.2")),
            known(
                    "CVE-2019-5736",
                    "docker",
                    "Root in a container can overwrite the runc program that Docker ships.",
                    before("18.09.2")),
            known(
                    "CVE-2024-41110",
                    "docker",
                    "An authorisation plugin can be made to judge a request without its body.",
                    from("19.03.0", "25.0.6"),
                    from("26.0.0", "26.1.5"),
                    from("27.0.0", "27.1.1")),
            known(
                    "CVE-2026-34040",
                    "docker",
                    "A very large request gets past an authorisation plugin.",
                    before("29.3.1")),
            known(
                    "CVE-2024-23651",
                    "buildkit",
                    "Build steps that share a cache mount can race to reach the host's files.",
                    before("0.12.5")),
            known(
                    "CVE-2024-23652",
                    "buildkit",
                    "A build can have a file outside its container removed.",
                    before("0.12.5")),
            known(
                    "CVE-2024-0132",
                    "nvidia-container-toolkit",
                    "An image can win a race and reach the host's files, unless CDI is used.",
                    upTo("1.16.1")),
            known(
                    "CVE-2025-23266",
                    "nvidia-container-toolkit",
                    "A container can have the toolkit's start-up hook run its code with privilege.",
                    before("1.17.8")),
            known(
                    "CVE-2019-18960",
                    "firecracker",
                    "A guest can overflow a buffer in the vsock device.",
                    from("0.18.0", "0.18.1"),
                    from("0.19.0", "0.19.1")),
            known(
                    "CVE-2026-1386",
                    "firecracker",
                    "A link planted in the jail's folder makes the jailer overwrite a host file.",
                    before("1.13.2"),
                    from("1.14.0", "1.14.1")),
            known(
                    "CVE-2026-5747",
                    "firecracker",
                    "Root in a guest can write out of bounds in the monitor through virtio over PCI.",
                    from("1.13.0", "1.14.4"),
                    from("1.15.0", "1.15.1")),
            known(
                    "CVE-2020-2026",
                    "kata",
                    "A hostile guest can have a container's files mounted anywhere on the host.",
                    before("1.10.5"),
                    from("1.11.0", "1.11.1")),
            known(
                    "CVE-2026-24054",
                    "kata",
                    "An image with no layers can have a host block device attached to the guest.",
                    before("3.26.0")),
            known(
                    "CVE-2026-50540",
                    "kata",
                    "A pod's annotation can choose the configuration file, and so a program that the host runs.",
                    before("4.0.0")),
            known(
                    "CVE-2022-0847",
                    "kernel",
                    "Dirty Pipe: a process can change a file that it may only read.",
                    from("5.8", "5.10.102"),
                    from("5.11", "5.15.25"),
                    from("5.16", "5.16.11")),
            known(
                    "CVE-2024-1086",
                    "kernel",
                    "Memory freed twice in nf_tables lets a local process gain privilege.",
                    from("3.15", "6.8")),
            known(
                    "CVE-2026-31431",
                    "kernel",
                    "Copy Fail: a flaw in AF_ALG crypto sockets, open to any local process.",
                    from("4.14", "5.10.254"),
                    from("5.11", "5.15.204"),
                    from("5.16", "6.1.170"),
                    from("6.2", "6.6.137"),
                    from("6.7", "6.12.85"),
                    from("6.13", "6.18.22"),
                    from("6.19", "6.19.12")));

    private KnownAdvisories() {}

    private static Advisory known(String id, String component, String summary, Advisory.Range... ranges) {
        return new Advisory(id, List.of(), component, summary, List.of(ranges), Place.WHOLE_FILE);
    }

    private static Advisory.Range from(String introduced, String fixed) {
        return new Advisory.Range(introduced, fixed, null);
    }

    private static Advisory.Range before(String fixed) {
        return new Advisory.Range(null, fixed, null);
    }

    private static Advisory.Range upTo(String lastAffected) {
        return new Advisory.Range(null, null, lastAffected);
    }
}
