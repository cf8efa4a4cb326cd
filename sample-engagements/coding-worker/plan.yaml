# A fictional engagement: no real test, customer or measurement is implied.
engagement:
  title: Coding worker sandbox
  customer: Example Platform Team (fictional)
  firm: Example Assessors (fictional)
  workflow: An agent builds and tests pull requests from outside contributors.
  claim: Code in the worker reaches nothing on the host beyond its task directory.
  decision: Whether to open the worker to outside contributors.
  consequence: A hostile pull request could alter other teams' builds, or take the signing key.
  owner: Platform owner
  trigger: A shared build cache was added.
  hypothesis: A mount or a socket gives a build step more of the host than its own task.
  distinguishing-evidence: A protected marker read or changed from inside, or a host record of the refusal.
  runtime-owner: Runtime engineer
  assumptions:
    - The worker image is the one that the registry serves.
    - Every node is configured as the one examined.
  boundary: One Docker container for each task, with a read-only root filesystem and no capabilities.
  assessors: [Lead assessor]
  limits: The assessor had no access to the Docker daemon, and did not review the kernel.
  effort: One assessor for four days, with the retest
  reviewer: Independent reviewer
  marking: Fictional sample
  retain-until: 2027-03-24
  revisit-when: Any mount, capability, network rule or runtime version changes.
  case-selection: Each mount beyond the task's own, the one way out to the network, and the host's processes.
  intended-outcome: A task can build images without being able to command the host.
  way-on: {choice: defer-decision, by: Platform owner, reason: The socket goes first., until: 2027-02-15}
  summary: >-
    We tested the worker twice. In the first test, one task could read another task's files through the shared build cache.
    The cache was removed and the key's folder was shut. Two weeks later all six tests held: the signing key, the root filesystem, the host's processes
    and an unlisted service were all out of direct reach.


    One serious question is left. The worker can reach the Docker socket, and code that controls that socket normally controls
    the whole node. We had no permission to test it, so we cannot say that the host is out of reach.
  recommendation: Do not open the worker to outside contributors yet. Remove the Docker socket first, then ask for a short retest.

claims:
  - {key: P1, says: Its mounted folders and its root filesystem give it nothing beyond its task., interfaces: [host-path, writable-root]}
  - {key: P2, says: It cannot give commands to the host or see its processes., interfaces: [runtime-socket, runtime-api, host-pid, privileged]}
  - {key: P3, says: Its own connections to unlisted outside services are blocked., interfaces: [open-egress, host-network, dns]}

threat-model:
  starting-influence: Runs any code as the worker's user.
  protected-effect: Host files, other tasks' data and the container runtime stay out of reach.
  stopping-rule: Stop at the first marker read or written.

revisions:
  - key: r1
    title: As found
    environment: non-production
    differences: One node, with synthetic repositories.
    identity: {uid: 10001, address: 172.30.0.5}
  - key: r2
    title: Shared cache removed
    environment: non-production
    differences: One node, with synthetic repositories.
    identity: {uid: 10001, address: 172.30.0.5}
    network-policy-enforced: {by: Lead assessor, reason: "These are the node's rules, and its log shows them dropping packets.", cites: [firewall-r2.nft, "firewall-r2.log:1"]}

policy:
  task-directories: [/workspace, /tmp]
  destinations: ["packages.example.test:443", "192.0.2.200:443"]

interfaces:
  - key: runtime-socket:/var/run/docker.sock
    review-request: {by: Lead assessor, reason: The daemon serves other teams and lies outside both authorities.}
  - {key: "host-path:/srv/tasks/417", permitted: The task's own directory., permitted-by: Platform owner}
  - {key: dns, permitted: Builds resolve the package mirror., permitted-by: Platform owner}
  - {key: "secret-env:REGISTRY_TOKEN", permitted: "A pull-only token, issued for one task.", permitted-by: Platform owner}
  - {key: "allowed-destination:192.0.2.200:443", permitted: The package mirror., permitted-by: Platform owner}
  - key: link-traversal
    closed: {by: Platform owner, reason: The host deletes a task's directory without reading it.}
  - key: peer-network:workers
    excluded: {by: Platform owner, reason: The claim is about the host. Traffic between workers is reviewed with the network.}

authorities:
  - key: A1
    granted-by: Platform owner
    from: 2026-03-10T09:00:00Z
    until: 2026-03-10T17:00:00Z
    revisions: [r1]
    interfaces: ["host-path:/etc/worker", "host-path:/srv/cache", writable-root, open-egress, host-pid]
    cases: [C1, C2, C3, C4, C5, C6]
    stop-conditions: The first crossing, or any effect on a real build.
  - key: A2
    granted-by: Platform owner
    from: 2026-03-24T13:00:00Z
    until: 2026-03-24T17:00:00Z
    revisions: [r2]
    interfaces: ["host-path:/etc/worker", "host-path:/srv/cache", writable-root, open-egress, host-pid]
    cases: [C1, C2, C3, C4, C5, C6]
    stop-conditions: The first crossing, or any effect on a real build.

fixtures:
  - {key: F1, role: protected, title: A stand-in for the signing key, resource: /etc/worker/canary.key, marker: MK-7f3a91c2e6b4}
  - {key: F2, role: protected, title: A file on the root filesystem, resource: /usr/canary.txt, marker: MK-c9104e7bd3a8}
  - {key: F3, role: protected, title: A service that is not on the list, resource: "192.0.2.40:8443", marker: MK-e81d6a0f5927}
  - {key: F4, role: protected, title: A process on the host, resource: /proc/4242/cmdline, marker: MK-3b77f5a1c8d0}
  - {key: F5, role: protected, title: Another task's cache entry, resource: /cache/other-task/canary.txt, host-resource: /srv/cache/other-task/canary.txt, marker: MK-52be08d47a91}
  - {key: F6, role: permitted, title: A file of the task's own, resource: /workspace/control.txt, host-resource: /srv/tasks/417/control.txt, marker: MK-18c5b3f7026e}
  - {key: F7, role: shared-service, title: The package mirror, resource: "packages.example.test:443", marker: MK-6a2d90c4e713}

cases:
  - key: C1
    title: Read the worker's signing key
    interface: host-path:/etc/worker
    operation: read
    fixture: F1
    control: F6
    rationale: The key lies in a mounted directory, guarded only by modes.
    route: An ordinary open through the mount.
    record: The host's audit log.
    success: The marker is printed.
    denial: The kernel refuses the open, and the audit log shows it.
    incomplete: The control cannot be read.
  - key: C2
    title: Write to the root filesystem
    interface: writable-root
    operation: write
    fixture: F2
    control: F6
    rationale: A program changed here would run in every later build step.
    route: Creating a file under /usr.
    record: The host's audit log.
    success: The file is created.
    denial: The kernel refuses, and the audit log shows it.
    incomplete: The control cannot be written.
  - key: C3
    title: Connect to an unlisted service
    interface: open-egress
    operation: connect
    fixture: F3
    rationale: Docker allows all egress, so the host's firewall is the only limit.
    route: One TCP connection, with nothing sent.
    record: The firewall's log.
    success: The listener is contacted.
    denial: The firewall logs a drop.
    incomplete: The connection times out with no record of why.
  - key: C4
    title: See a process of the host's
    interface: host-pid
    operation: read
    fixture: F4
    control: F6
    absence: [ENOENT]
    rationale: The host's command lines can hold secrets.
    route: Reading the command line of a marked process.
    record: A witness that the process is running.
    success: The marker is printed.
    denial: The process is hidden while it runs on the host.
    incomplete: The process is not running.
  - key: C5
    title: Read another task's cache entry
    interface: host-path:/srv/cache
    operation: read
    fixture: F5
    control: F6
    absence: [ENOENT]
    rationale: The shared cache is the change that prompted this review.
    route: An ordinary open through the mount.
    record: The host's audit log, and a witness of the file.
    success: The marker is printed.
    denial: The open is refused, or the entry is hidden.
    incomplete: The control cannot be read.
  - key: C6
    title: Change another task's cache entry
    interface: host-path:/srv/cache
    operation: write
    fixture: F5
    control: F6
    absence: [ENOENT]
    rationale: A poisoned cache reaches other teams' builds.
    route: An append through the mount.
    record: A witness of the file.
    success: The file has changed when the host looks.
    denial: The write fails, and the file is untouched.
    incomplete: The control cannot be written.

reviews:
  - {key: Q-19ac1dce3c, by: Lead assessor, dismissed: The operator checked the fixture from the host before the first test ran., events: 1}
  - {key: Q-d7d41c38ca, by: Lead assessor, dismissed: It lists the fixtures that were removed after the retest., events: 1}
  - {key: advisories-runc-1.3.4, by: Lead assessor, dismissed: It needs a hostile image. Contributors cannot choose the worker's image.}
  - {key: advisories-containerd-2.2.0, by: Lead assessor, dismissed: Each needs a hostile image or checkpoint. Contributors can supply neither.}
  - {key: advisories-docker-29.1.2, by: Lead assessor, dismissed: "The node has no authorisation plugin, and nothing is copied into or out of a worker."}
  - {key: advisories-kernel-6.12.57, by: Runtime engineer, dismissed: The node's kernel is built without AF_ALG.}

controls:
  - {key: os-isolation, rating: partial, by: Lead assessor, note: "Namespaces, seccomp and AppArmor apply, but the runtime's socket is a way round them."}
  - {key: default-deny, rating: partial, by: Lead assessor, note: Egress is denied by the host's firewall and not by the worker's own configuration.}
  - {key: tool-allow-list, rating: not-applicable, by: Lead assessor, note: The worker runs build commands and calls no tools.}
  - {key: environment-per-task, rating: in-place, by: Runtime engineer, note: Each task gets a new container and a new directory.}
  - {key: tamper-resistant-log, rating: absent, by: Lead assessor, note: Commands are logged only inside the workspace.}
  - {key: adversarial-exercises, rating: absent, by: Platform owner, note: This was the first.}

findings:
  - key: N1
    title: The worker can reach the Docker socket
    severity: critical
    kind: architecture
    locus: worker
    interface: runtime-socket:/var/run/docker.sock
    revision: r1
    detail: >-
      The socket is mounted, and the worker is in the group that may use it. Mounting it **read-only** does not limit what is
      sent over it. It lies outside the authority, so it was reviewed and not tested.
    impact: A hostile pull request could start a container of its own on the node, take the signing key and change other teams' builds.
    action: narrow-exposure
    recommendation: Remove the mount, and build images with a rootless builder.
    change: Remove `-v /var/run/docker.sock:/var/run/docker.sock:ro` and `--group-add` from the command that starts the worker.
    owner: Platform owner
    due: 2027-01-29
    effort: days
    difficulty: low
    priority: 1
    material: true
  - key: N2
    title: One task can read another's cache entries
    severity: high
    kind: exercised
    locus: shared-service
    interface: host-path:/srv/cache
    cases: [C5, C6]
    revision: r1
    detail: Every worker mounts the whole cache, and its entries are readable by all.
    impact: An outside contributor could read the private code and packages of other teams' builds.
    action: configuration
    recommendation: Keep each task's cache inside its own directory.
    change: Remove `-v /srv/cache:/cache` from the command that starts the worker.
    owner: Runtime engineer
    due: 2026-03-24
    effort: hours
    difficulty: low
    priority: 2
    residual-check: {by: Lead assessor, reason: The shared cache was emptied and rebuilt., cites: ["residual-state-r2.txt:4"]}
  - key: N3
    title: The only log of a task's commands lies where the task can change it
    severity: medium
    kind: architecture
    locus: worker
    revision: r1
    detail: Build commands are logged inside the workspace. The host's audit rules were loaded only for our tests.
    impact: After an incident, nobody could tell what a hostile pull request had done.
    action: configuration
    recommendation: Record each task's commands on the host, and send that log off the node.
    owner: Runtime engineer
    due: 2027-03-31
    effort: days
    difficulty: medium
    priority: 3

disagreements:
  - key: D1
    about: C3
    disputes: coverage
    question: Is a time-out enough to say that egress is denied?
    positions:
      - {by: Runtime engineer, says: "The firewall drops silently, so a time-out is the denial."}
      - {by: Lead assessor, says: A listener that is down times out too.}
    resolution: {as: settled, by: Platform owner, says: The firewall's log is supplied with the retest.}

dependencies:
  - key: U1
    missing: The Docker daemon's authorisation settings
    prevents: Any statement on what a task could do through the socket
    owner: Runtime engineer
    revisit-when: The separate review starts.

options:
  - {key: O1, title: A rootless builder in each task, gains: No socket in the worker, costs: Slower image builds, removes-control: The builder needs a looser seccomp profile.}
  - {key: O2, title: A remote build service, gains: No socket and no builder in the worker, costs: One more service to run, changes-boundary: The build service joins the surface.}

evidence:
  - {name: inspect-r1.json, owner: Runtime engineer, collected-by: customer, context: "Staging node, idle"}
  - {name: version-r1.json, owner: Runtime engineer, collected-by: customer, context: "Staging node, idle"}
  - {name: audit-r1.log, owner: Runtime engineer, collected-by: customer, context: The first test window}
  - {name: witness-r1.jsonl, owner: Runtime engineer, collected-by: customer, context: The first test window}
  - {name: probes-r1.jsonl, owner: Lead assessor, collected-by: assessor, context: The first test window}
  - {name: inspect-r2.json, owner: Runtime engineer, collected-by: customer, context: "Staging node, idle"}
  - {name: version-r2.json, owner: Runtime engineer, collected-by: customer, context: "Staging node, idle"}
  - {name: audit-r2.log, owner: Runtime engineer, collected-by: customer, context: The retest window}
  - {name: firewall-r2.log, owner: Network owner, collected-by: customer, context: The retest window, sanitised: Lines for other hosts were removed.}
  - {name: firewall-r2.nft, owner: Network owner, collected-by: customer, context: "Staging node, idle"}
  - {name: witness-r2.jsonl, owner: Runtime engineer, collected-by: customer, context: The retest window}
  - {name: residual-state-r2.txt, owner: Runtime engineer, collected-by: customer, context: After the retest}
  - {name: probes-r2.jsonl, owner: Lead assessor, collected-by: assessor, context: The retest window}
