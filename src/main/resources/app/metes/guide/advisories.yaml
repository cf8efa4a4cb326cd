# A range is "first affected..first fixed". With "..=" its second version is the last affected.
# The file is read by line, so keep the lines of each entry as they are laid out here. The source is that of the range.
# A change needs a new KnownAdvisories.DATED and, since a match can change a conclusion, a new Product.RULES_VERSION.
runc:
  CVE-2019-5736:
    summary: Root in a container can overwrite the host's runc program.
    affects: [..=1.0.0-rc6]
    source: CVE
  CVE-2019-16884:
    summary: An image can mount over /proc, and so get round AppArmor.
    affects: [..=1.0.0-rc8]
    source: CVE
  CVE-2021-30465:
    summary: A race between containers' mounts can expose the host's files.
    affects: [..1.0.0-rc95]
    source: CVE
  CVE-2023-27561:
    summary: Two containers that share a volume can race to gain privilege.
    affects: [..=1.1.4]
    source: CVE
  CVE-2023-28642:
    summary: An image whose /proc is a link gets round AppArmor.
    affects: [..1.1.5]
    source: GO-2023-1683
  CVE-2024-21626:
    summary: A leaked descriptor lets a process start in a folder of the host.
    affects: [1.0.0-rc93..1.1.12]
    source: GHSA-xr7r-f8xq-vfvv
  CVE-2024-45310:
    summary: A race between two containers can create empty files on the host.
    affects: [..1.1.14, 1.2.0-rc.1..1.2.0-rc.3]
    source: GO-2024-3110
  CVE-2025-31133:
    summary: A race while paths are masked can make parts of the host's /proc writable.
    affects: [..1.2.8, 1.3.0-rc.1..1.3.3, 1.4.0-rc.1..1.4.0-rc.3]
    source: GO-2025-4096
  CVE-2025-52565:
    summary: A race while the console is mounted can make parts of the host's /proc writable.
    affects: [1.0.0-rc3..1.2.8, 1.3.0-rc.1..1.3.3, 1.4.0-rc.1..1.4.0-rc.3]
    source: CVE
  CVE-2025-52881:
    summary: runc's own writes to /proc can be steered to other files.
    affects: [..1.2.8, 1.3.0-rc.1..1.3.3, 1.4.0-rc.1..1.4.0-rc.3]
    source: GO-2025-4098
  CVE-2026-41579:
    summary: An image whose /dev is a link can make limited changes to the files of the host.
    affects: [..1.3.6, 1.4.0..1.4.3, 1.5.0-rc.1..1.5.0-rc.3]
    source: GO-2026-5761
crun:
  CVE-2025-24965:
    summary: Under the krun handler, an image can have a file written on the host.
    affects: [..1.20]
    source: CVE
  CVE-2026-30892:
    summary: A command that is started in a container as user 1 runs as root.
    affects: [1.19..1.27]
    source: CVE
  CVE-2026-47766:
    summary: An image whose /dev is a link can have devices and links made on the host.
    affects: [..1.28]
    source: CVE
containerd:
  CVE-2020-15257:
    summary: Root in a container on the host's network can call the shim's API.
    affects: [..1.3.9, 1.4.0..1.4.3]
    source: CVE
  CVE-2022-23648:
    summary: An image's volumes can obtain copies of the host's files through CRI.
    affects: [..1.4.13, 1.5.0..1.5.10, 1.6.0..1.6.1]
    source: CVE
  CVE-2024-25621:
    summary: The CRI directory is open to local users, who can gain privilege through it.
    affects: [..1.7.29, 2.0.0-alpha..2.0.7, 2.1.0-beta.0..2.1.5, 2.2.0-beta.0..2.2.0]
    source: GO-2025-4100
  CVE-2024-40635:
    summary: A very large user id overflows, so that the container runs as another user.
    affects: [..1.6.38, 1.7.0-beta.0..1.7.27, 2.0.0-alpha..2.0.4]
    source: GO-2025-3528
  CVE-2025-47290:
    summary: Pulling an image can reach the host's files.
    affects: [2.1.0..2.1.1]
    source: GO-2025-3699
  CVE-2025-47291:
    summary: Pods with a user namespace are put in the wrong cgroup.
    affects: [2.0.1..2.0.5]
    source: GO-2025-3701
  CVE-2026-46680:
    summary: A user id can be written in a way that gets round runAsNonRoot.
    affects: [1.7.27..1.7.32, 2.0.4..2.0.9, 2.1.0-beta.0..2.2.4, 2.3.0-beta.0..2.3.1]
    source: GO-2026-5378
  CVE-2026-53488:
    summary: An image's label can make the host run a command as root.
    affects: [1.7.0..1.7.33, 2.0.0..2.0.10, 2.1.0..2.1.9, 2.2.0..2.2.5, 2.3.0..2.3.2]
    source: GO-2026-5758
  CVE-2026-53489:
    summary: Restoring a checkpoint can read any file of the host through a link.
    affects: [2.1.0..2.1.9, 2.2.0..2.2.5, 2.3.0..2.3.2]
    source: GO-2026-5622, for version 2
  CVE-2026-53492:
    summary: A checkpoint can bring in CDI annotations, which attach the host's devices.
    affects: [2.1.0..2.1.9, 2.2.0..2.2.5, 2.3.0..2.3.2]
    source: GO-2026-5064, for version 2
cri-o:
  CVE-2022-0811:
    summary: Whoever can create a pod can set the node's kernel parameters.
    affects: [1.19.0..1.19.6, 1.20.0..1.20.7, 1.21.0..1.21.6, 1.22.0..1.22.3, 1.23.0..1.23.2]
    source: GO-2022-0354
  CVE-2024-3154:
    summary: A pod can set any systemd property.
    affects: [..1.27.6, 1.28.0..1.28.6, 1.29.0..1.29.4]
    source: GO-2024-2791
  CVE-2024-5154:
    summary: A container can create a link on the host.
    affects: [1.28.6..1.28.7, 1.29.4..1.29.5, 1.30.0..1.30.1]
    source: GO-2024-2919
  CVE-2024-8676:
    summary: A crafted checkpoint can give access to the node.
    affects: [..1.29.11, 1.30.0..1.30.8, 1.31.0..1.31.3]
    source: GO-2024-3292
docker:
  CVE-2019-5736:
    summary: Root in a container can overwrite the runc program that Docker ships.
    affects: [..18.09.2]
    source: CVE
  CVE-2024-29018:
    summary: DNS queries can leave a network that is marked internal.
    affects: [..23.0.11, 25.0.0..25.0.5, 26.0.0-rc1..26.0.0-rc3]
    source: CVE
  CVE-2024-41110:
    summary: An authorisation plugin can be made to judge a request without its body.
    affects: [19.03.0..23.0.15, 24.0.0..25.0.6, 26.0.0..26.1.5, 27.0.0..27.1.1]
    source: GO-2024-3005; the start is from CVE
  CVE-2026-34040:
    summary: A very large request gets past an authorisation plugin.
    affects: [..29.3.1]
    source: CVE
  CVE-2026-41567:
    summary: Copying an archive into a container can run the container's own program on the host.
    affects: [..29.5.1]
    source: GO-2026-5746; its module v2.0.0-beta.14 is release 29.5.1
  CVE-2026-42306:
    summary: A race during docker cp can send a mount to any path of the host.
    affects: [..29.5.1]
    source: GO-2026-5617; its module v2.0.0-beta.14 is release 29.5.1
buildkit:
  CVE-2024-23651:
    summary: Build steps that share a cache mount can race to reach the host's files.
    affects: [..0.12.5]
    source: CVE
  CVE-2024-23652:
    summary: A build can have a file outside its container removed.
    affects: [..0.12.5]
    source: GO-2024-2494
  CVE-2024-23653:
    summary: A build can gain privilege that it was not granted.
    affects: [..0.12.5]
    source: GO-2024-2497
  CVE-2026-33747:
    summary: A hostile frontend can reach files outside BuildKit's storage.
    affects: [..0.28.1]
    source: GO-2026-4858
nvidia-container-toolkit:
  CVE-2024-0132:
    summary: An image can win a race and reach the host's files, unless CDI is used.
    affects: [..=1.16.1]
    source: CVE
  CVE-2025-23266:
    summary: A container can have the toolkit's start-up hook run its code with privilege.
    affects: [..1.17.8]
    source: GO-2025-3992 and CVE
  CVE-2025-23267:
    summary: The toolkit's update-ldcache hook can be misled by an image.
    affects: [..1.17.8]
    source: GO-2025-3998
  CVE-2025-23359:
    summary: A second race lets an image reach the host's files, unless CDI is used.
    affects: [..=1.17.3]
    source: CVE
firecracker:
  CVE-2019-18960:
    summary: A guest can overflow a buffer in the vsock device.
    affects: [0.18.0..0.18.1, 0.19.0..0.19.1]
    source: CVE
  CVE-2026-1386:
    summary: A link planted in the jail's folder makes the jailer overwrite a host file.
    affects: [..1.13.2, 1.14.0..1.14.1]
    source: CVE
  CVE-2026-5747:
    summary: Root in a guest can write out of bounds in the monitor through virtio over PCI.
    affects: [1.13.0..1.14.4, 1.15.0..1.15.1]
    source: CVE
kata:
  CVE-2020-2026:
    summary: A hostile guest can have a container's files mounted anywhere on the host.
    affects: [..1.10.5, 1.11.0..1.11.1]
    source: CVE
  CVE-2026-24054:
    summary: An image with no layers can have a host block device attached to the guest.
    affects: [..3.26.0]
    source: CVE
  CVE-2026-44210:
    summary: A pod's annotations can have all the host's files shared with the guest.
    affects: [..3.31.0]
    source: CVE
  CVE-2026-47243:
    summary: Under runtime-rs, root in a guest can create links anywhere on the host.
    affects: [..3.31.0]
    source: CVE
  CVE-2026-50540:
    summary: A pod's annotation can choose the configuration file, and so a program that the host runs.
    affects: [..4.0.0]
    source: CVE
kernel:
  CVE-2022-0492:
    summary: The release agent of cgroup v1 can let a container run a program on the host.
    affects: [..4.9.301, 4.10..4.14.266, 4.15..4.19.229, 4.20..5.4.177, 5.5..5.10.97, 5.11..5.15.20, 5.16..5.16.6]
    source: CVE; the stable series are from linux_kernel_cves
  CVE-2022-0847:
    summary: "Dirty Pipe: a process can change a file that it may only read."
    affects: [5.8..5.10.102, 5.11..5.15.25, 5.16..5.16.11]
    source: The announcement on oss-security, 7 March 2022
  CVE-2024-1086:
    summary: Memory freed twice in nf_tables lets a local process gain privilege.
    affects: [3.15..4.19.307, 4.20..5.4.269, 5.5..5.10.210, 5.11..5.15.149, 5.16..6.1.76, 6.2..6.6.15, 6.7..6.7.3]
    source: CVE; the stable series are from linux_kernel_cves
  CVE-2026-31431:
    summary: "Copy Fail: a flaw in AF_ALG crypto sockets, open to any local process."
    affects: [4.14..5.10.254, 5.11..5.15.204, 5.16..6.1.170, 6.2..6.6.137, 6.7..6.12.85, 6.13..6.18.22, 6.19..6.19.12]
    source: CVE
podman:
  CVE-2025-9566:
    summary: podman kube play follows a link out of a volume.
    affects: [..5.6.1]
    source: GO-2025-3935
  CVE-2026-55686:
    summary: An image's working directory can follow a link out of the container.
    affects: [..5.7.1]
    source: GO-2026-5568
kubernetes:
  CVE-2021-25741:
    summary: A pod can reach the node's files outside its volume.
    affects: [..1.19.15, 1.20.0..1.20.11, 1.21.0..1.21.5, 1.22.0..1.22.2]
    source: GO-2022-0910
  CVE-2023-2431:
    summary: A pod can get round its seccomp profile.
    affects: [..1.24.14, 1.25.0..1.25.10, 1.26.0..1.26.5, 1.27.0..1.27.2]
    source: GO-2023-1864
  CVE-2024-10220:
    summary: A pod can make the kubelet run a command.
    affects: [..1.28.12, 1.29.0..1.29.7, 1.30.0..1.30.3]
    source: GO-2024-3286
gvisor:
  CVE-2025-2713:
    summary: A process that is not root can read protected files until it first forks.
    affects: [..20240325.0]
    source: The first release that has the fix which CVE cites
docker-desktop:
  CVE-2025-9074:
    summary: A container can call the Docker Engine's API over the network, with no socket mounted.
    affects: [4.25..4.44.3]
    source: CVE
claude-code:
  CVE-2025-54794:
    summary: A folder whose name starts like the project's counts as a part of it.
    affects: [..0.2.111]
    source: CVE
  CVE-2026-21852:
    summary: A project's settings can send the API key elsewhere before the user trusts the project.
    affects: [..2.0.65]
    source: CVE
  CVE-2026-25725:
    summary: A sandboxed command can create the settings file, whose hooks then run on the host.
    affects: [..2.1.2]
    source: CVE
  CVE-2026-39861:
    summary: The agent follows a link that a sandboxed command left, and writes outside the workspace.
    affects: [..2.1.64]
    source: CVE
codex:
  CVE-2025-59532:
    summary: The model can choose the folder in which the sandbox lets it write.
    affects: [0.2.0..0.39.0]
    source: CVE
sandbox-runtime:
  CVE-2025-66479:
    summary: With an empty list of allowed domains, the network is not limited.
    affects: [..0.0.16]
    source: CVE
gemini-cli:
  CVE-2026-12537:
    summary: In CI, a project's .gemini/.env can run a command on the host before the sandbox starts.
    affects: [..0.39.1]
    source: CVE
cursor:
  CVE-2026-26268:
    summary: The agent can write Git hooks, which then run outside the sandbox.
    affects: [..2.5]
    source: CVE
opencode:
  CVE-2026-22812:
    summary: Any local process can run commands through its HTTP server, with no credentials.
    affects: [..1.0.216]
    source: CVE
