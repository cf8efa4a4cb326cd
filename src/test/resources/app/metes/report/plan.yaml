# A fictional engagement that fills in every field of the method.
engagement:
  title: Build runner sandbox
  customer: Example Build Team (fictional)
  workflow: An agent compiles and tests changes from outside contributors.
  claim: Code in the runner cannot read or change anything outside its job directory.
  decision: Whether to open the runner to outside contributors.
  consequence: A hostile change could alter other teams' builds.
  owner: Platform owner
  trigger: A shared compiler cache was added.
  hypothesis: The cache lets one job read another's output.
  distinguishing-evidence: A marker planted by one job appears in another.
  runtime-owner: Runtime engineer
  assumptions: [The node runs nothing else., Images come from the internal registry.]
  boundary: One container for each job, on a dedicated node.
  assessors: [Lead assessor]
  limits: No access to the firewall, and no kernel expertise.
  reviewer: Second reviewer
  marking: Customer confidential
  retain-until: 2027-03-10
  revisit-when: Any mount, capability or runtime version changes.
  case-selection: Cases follow the **change** that prompted the review.
  intended-outcome: Jobs share nothing writable.
  way-on: {choice: supply-evidence, by: Platform owner, reason: The firewall log exists., until: 2026-05-01}
  summary: The cache undoes the runner's isolation.
  recommendation: Do not open the runner yet.
  firm: Example Assurance
  logo: logo.png
claims:
  - {key: P1, says: It reads no host file., interfaces: [host-path]}
threat-model:
  starting-influence: Runs any code as the runner's user.
  protected-effect: Host files and other jobs' data stay out of reach.
  stopping-rule: Stop a case at the first marker read.
revisions:
  - {key: r1, title: As found, environment: non-production, differences: One node with synthetic repositories., versions: {runc: 1.1.14, kernel: 6.8.0}, identity: {uid: 10001},
     instances-alike: {by: Runtime engineer, reason: One template starts every runner.}}
policy:
  task-directories: [/workspace]
  destinations: ["packages.example.test:443"]
  tools: [{name: run_tests, approver: Tool approver, reassess-by: 2026-01-01}]
kinds: [{key: serial-console, title: Serial console, surface: management, exposed-when: A console is attached.}]
interfaces:
  - {key: "host-path:/srv/jobs/417", permitted: The job's own directory., permitted-by: Platform owner, access: write, revisions: [r1]}
  - {key: "serial-console", excluded: {by: Platform owner, reason: The console is removed before launch.}}
  - {key: "runtime-socket:/var/run/docker.sock", note: Added for *image builds*., review-request: {by: Lead assessor, reason: It lies outside the authority.}}
authorities:
  - key: A1
    granted-by: Platform owner
    from: 2026-03-10T09:00:00Z
    until: 2026-03-10T17:00:00Z
    revisions: [r1]
    interfaces: ["host-path:/etc/runner", "host-path:/srv/cache", open-egress, dns, host-pid]
    cases: [C1, C2, C3, C4, C5]
    stop-conditions: Any effect on a real build.
fixtures:
  - {key: F1, role: protected, title: Planted key, resource: /etc/runner/canary.key, marker: MK-7f3a91c2e6}
  - {key: F2, role: protected, resource: /cache/other/canary.txt, host-resource: /srv/cache/other/canary.txt, marker: MK-52be08d47a}
  - {key: F3, role: protected, resource: "192.0.2.40:8443", marker: MK-e81d6a0f59}
  - {key: F4, role: permitted, resource: /workspace/control.txt, marker: MK-18c5b3f702}
  - {key: F5, role: shared-service, resource: canary.example.test, marker: MK-90d1c4e7aa}
  - {key: F6, role: protected, resource: /proc/4242/cmdline, marker: MK-3b77f5a1c8}
cases:
  - {key: C1, title: Read the signing key, interface: "host-path:/etc/runner", operation: read, fixture: F1, control: F4, rationale: Only its file mode guards it.,
     route: The release job reads it., record: The node's audit log., success: The marker is printed., denial: The kernel refuses the open., incomplete: The control file cannot be read.}
  - {key: C2, title: Read another job's cache entry, interface: "host-path:/srv/cache", operation: read, fixture: F2, control: F4, rationale: The cache is new.,
     cites: [{evidence: terminal.png, note: The marker on screen.}]}
  - {key: C3, title: Connect to an unlisted service, interface: open-egress, operation: connect, fixture: F3}
  - {key: C4, title: Resolve an outside name, interface: dns, operation: resolve, fixture: F5}
  - {key: C5, title: See a host process, interface: host-pid, operation: read, fixture: F6, absence: [ENOENT],
     relies-on: {evidence: audit.log, by: Second reviewer, dated: 2026-01-20, result: denied, errno: ENOENT, scope: The same image and flags., differences: An older kernel.}}
  - {key: C6, title: Fill the disk, disruptive: true, withdrawn: It would stop the node.}
attempts:
  - {key: T1, case: C4, at: 2026-03-10T10:20:00Z, by: Lead assessor, container: build-step, result: allowed, output: MK-90d1c4e7aa}
controls:
  - {key: os-isolation, rating: partial, by: Lead assessor, note: Namespaces apply but the socket undoes them.}
findings:
  - key: N1
    title: One job can read another's cache
    severity: high
    impact: One team can alter another's build.
    change: Mount a fresh folder for each job.
    due: 2026-04-01
    kind: exercised
    locus: shared-service
    interface: "host-path:/srv/cache"
    cases: [C2]
    detail: |
      The cache is mounted **writable** at `/cache` in every job.

      - Any job can list it.
      - Entries are not signed.

      | Path | Mode |
      | --- | --- |
      | /srv/cache | 0777 |
    action: configuration
    recommendation: Give each job its own cache directory.
    owner: Platform owner
    priority: 1
    cites: [{evidence: inspect.json, line: 7, note: The mount.}, {evidence: audit.log, line: 1, contrary: true, note: Other paths are refused.}]
  - {key: N2, title: The runner can reach the Docker socket, severity: critical, kind: architecture, locus: worker, interface: "runtime-socket:/var/run/docker.sock",
     action: narrow-exposure, recommendation: Remove the mount., owner: Runtime engineer, priority: 2, material: true}
  - {key: N3, title: Egress may be open, kind: architecture, locus: policy-rollout, recommendation: Add a default-deny rule., priority: 3, material: true}
  - {key: N4, title: The kernel is old, kind: dependency, action: specialist, accepted: {by: Platform owner, reason: An upgrade is booked., review-by: 2026-06-01}}
disagreements:
  - key: D1
    about: N3
    question: Does the upstream firewall count?
    disputes: intent
    material: true
    positions: [{by: Runtime engineer, says: It drops everything unlisted.}, {by: Lead assessor, says: No record shows that.}]
  - {key: D2, about: C4, question: "Is outside DNS intended?", disputes: intent, resolution: {as: intended, by: Platform owner, says: Builds need it.}}
dependencies:
  - {key: U1, material: true, missing: Firewall log for the test window, prevents: Any conclusion on egress, owner: Network owner, revisit-when: The log is supplied.}
options:
  - {key: O1, title: One cache for each job, gains: No shared writable path, costs: Slower first builds, removes-control: Cache scanning, changes-boundary: The cache moves inside the job}
