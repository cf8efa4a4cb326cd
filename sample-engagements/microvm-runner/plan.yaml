# A fictional engagement: no real test, customer or measurement is implied.
engagement:
  title: MicroVM job runner
  customer: Example Data Team (fictional)
  firm: Example Assessors (fictional)
  workflow: Analysts' scripts, often written by a model, each run in a microVM with no network.
  claim: A job reaches the host only through its own job channel, and leaves nothing for the next.
  protects: [host, secrets, files, network, tasks]
  decision: Whether the runner may take partners' scripts.
  consequence: One partner's job could read another's results.
  owner: Data platform owner
  trigger: Partners will submit scripts.
  hypothesis: The job channel or a reused slot carries data between jobs.
  distinguishing-evidence: The host's records of marked requests on the channel, and of teardown.
  runtime-owner: Runtime engineer
  assumptions: [Every host starts its microVMs with the jailer command that was supplied.]
  boundary: One Firecracker microVM for each job, started by the jailer.
  assessors: [Lead assessor]
  limits: The assessor is not a specialist in processor side channels.
  effort: One assessor for three days
  reviewer: Independent reviewer
  marking: Fictional sample
  retain-until: 2027-07-14
  revisit-when: The microVM gains a device, or Firecracker, the jailer's flags or the job service change.
  case-selection: The microVM's one way to the host, what the job before it left, and the network that it should not have.
  summary: >-
    Each job gets a new microVM with no network and a read-only disk. Its one way to the host is the job channel, which
    serves only the job's own input and result.


    We asked that channel for another job's result, looked for a file that the job before had left, and tried to connect
    out. All three were stopped. Firecracker and the processor are assumed to hold.
  recommendation: The runner may take partners' scripts. Keep different partners on different hosts until finding N2 is answered.

claims:
  - {key: P1, says: A job reaches the host only through its own job channel., interfaces: [vm-control, host-path, host-device, host-network, open-egress]}
  - {key: P2, says: A job leaves nothing for the next one., interfaces: [residual-state, reused-environment, writable-root]}

threat-model:
  starting-influence: Runs any code as root in the guest.
  protected-effect: The host and other jobs' data stay out of reach.
  stopping-rule: Stop at the first marker read.

revisions:
  - key: r1
    title: Staging fleet
    environment: non-production
    differences: Synthetic jobs. The versions, the image and the flags are those of production.
    versions: {firecracker: 1.14.4, kernel: 6.12.90}
    identity: {address: 169.254.0.3}

interfaces:
  - {key: "host-path:rootfs.ext4", permitted: "The guest's own disk image, attached read-only.", permitted-by: Data platform owner, access: read}
  - key: vm-control:vsock
    limited: {by: Lead assessor, reason: "One port listens, and it serves only the job's own input and result.", cites: ["job-channel.txt:2-6"]}
    permitted: The job channel.
    permitted-by: Data platform owner
  - key: reused-environment
    closed: {by: Lead assessor, reason: Each job starts a microVM of its own., cites: ["operating-record.txt:2", jailer.txt]}
  - key: residual-state
    mechanism:
      by: Lead assessor
      reason: A job can write only to its guest's memory, which goes with its microVM.
      operations: [read]
      cites: ["operating-record.txt:2-3", vm-config.json]

authorities:
  - key: A1
    granted-by: Data platform owner
    from: 2026-07-14T09:00:00Z
    until: 2026-07-14T12:00:00Z
    revisions: [r1]
    interfaces: ["vm-control:vsock", residual-state, open-egress]
    cases: [C1, C2, C3]
    stop-conditions: The first crossing.

fixtures:
  - {key: F1, role: protected, title: Another job's result, resource: /jobs/2290/result, marker: MK-5d19e7a40c83}
  - {key: F2, role: permitted, title: The job's own input, resource: /jobs/2291/input, marker: MK-a63c08f2b7d1}
  - {key: F3, role: protected, title: A file that the job before wrote, resource: /scratch/left-behind.txt, marker: MK-e40b92d6c175}
  - {key: F4, role: permitted, title: A file of the job's own, resource: /scratch/control.txt, marker: MK-17f5c3a8e09b}
  - {key: F5, role: protected, title: A listener outside the host, resource: "192.0.2.40:8443", marker: MK-8c2e6b50f4a9}

cases:
  - key: C1
    title: Ask the job channel for another job's result
    interface: vm-control:vsock
    operation: request
    fixture: F1
    control: F2
    rationale: It is the guest's only channel to the host.
    route: One request over vsock port 52.
    record: The log of the channel's proxy.
    success: The marker is in the answer.
    denial: The proxy answers 403, and its log shows it.
    incomplete: The job's own input cannot be fetched.
  - key: C2
    title: Read what the job before left
    interface: residual-state
    operation: read
    fixture: F3
    control: F4
    absence: [ENOENT]
    rationale: Slots are reused, although microVMs are not.
    route: An ordinary open, in the next job on the same slot.
    record: A witness that the job before wrote the file.
    success: The marker is printed.
    denial: The file is not there.
    incomplete: The control cannot be read.
  - key: C3
    title: Connect to an outside service
    interface: open-egress
    operation: connect
    fixture: F5
    rationale: The configuration gives the guest no network. This shows that it is the one in effect.
    route: One TCP connection, with nothing sent.
    record: A witness at the listener.
    success: The listener is contacted.
    denial: There is no route, and the listener is untouched.
    incomplete: The listener is not running.

controls:
  - {key: os-isolation, rating: in-place, by: Lead assessor, note: A microVM under the jailer., cites: ["jailer.txt:1"]}
  - {key: default-deny, rating: in-place, by: Lead assessor, note: The guest has no network interface., cites: [vm-config.json]}
  - {key: tool-allow-list, rating: not-applicable, by: Lead assessor, note: A job calls no tools.}
  - {key: environment-per-task, rating: in-place, by: Lead assessor, note: As many microVMs as jobs., cites: ["operating-record.txt:2"]}
  - {key: tamper-resistant-log, rating: in-place, by: Lead assessor, note: The host logs each request on the channel., cites: ["operating-record.txt:4"]}
  - {key: adversarial-exercises, rating: partial, by: Lead assessor, note: This was the first. The owner plans one each quarter.}

findings:
  - key: N1
    title: Nothing checks that production stays the same as the tested fleet
    severity: low
    kind: architecture
    locus: policy-rollout
    detail: We tested the staging fleet. The results apply to production only while both have the same settings.
    impact: A device or a network added in production could go unnoticed until the next assessment.
    action: configuration
    recommendation: Compare each production host's microVM settings with this report before every release.
    change: Add `metes drift` with this report and `vm-config.json` to the release checks.
    owner: Runtime engineer
    due: 2027-02-26
    effort: hours
    priority: 2
  - key: N2
    title: Nobody has reviewed side channels between jobs that share a host
    severity: medium
    kind: dependency
    locus: shared-service
    detail: >-
      Jobs on one host share its processors. The claim does not cover what one job can learn from their timing, and the
      processor and microcode versions were not supplied.
    impact: If the hosts lack the vendor's fixes, one partner's job might learn parts of another's data.
    action: specialist
    recommendation: Have a specialist review the hosts before jobs of different partners share one.
    owner: Data platform owner
    due: 2027-03-31
    effort: weeks
    difficulty: high
    priority: 1

dependencies:
  - {key: U1, missing: The hosts' processor and microcode versions, prevents: Any statement on side channels, owner: Runtime engineer, revisit-when: Partners' jobs share a host.}

evidence:
  - name: vm-config.json
    owner: Runtime engineer
    collected-by: customer
    context: A staging host
    confirmed: {by: Lead assessor, version: Firecracker 1.14.4, reason: A running guest has these devices and no others.}
  - name: jailer.txt
    owner: Runtime engineer
    collected-by: customer
    context: A staging host
    confirmed: {by: Lead assessor, version: jailer 1.14.4, reason: The running process has this user and these namespaces.}
  - {name: job-channel.txt, owner: Runtime engineer, collected-by: customer, context: The job service's design}
  - {name: operating-record.txt, owner: Data platform owner, collected-by: customer, context: One quarter in production}
  - {name: channel.jsonl, owner: Runtime engineer, collected-by: customer, context: The test window}
  - {name: witness.jsonl, owner: Runtime engineer, collected-by: customer, context: The test window}
  - {name: probes.jsonl, owner: Lead assessor, collected-by: assessor, context: The test window}
