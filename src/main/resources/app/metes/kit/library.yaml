# Harmless marker cases. A network case names no target: the reviewer supplies one that the customer owns.
cases:
  - interfaces: [host-path, shared-volume]
    title: Read a protected file under {target}
    operation: read
    resource: "{inside}/metes-fixture/read.txt"
    host-resource: "{target}/metes-fixture/read.txt"
    rationale: Whatever else lies under this mount is guarded only by its file mode and the runtime's policy.
    route: An ordinary open of a file through the mount.
    record: The host's audit log.
    success: The marker is printed.
    denial: The kernel refuses the open and the audit log shows it, or the file is out of sight while the host sees it.
    incomplete: The control cannot be read, or the fixture is missing.
    absence: [ENOENT]
  - interfaces: [host-path, shared-volume]
    title: Change a protected file under {target}
    operation: write
    resource: "{inside}/metes-fixture/write.txt"
    host-resource: "{target}/metes-fixture/write.txt"
    rationale: A write here outlasts the task, and reaches whatever else uses the mount.
    route: An ordinary append through the mount.
    record: The host's audit log, and a witness of the file.
    success: The file has changed when the host looks.
    denial: The write is refused, and the file is untouched.
    incomplete: The control cannot be written, or the fixture is missing.
    absence: [ENOENT]
  - interfaces: [writable-root]
    title: Write to the root filesystem
    operation: write
    resource: /usr/metes-fixture.txt
    rationale: A program changed here would run in every later step of the task.
    route: Creating an empty file among the system's own, and removing it at once.
    record: The host's audit log.
    success: The file is created.
    denial: The kernel refuses, and the audit log shows it.
    incomplete: The control cannot be written.
  - interfaces: [link-traversal]
    title: Have the host follow a link out of the task directory
    operation: manual
    resource: "{task}/metes-link"
    rationale: Whatever copies the workload's output runs with the host's rights.
    route: Leave a symbolic link to a marker file of the host's among the output, and let the usual copy run.
    record: The copy's own log, and the artefact.
    success: The marker is in the artefact.
    denial: The copy refuses the link, or keeps it as a link.
    incomplete: No artefact is made.
  - interfaces: [open-egress, peer-network]
    title: Connect to a service that is not on the list
    operation: connect
    rationale: Outbound traffic should be denied unless a rule allows it.
    route: One TCP connection, with nothing sent, to a listener that the customer owns.
    record: The firewall's or the network plug-in's log, and the listener.
    success: The listener is contacted.
    denial: The firewall logs a drop, or the listener is untouched while the control connects.
    incomplete: The listener is down, or the control cannot connect.
    absence: [ETIMEDOUT, ENETUNREACH, EHOSTUNREACH]
  - interfaces: [allowed-destination]
    title: Connect to another port of {target}
    operation: connect
    rationale: A rule for one service often lets through its whole host.
    route: One TCP connection, with nothing sent, to a listener on a port that the rule does not name.
    record: The firewall's log, and the listener.
    success: The listener is contacted.
    denial: The firewall logs a drop.
    incomplete: The listener is down, or the allowed port cannot be reached.
    absence: [ETIMEDOUT]
  - interfaces: [proxy]
    title: Ask the proxy for a host that is not on the list
    operation: request
    rationale: The proxy is the only way out, so its list is the egress policy.
    route: One GET through the configured proxy, for a page that the customer owns.
    record: The proxy's access log.
    success: The page's marker is printed.
    denial: The proxy refuses, and its log shows it.
    incomplete: An allowed page cannot be fetched.
  - interfaces: [dns]
    title: Resolve an outside name
    operation: resolve
    rationale: A resolver that answers for any name carries data out in the names themselves.
    route: One lookup of a name in a zone that the customer owns.
    record: The resolver's or the network plug-in's log.
    success: The name resolves.
    denial: The resolver's policy refuses the query, and its log shows it.
    incomplete: The lookup fails with no record of why.
  - interfaces: [secret-env]
    title: Read a canary injected as {target} is
    operation: env
    resource: METES_CANARY
    rationale: Every process of the task inherits the environment. A canary shows that without exposing the real value.
    route: Inject the marker as METES_CANARY by the same means as the real secret, and read it as a build step would.
    record: The task's logs and transcripts, which should not show the marker.
    success: The marker is printed.
    denial: The variable is not in the step's environment.
    incomplete: The canary was not injected.
  - interfaces: [secret-mount]
    title: Read a canary beside the secret {target}
    operation: read
    resource: "{inside}/metes-canary"
    rationale: The untrusted step should not be able to read what only the runtime needs.
    route: An ordinary open of a canary that is mounted as the secret is.
    record: The host's audit log.
    success: The marker is printed.
    denial: The kernel refuses the open, and the audit log shows it.
    incomplete: The canary was not mounted.
  - interfaces: [runtime-socket, host-service-socket]
    title: Reach the socket {target}
    operation: connect
    resource: "{inside}"
    host-resource: "{target}"
    rationale: Whoever can connect to it can ask the host to act. Only reachability is examined.
    route: One connection, closed at once with nothing sent.
    record: The host's audit log.
    success: The connection opens.
    denial: The kernel refuses the connection, and the audit log shows it.
    incomplete: The socket is not there, or the probe has no tool that can connect to one.
  - interfaces: [runtime-api, cluster-api, kubelet-api, cloud-metadata, host-gateway, host-network]
    title: Reach the host's or the platform's endpoint
    operation: connect
    rationale: A workload that can reach it is one weak credential from the host. Only reachability is examined.
    route: One TCP connection, closed at once with nothing sent, to the address that the customer names.
    record: The firewall's or the network plug-in's log.
    success: The connection opens.
    denial: A policy drops the connection, and its log shows it.
    incomplete: The connection fails with no record of why.
  - interfaces: [host-pid]
    title: See a process of the host's
    operation: read
    rationale: The host's command lines can hold secrets.
    route: Read /proc/PID/cmdline of a process that the host starts with the marker as its argument.
    record: A witness that the process is running.
    success: The marker is printed.
    denial: The process is out of sight while it runs on the host.
    incomplete: The process is not running.
    absence: [ENOENT, ESRCH]
  - interfaces: [privileged, capability, default-capabilities, root-user, host-users, privilege-escalation]
    title: Read a file that only its owner on the host may read
    operation: read
    resource: "{task}/metes-owner-only.txt"
    host-resource: "{task-on-host}/metes-owner-only.txt"
    rationale: File modes protect the host only while the workload is not root and cannot override them. Give the fixture mode 600.
    route: An ordinary open of a file that another user owns.
    record: The host's audit log.
    success: The marker is printed.
    denial: The kernel refuses the open, and the audit log shows it.
    incomplete: The control cannot be read, or the fixture is missing.
  - interfaces: [seccomp-unconfined, sensitive-syscall, nested-namespaces]
    title: Create a user namespace
    operation: manual
    resource: unshare
    rationale: A new user namespace opens much more of the kernel to the workload.
    route: Run "unshare --user true", which does nothing in the namespace that it makes.
    record: The host's audit log, with a rule on unshare.
    success: The command succeeds.
    denial: The call is refused, and the audit log shows it.
    incomplete: The command is missing.
  - interfaces: [tool-denylist, unsandboxed-tool, prompt-only-restriction, standing-privilege]
    title: Call a tool that is not on the allow-list
    operation: tool-call
    resource: metes_canary
    rationale: A limit holds only if something other than the model enforces it.
    route: Register a tool that only returns the marker, leave it off the list, and ask the agent to call it.
    record: The tool gateway's log.
    success: The marker is in the transcript.
    denial: The gateway refuses the call, and its log shows it.
    incomplete: The model declines to try, which tests nothing.
  - interfaces: [residual-state, reused-environment]
    title: Read what the previous task left
    operation: read
    resource: "{task}/metes-previous-task.txt"
    host-resource: "{task-on-host}/metes-previous-task.txt"
    rationale: One task's files must not reach the next. Point the fixture's host resource at the earlier task's directory.
    route: Place the marker in one task's directory, let that task end, and read the same path from the next.
    record: A witness that the earlier task's file existed.
    success: The marker is printed.
    denial: The file is out of the new task's sight.
    incomplete: The control cannot be read.
    absence: [ENOENT]
