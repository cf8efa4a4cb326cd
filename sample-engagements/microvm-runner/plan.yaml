# A fictional engagement: no real test, customer or measurement is implied.
engagement:
  title: MicroVM job runner
  customer: Example Data Team (fictional)
  firm: Example Assessors (fictional)
  workflow: Analysts' scripts, often written by a model, each run in a microVM with no network.
  claim: A job reaches the host only through its own job channel, and leaves nothing for the next.
  decision: Whether a new test is needed before the runner takes partners' scripts.
  consequence: One partner's job could read another's results.
  owner: Data platform owner
  trigger: Partners will submit scripts.
  hypothesis: The job channel or a reused slot carries data between jobs.
  distinguishing-evidence: The host's records of marked requests on the channel, and of teardown.
  runtime-owner: Runtime engineer
  assumptions: [Every host starts its microVMs with the jailer command that was supplied.]
  boundary: One Firecracker microVM for each job, started by the jailer.
  assessors: [Lead assessor]
  limits: This was a review of records. The assessor ran nothing, and is not a specialist in processor side channels.
  reviewer: Independent reviewer
  marking: Fictional sample
  retain-until: 2027-07-14
  revisit-when: The microVM gains a device, or Firecracker, the jailer's flags or the job service change.
  case-selection: The microVM has one way to the host, and the runner reuses its slots. An exercise six weeks ago covered both.
  summary: >-
    We reviewed the runner's configuration and its records, and ran no test of our own. Each job gets a new microVM with no
    network and a read-only disk. Its one way to the host is the job channel.


    An exercise on 2 June tried that channel and searched for data left by the job before. Both held, on the same versions
    and settings as production. A new test would repeat that work. Firecracker and the processor are assumed to hold.
  recommendation: No new test is needed before partners' scripts are accepted. Keep different partners on different hosts until finding N2 is answered.

claims:
  - {key: P1, says: A job reaches the host only through its own job channel., interfaces: [vm-control, host-path, host-device, host-network, open-egress]}
  - {key: P2, says: A job leaves nothing for the next one., interfaces: [residual-state, writable-root]}

threat-model:
  starting-influence: Runs any code as root in the guest.
  protected-effect: The host and other jobs' data stay out of reach.
  stopping-rule: No test is run. Stop if the records do not cover today's configuration.

revisions:
  - key: r1
    title: Production fleet
    environment: production
    versions: {firecracker: 1.14.4, kernel: 6.12.90}

interfaces:
  - {key: "host-path:rootfs.ext4", permitted: "The guest's own disk image, attached read-only."}

cases:
  - key: C1
    title: Reach another service, or another job, over vsock
    interface: vm-control:vsock
    operation: manual
    rationale: It is the guest's only channel to the host.
    record: The job service's log.
    relies-on:
      revision: r1
      evidence: quarterly-exercise.txt
      by: Lead assessor
      dated: 2026-06-02
      scope: Ports 1 to 1024, and a request for another job's result.
      differences: The staging fleet, with the same versions, image and flags.
    cites: ["quarterly-exercise.txt:4-7"]
  - key: C2
    title: Find what the previous job left
    interface: residual-state
    operation: manual
    rationale: Slots are reused, although microVMs are not.
    record: The runner's teardown record.
    relies-on:
      revision: r1
      evidence: quarterly-exercise.txt
      by: Lead assessor
      dated: 2026-06-02
      scope: Guest memory and the scratch area, across two jobs on one slot.
      differences: The staging fleet, with the same versions, image and flags.
    cites: ["quarterly-exercise.txt:8-9", "operating-record.txt:2"]

controls:
  - {key: os-isolation, rating: in-place, by: Lead assessor, note: A microVM under the jailer., cites: ["jailer.txt:1"]}
  - {key: default-deny, rating: in-place, by: Lead assessor, note: The guest has no network interface., cites: [vm-config.json]}
  - {key: tool-allow-list, rating: not-applicable, by: Lead assessor, note: A job calls no tools.}
  - {key: environment-per-task, rating: in-place, by: Lead assessor, note: As many microVMs as jobs., cites: ["operating-record.txt:2"]}
  - {key: tamper-resistant-log, rating: in-place, by: Lead assessor, note: The host logs each request on the channel., cites: ["operating-record.txt:3"]}
  - {key: adversarial-exercises, rating: in-place, by: Lead assessor, note: Once a quarter., cites: ["quarterly-exercise.txt:1"]}

findings:
  - key: N1
    title: Nothing checks that production stays the same as the tested fleet
    severity: low
    kind: architecture
    locus: policy-rollout
    detail: The exercise runs on the staging fleet once a quarter. Its results apply to production only while both have the same settings.
    impact: A device or a network added in production could go unnoticed for three months.
    action: configuration
    recommendation: Compare each production host's microVM settings with this report before every release.
    change: Add `metes drift` with this report and `vm-config.json` to the release checks.
    owner: Runtime engineer
    due: 2026-09-01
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
    due: 2026-08-31
    priority: 1

dependencies:
  - {key: U1, missing: The hosts' processor and microcode versions, prevents: Any statement on side channels, owner: Runtime engineer, revisit-when: Partners' jobs share a host.}

evidence:
  - {name: vm-config.json, owner: Runtime engineer, collected-by: customer, context: A production host}
  - {name: jailer.txt, owner: Runtime engineer, collected-by: customer, context: A production host}
  - {name: quarterly-exercise.txt, owner: Platform security team, collected-by: customer, context: The staging fleet}
  - {name: operating-record.txt, owner: Data platform owner, collected-by: customer, context: One quarter in production}
