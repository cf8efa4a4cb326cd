# A range is "first affected..first fixed". With "..=" its second version is the last affected.
runc:
  CVE-2019-5736:
    summary: Root in a container can overwrite the host's runc program.
    affects: [..=1.0.0-rc6]
  CVE-2021-30465:
    summary: A race between containers' mounts can expose the host's files.
    affects: [..1.0.0-rc95]
  CVE-2024-21626:
    summary: A leaked descriptor lets a process start in a folder of the host.
    affects: [1.0.0-rc93..1.1.12]
  CVE-2025-31133:
    summary: A race while paths are masked can make parts of the host's /proc writable.
    affects: [..1.2.8, 1.3.0-rc.1..1.3.3, 1.4.0-rc.1..1.4.0-rc.3]
  CVE-2025-52565:
    summary: A race while the console is mounted can make parts of the host's /proc writable.
    affects: [1.0.0-rc3..1.2.8, 1.3.0-rc.1..1.3.3, 1.4.0-rc.1..1.4.0-rc.3]
  CVE-2025-52881:
    summary: runc's own writes to /proc can be steered to other files.
    affects: [..1.2.8, 1.3.0-rc.1..1.3.3, 1.4.0-rc.1..1.4.0-rc.3]
crun:
  CVE-2025-24965:
    summary: Under the krun handler, an image can have a file written on the host.
    affects: [..1.20]
containerd:
  CVE-2020-15257:
    summary: Root in a container on the host's network can call the shim's API.
    affects: [..1.3.9, 1.4.0..1.4.3]
  CVE-2022-23648:
    summary: An image's volumes can obtain copies of the host's files through CRI.
    affects: [..1.4.13, 1.5.0..1.5.10, 1.6.0..1.6.1]
cri-o:
  CVE-2022-0811:
    summary: Whoever can create a pod can set the node's kernel parameters.
    affects: [1.19.0..1.19.6, 1.20.0..1.20.7, 1.21.0..1.21.6, 1.22.0..1.22.3, 1.23.0..1.23.2]
docker:
  CVE-2019-5736:
    summary: Root in a container can overwrite the runc program that Docker ships.
    affects: [..18.09.2]
  CVE-2024-41110:
    summary: An authorisation plugin can be made to judge a request without its body.
    affects: [19.03.0..25.0.6, 26.0.0..26.1.5, 27.0.0..27.1.1]
  CVE-2026-34040:
    summary: A very large request gets past an authorisation plugin.
    affects: [..29.3.1]
buildkit:
  CVE-2024-23651:
    summary: Build steps that share a cache mount can race to reach the host's files.
    affects: [..0.12.5]
  CVE-2024-23652:
    summary: A build can have a file outside its container removed.
    affects: [..0.12.5]
nvidia-container-toolkit:
  CVE-2024-0132:
    summary: An image can win a race and reach the host's files, unless CDI is used.
    affects: [..=1.16.1]
  CVE-2025-23266:
    summary: A container can have the toolkit's start-up hook run its code with privilege.
    affects: [..1.17.8]
firecracker:
  CVE-2019-18960:
    summary: A guest can overflow a buffer in the vsock device.
    affects: [0.18.0..0.18.1, 0.19.0..0.19.1]
  CVE-2026-1386:
    summary: A link planted in the jail's folder makes the jailer overwrite a host file.
    affects: [..1.13.2, 1.14.0..1.14.1]
  CVE-2026-5747:
    summary: Root in a guest can write out of bounds in the monitor through virtio over PCI.
    affects: [1.13.0..1.14.4, 1.15.0..1.15.1]
kata:
  CVE-2020-2026:
    summary: A hostile guest can have a container's files mounted anywhere on the host.
    affects: [..1.10.5, 1.11.0..1.11.1]
  CVE-2026-24054:
    summary: An image with no layers can have a host block device attached to the guest.
    affects: [..3.26.0]
  CVE-2026-50540:
    summary: A pod's annotation can choose the configuration file, and so a program that the host runs.
    affects: [..4.0.0]
kernel:
  CVE-2022-0847:
    summary: "Dirty Pipe: a process can change a file that it may only read."
    affects: [5.8..5.10.102, 5.11..5.15.25, 5.16..5.16.11]
  CVE-2024-1086:
    summary: Memory freed twice in nf_tables lets a local process gain privilege.
    affects: [3.15..6.8]
  CVE-2026-31431:
    summary: "Copy Fail: a flaw in AF_ALG crypto sockets, open to any local process."
    affects: [4.14..5.10.254, 5.11..5.15.204, 5.16..6.1.170, 6.2..6.6.137, 6.7..6.12.85, 6.13..6.18.22, 6.19..6.19.12]
