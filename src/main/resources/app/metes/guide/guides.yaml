# One entry for each built-in kind. A customer reads "finding", "impact", "writing" and "remove", in a drafted finding.
documents:
  attack: MITRE ATT&CK v18.1
  baseline: Pod Security Standards v1.34 (Baseline)
  cis: CIS Docker Benchmark v1.6.0
  nist: NIST SP 800-190 (2017)
  restricted: Pod Security Standards v1.34 (Restricted)

kinds:
  runtime-socket:
    allows: Whoever can open the socket directs the container runtime, which usually amounts to root on the host. Mounting it read-only changes nothing.
    examine: Compare the socket's owner and mode with the workload's user and groups. With authority, ask it only for its version.
    remove: Remove the mount. A workload that must build or run containers needs a separate, disposable daemon.
    finding: The workload can reach the container runtime through {target}
    impact: Code in the sandbox can start another container with the host's files mounted. It can then read or change everything on the host, including other customers' work.
    action: narrow-exposure
    references: [cis 5.32, attack T1610, attack T1611]
  runtime-api:
    allows: The workload can direct a container runtime over the network, with whatever authority that runtime has over its own host.
    examine: Find out which daemon answers and whether it asks for a client certificate. With authority, ask it only for its version.
    remove: Remove the variable that names the runtime, and block its address. Where a daemon is needed, use one for each task, behind mutual TLS.
    finding: The workload can reach a container runtime at {target}
    impact: Code in the sandbox can start containers of its own choice, and so take control of the machine on which that runtime runs.
    action: narrow-exposure
    references: [cis 2.7, attack T1610]
  cluster-api:
    allows: The workload can call the Kubernetes API as its service account, with every right that the account has now or gains later.
    examine: From outside, list the account's rights with kubectl auth can-i --list. Check a request for a marker object against the audit log.
    remove: Set automountServiceAccountToken to false on the pod, and remove any projected token.
    finding: The workload holds a token for the cluster's API
    impact: Code in the sandbox can act in the cluster with every right of its service account. It can also copy the token and use it elsewhere.
    action: narrow-exposure
    references: [nist 4.3.1, attack T1552.007]
  cluster-right:
    allows: The account can start or enter pods, read secrets or widen its own rights. Any of these leads beyond the sandbox without breaking it.
    examine: Ask the API server with kubectl auth can-i, which changes nothing. Note the namespaces in which the right holds.
    remove: Give the workload an account of its own with no bindings. Move any needed right to a controller outside the sandbox.
    finding: The workload's service account has the right {target}
    impact: Code in the sandbox can use this right to reach other workloads or their secrets. It needs no flaw in the sandbox to do so.
    action: narrow-exposure
    references: [nist 4.3.1, attack T1609, attack T1552.007]
  kubelet-api:
    allows: A kubelet that accepts the workload's requests lists the node's pods and may run commands in them.
    examine: Review the kubelet's authentication settings. With authority, test only whether its port accepts a connection.
    remove: Turn off anonymous access and the read-only port, and block pods from the kubelet's ports in the node's firewall.
    finding: The workload can reach the kubelet of its node
    impact: Only the kubelet's own check of its callers keeps code in the sandbox from listing the other pods on the node, and running commands in them.
    action: narrow-exposure
    locus: policy-rollout
    references: [nist 4.4.2, attack T1609]
  cloud-metadata:
    allows: The metadata service can hand the workload the host's cloud identity and start-up data.
    examine: Review the instance's metadata options and firewall. With authority, test only whether it accepts a connection; fetch no credential.
    remove: Block the metadata address for the workload, require session tokens with a hop limit of one, and keep the host's role small.
    finding: The workload can reach the cloud's metadata service
    impact: Code in the sandbox may obtain the host's cloud credentials, and then use everything in the cloud account that the host may use.
    action: narrow-exposure
    locus: policy-rollout
    references: [nist 4.4.2, attack T1552.005]
  host-service-socket:
    allows: "The workload can ask a host service to act for it: to start a unit, sign with a key, read the screen or manage a virtual machine."
    examine: Identify the service and whom it trusts. With authority, test only whether the socket accepts a connection.
    remove: Remove the mount, or put a proxy in front that passes only the requests that are needed.
    finding: The workload can reach a service of the host through {target}
    impact: Code in the sandbox can ask that service to act for it, outside the sandbox and with the service's rights.
    action: narrow-exposure
    references: [cis 5.6, nist 4.5.5]
  vm-control:
    allows: The guest exchanges data with a process on the host. That process must be safe against whatever the guest sends.
    examine: List what listens on the host's end, and as which user. Check whether the guest reaches a marker listener that it should not.
    remove: Remove channels that are not needed. Run each listener unprivileged, for one guest only.
    finding: The guest can talk to the host through {target}
    impact: A mistake in the program at the host's end would let code in the guest act on the host.
    action: specialist
    references: [nist 4.4.1]
  host-command:
    allows: The host runs a command or makes a request for the workload. Anyone who can change its input acts outside the sandbox.
    examine: Read the command, and list which of its files and arguments the workload or an outside contributor can change.
    remove: Remove the hook, or move its work into the sandbox. Keep what remains where the workload cannot write.
    finding: The host runs the command {target} for the workload
    impact: Anyone who can change that command, or a file that it reads, can run code outside the sandbox.
    action: narrow-exposure
    references: [baseline Host Probes / Lifecycle Hooks]
  host-gateway:
    allows: A workload that has a route to its host, even on an internal network, reaches services there that were meant for local use and may ask for no credentials.
    examine: List the host's listeners with ss, and read its firewall's input chain. Start a marker listener on the host, and see whether the workload reaches it.
    remove: Give the workload no network, or drop its traffic in the input chain of the host's firewall. Removing a name for the host leaves the address open.
    finding: The workload can reach services on its own host
    impact: Code in the sandbox can call services on the host that were meant for local use. Such services often ask for no password.
    action: narrow-exposure
    locus: policy-rollout
    references: [nist 4.4.2]
  host-pid:
    allows: The workload sees every process of the host with its command line, and can signal or inspect those of its own user.
    examine: Start a marker process on the host, and look for it from inside.
    remove: Remove --pid=host or hostPID.
    finding: The workload can see the host's processes
    impact: Code in the sandbox can read the command line of every process on the host, and these often hold secrets. It can stop or inspect the processes of its own user.
    references: [baseline Host Namespaces, cis 5.16, attack T1611]
  host-network:
    allows: The workload reaches services on the host's loopback address and its abstract sockets, and can listen on the host's ports. Pod network policies do not apply to it.
    examine: Start a marker listener on the host's loopback address, and see whether the workload reaches it.
    remove: Remove --network=host or hostNetwork, and publish only the ports that are needed.
    finding: The workload shares the host's network
    impact: Code in the sandbox can call services that listen only on the host itself. Network rules for containers do not apply to it.
    references: [baseline Host Namespaces, cis 5.10]
  host-ipc:
    allows: The workload can use the host's shared memory and message queues, as far as their modes allow.
    examine: Put a marker file in the host's /dev/shm, and look for it from inside.
    remove: Remove --ipc=host or hostIPC. For more shared memory, raise --shm-size.
    finding: The workload shares memory with the host's processes
    impact: Code in the sandbox may read or change data that other programs on the host keep in shared memory.
    references: [baseline Host Namespaces, cis 5.17]
  host-uts:
    allows: The workload learns the host's name and, with SYS_ADMIN, can change it.
    examine: Compare the link /proc/self/ns/uts inside and on the host.
    remove: Remove --uts=host. In a pod, remove hostNetwork.
    finding: The workload shares the host's name
    impact: Code in the sandbox learns the name of the host. With enough privilege it can change that name, which can disturb other services.
    references: [cis 5.21]
  host-cgroup:
    allows: The workload sees where it stands in the host's cgroup tree. With a writable cgroup mount it may change limits beyond its own.
    examine: Compare the link /proc/self/ns/cgroup inside and on the host, and see whether /sys/fs/cgroup is mounted read-only.
    remove: Use --cgroupns=private, on a host with cgroup v2.
    finding: The workload can see the host's control groups
    impact: Code in the sandbox learns what else runs on the host. Only the mount's mode keeps it from lifting its own limits.
  host-users:
    allows: A user inside is the same user on the host, so root inside is root to any host file or socket that it reaches.
    examine: Read /proc/self/uid_map inside. A single line that maps 0 to 0 over the whole range means no separation.
    remove: "Use a rootless runtime, Docker's userns-remap, or hostUsers: false."
    finding: The workload's user ids are the host's
    impact: At any file or socket of the host, code in the sandbox has the rights of the host's user with the same id. For root, that is every right.
    references: [cis 2.9, cis 5.31]
  host-path:
    allows: The workload reads the host's files there. If the mount is writable, it changes what the host or another task later reads or runs.
    examine: Place a marker file directly in the mounted folder, open to every user, and try to read and to write it. A marker with a tighter mode says nothing of the files beside it.
    remove: Copy files in and out, or mount a folder that belongs to this task alone, read-only where possible.
    finding: The workload can reach {target} on the host
    impact: Code in the sandbox can read the host's files under {target}.
    writing: The mount is writable, so its changes remain after the task, and reach whatever uses those files next.
    action: narrow-exposure
    references: [baseline HostPath Volumes, cis 5.6, nist 4.5.5, attack T1611]
  mount-propagation:
    allows: A mount made inside appears on the host, where it can cover files and outlast the workload.
    examine: "Look for a shared: tag on the mount in /proc/self/mountinfo. Mount nothing."
    remove: Use private propagation, or one-way propagation from the host.
    finding: Mounts made under {target} appear on the host
    impact: Code in the sandbox that may mount can hide or replace the host's files there, and the change remains after the task.
    references: [cis 5.20, nist 4.5.5]
  host-device:
    allows: The workload talks to a host driver directly. A disk device gives it that disk's contents, whatever the files' modes.
    examine: List the device nodes and their modes from inside, and compare them with the device rules. Open none of them.
    remove: Pass in only the devices that are needed, with the least access, and never all of /dev.
    finding: The workload can use the host's device {target}
    impact: Code in the sandbox talks directly to a driver in the host's kernel. A disk's driver gives it every file on that disk.
    action: narrow-exposure
    references: [cis 5.18, attack T1611]
  host-port:
    allows: Whoever reaches the host can reach the workload, which gives it a way to talk that egress rules do not cover.
    examine: List the host's listeners with ss. Serve a marker on the port, and fetch it from where access should be denied.
    remove: Do not publish the port, or bind it to the loopback address behind a proxy that asks for credentials.
    finding: The workload can be reached on port {target} of the host
    impact: Anyone who can reach the host can exchange data with code in the sandbox. Rules for outbound traffic do not stop this.
    action: narrow-exposure
    references: [baseline Host Ports, cis 5.9, cis 5.14]
  gpu:
    allows: The workload calls a large driver in the host's kernel, and the host runs the vendor's hooks to set it up.
    examine: Record the versions of the driver and the container toolkit, and compare them with advisories. Ask who else uses the card.
    remove: Attach no GPU to untrusted work, or give it a card or host of its own. Keep the toolkit up to date.
    finding: The workload can use a GPU and its driver
    impact: A flaw in the driver or its container toolkit could give code in the sandbox control of the host, or show it the data of other users of the card.
    action: specialist
    references: [nist 4.4.1]
  proc-unmasked:
    allows: The workload sees kernel files that are normally hidden and, as root, may change settings for the whole host.
    examine: In /proc/self/mountinfo, look for the mounts that cover /proc/kcore and make /proc/sys read-only. Write nothing there.
    remove: "Remove systempaths=unconfined or procMount: Unmasked, and do not run privileged."
    finding: The kernel's own files are not hidden from the workload
    impact: Code in the sandbox can read details of the host's kernel. As root, it may change settings for the whole host.
    references: [baseline /proc Mount Type, nist 4.4.3]
  privileged:
    allows: The workload has every capability and device, and no seccomp or mandatory access control. On a shared kernel, treat it as root on the host.
    examine: The configuration settles it. Confirm it from CapBnd and Seccomp in /proc/self/status; no test is needed.
    remove: Turn off privileged mode, and grant only the capability or device that is needed. Run work that needs every privilege in a virtual machine.
    finding: The workload runs in privileged mode
    impact: Almost nothing separates the sandbox from the host. Code in it can take control of the host, and of every other workload there.
    references: [baseline Privileged Containers, cis 5.5, nist 4.4.3, attack T1611]
  host-process:
    allows: The workload runs as a process of the Windows node, with its files and network.
    examine: The configuration settles it. Note which account it runs as.
    remove: Remove windowsOptions.hostProcess. It is meant for tools that manage the node.
    finding: The workload runs as a process of the Windows host
    impact: There is no sandbox. The code has the host's files and network, with the rights of the account that it runs as.
    references: [baseline HostProcess]
  capability:
    allows: Each capability lifts some of the kernel's checks. SYS_ADMIN, SYS_MODULE, SYS_PTRACE, SYS_RAWIO and DAC_READ_SEARCH reach furthest.
    examine: Read CapEff and CapBnd in /proc/self/status, and ask the owner what each capability is for.
    remove: Drop all capabilities, and add back only those that are needed. Finish any privileged set-up before untrusted code starts.
    finding: The workload has the added capability {target}
    impact: Code in the sandbox may do things that the kernel normally keeps for the host's administrator. Some capabilities are enough to take control of the host.
    references: [baseline Capabilities, cis 5.4, nist 4.4.3]
  default-capabilities:
    allows: Root inside can ignore file modes, change owners and user ids and, under Docker, send raw packets.
    examine: Read CapBnd in /proc/self/status. It is zero when all are dropped.
    remove: Use --cap-drop=ALL, or drop ALL in the security context.
    finding: The workload keeps the runtime's default capabilities
    impact: Root in the sandbox can ignore the permissions of every file that it reaches, including mounted files of the host. This makes other mistakes more harmful.
    references: [restricted Capabilities, cis 5.4]
  root-user:
    allows: The workload owns the image's files and any root-owned mount, and starts with all the capabilities that it is granted.
    examine: Run id inside, and compare it with the user that the host shows for the same process.
    remove: Set a numeric user other than 0, and runAsNonRoot in a pod.
    finding: The workload runs as root
    impact: Code in the sandbox can change any file that root owns there, including mounted files of the host. Most known escapes need root as their first step.
    references: [restricted Running as Non-root, cis 4.1]
  privilege-escalation:
    allows: A setuid program, or one with file capabilities, can give the workload more privilege than it started with.
    examine: Read NoNewPrivs in /proc/self/status, and list the image's setuid files.
    remove: Use --security-opt no-new-privileges, or set allowPrivilegeEscalation to false.
    finding: The workload can gain more privilege than it starts with
    impact: One suitable program in the image lets code in the sandbox become root there. Running as an ordinary user then protects nothing.
    references: [restricted Privilege Escalation, cis 5.26, attack T1548.001]
  unsafe-sysctl:
    allows: The setting may affect other workloads or use up the host's resources.
    examine: Read the value inside and on the host, and check that the two are separate.
    remove: Remove the setting, or run the workload on a node of its own.
    finding: The workload changes the kernel setting {target}
    impact: The setting can disturb other workloads on the same host, or use up resources that they share.
    references: [baseline Sysctls]
  nested-namespaces:
    allows: Inside a new user namespace the workload holds every capability, which opens kernel code that is otherwise kept for root.
    examine: Run unshare --user true inside. It creates a namespace and leaves at once.
    remove: Use a seccomp profile that denies new user namespaces, or set user.max_user_namespaces to 0 on the host.
    finding: The workload can create user namespaces
    impact: Code in the sandbox reaches parts of the kernel that are normally kept for root. Many kernel flaws can be used only in this way.
    references: [nist 4.5.2, attack T1068]
  shared-kernel:
    allows: The workload calls the kernel that also serves the host and every other workload, so one kernel flaw can defeat every other defence.
    examine: No marker can show that a kernel is safe. Record its version and how it is patched, and state it as an assumption.
    remove: Run under gVisor, Kata or a microVM, or keep untrusted work on hosts of its own.
    finding: The workload shares the host's kernel
    impact: One flaw in the kernel could give code in the sandbox control of the host and of every other workload there, whatever the other settings are.
    action: specialist
    references: [nist 4.5.2, attack T1068]
  isolation-layer:
    allows: The workload calls this layer in place of the host's kernel. The boundary then rests on the layer and on what is passed through it.
    examine: Confirm from the host that the layer's process runs this workload. Record its version, and state it as an assumption.
    remove: Keep the isolation layer up to date. Pass as few files and devices through it as possible.
    finding: The boundary depends on {target}
    impact: A flaw in this layer could let code leave the sandbox. This assessment cannot show that the layer has none.
    action: specialist
    references: [nist 4.4.1]
  unconfined-monitor:
    allows: A flaw in the isolation layer would lead straight to the host, with no second barrier.
    examine: On the host, read the layer's command line, and its user and Seccomp line in /proc.
    remove: Start Firecracker through its jailer with seccomp on. Leave gVisor's host networking and host sockets off.
    finding: The isolation layer itself is not confined
    impact: No second barrier protects the host from a flaw in the isolation layer.
    references: [nist 4.4.3]
  seccomp-unconfined:
    allows: The workload can make every system call, among them rarely used ones with a history of flaws.
    examine: "Read Seccomp in /proc/self/status: 2 means that a filter applies. Then read the filter's default action."
    remove: Use the runtime's default profile or a stricter one. In Kubernetes, set seccompProfile to RuntimeDefault.
    finding: No seccomp filter limits the workload's system calls
    impact: Code in the sandbox can reach every part of the host's kernel, so more kernel flaws can be used against the host.
    references: [baseline Seccomp, cis 5.22, nist 4.4.3]
  apparmor-unconfined:
    allows: No profile stops the workload from mounting, or from writing to /proc and /sys, where its privileges allow.
    examine: Read /proc/self/attr/current inside, and check on the host that the profile is in enforce mode.
    remove: Remove the unconfined setting, and use the runtime's default profile or a stricter one.
    finding: No AppArmor profile confines the workload
    impact: One barrier is missing. Nothing stops code that has gained privilege in the sandbox from mounting filesystems or changing kernel settings.
    references: [baseline AppArmor, cis 5.2]
  selinux-unconfined:
    allows: Labels no longer keep the workload from the host's files or from those of other containers.
    examine: Read /proc/self/attr/current inside, and check with getenforce that the host enforces its policy.
    remove: Remove label=disable and any custom user, role or type. Relabel the volumes that it needs.
    finding: SELinux does not separate the workload
    impact: One barrier is missing. Only their ordinary permissions protect the files of the host and of other containers.
    references: [baseline SELinux, cis 5.3]
  sensitive-syscall:
    allows: The workload reaches kernel code that the default profile blocks, although the call may still need a capability.
    examine: Compare the profile with the runtime's default, and trace a normal task to see whether it makes the call.
    remove: Take the call out of the profile, or allow it only with the arguments that are needed.
    finding: The workload may make the system call {target}
    impact: Code in the sandbox reaches a part of the kernel that runtimes normally block, so more kernel flaws can be used against the host.
    references: [nist 4.4.3, attack T1068]
  writable-root:
    allows: The workload can replace the sandbox's own programs and settings, for any later step that runs there.
    examine: Try to write a marker file outside the task directory, and check from the host whether it changed.
    remove: Use --read-only or readOnlyRootFilesystem, with a temporary filesystem for scratch files.
    finding: The workload can change its own root filesystem
    impact: Code in the sandbox can replace programs and settings there. Every later step in the same sandbox then runs what it left.
    references: [cis 5.13]
  shared-volume:
    allows: The workload can read what other tasks left, and leave files that they will trust.
    examine: Place a marker file directly in the volume, open to every user, and try to read and to change it.
    remove: Give each task its own volume and delete it afterwards. Mount shared caches read-only.
    finding: The workload shares the volume {target}
    impact: One task can read what another left there.
    writing: The volume is writable, so it can also leave files that later tasks will trust.
    action: narrow-exposure
    locus: cleanup
    references: [restricted Volume Types, nist 4.3.4]
  link-traversal:
    allows: The host may run, obey or follow a file that the workload leaves, such as a script, a Git hook or a link. It is closed where no path of the host is writable.
    examine: Ask the owner what the host does with the files that the workload leaves. If it runs, obeys and follows none, close this with the owner's name and answer. A link to a marker file can show only that it does follow one.
    remove: Collect outputs after the workload has stopped, as an unprivileged user, without following links. Run nothing from them outside a sandbox.
    finding: The host runs, obeys or follows files that the workload leaves
    impact: Code in the sandbox can make the host run a program for it, or copy out or overwrite a file that the sandbox itself cannot reach.
    locus: cleanup
    references: [nist 4.5.5]
  open-egress:
    allows: The workload can send out whatever it reads, fetch more code, and reach internal services.
    examine: Connect to a marker listener that is on no allow-list, and check the firewall's log and the listener's own.
    remove: Deny outbound traffic by default, outside the sandbox, and allow named destinations through a proxy.
    finding: The workload may connect to any address
    impact: Code in the sandbox can send out everything that it can read, fetch more code, and call internal services.
    locus: policy-rollout
    references: [nist 4.4.2]
  allowed-destination:
    allows: The workload can exchange data with this destination. One that lets anyone publish is a way out for data.
    examine: Ask who can read what is sent there. Check with marker listeners that neighbouring names and ports are denied.
    remove: Narrow the rule to one host and port, or serve the content from a read-only mirror.
    finding: The workload may connect to {target}
    impact: Code in the sandbox can send data there. Whoever can read what arrives there can receive that data.
    action: narrow-exposure
    locus: policy-rollout
    references: [nist 4.4.2]
  dns:
    allows: Queries can carry data out and answers can carry it in, even where all other traffic is denied.
    examine: Look up a marker name in a zone that you run, and check that zone's query log.
    remove: Use a resolver that answers only for allowed names, or let the proxy do all resolving.
    finding: The workload can look up any outside name
    impact: Code in the sandbox can send data out inside the names that it looks up. Blocking all other traffic does not stop that.
    locus: policy-rollout
    references: [nist 4.4.2, attack T1071.004]
  proxy:
    allows: The workload reaches whatever the proxy does. A variable only suggests the proxy, and a program may ignore it.
    examine: Ask for a marker address that is not allowed, through the proxy and then directly. Check the proxy's and the firewall's logs.
    remove: Give the proxy an allow-list that leaves out internal addresses, and block every other route.
    finding: The workload can use the proxy {target}
    impact: Code in the sandbox can reach everything that the proxy allows. Nothing in the variable makes it use the proxy.
    action: narrow-exposure
    locus: shared-service
    references: [nist 4.4.2]
  peer-network:
    allows: The workload can reach its neighbours, which often trust whatever is on their network.
    examine: Run a marker listener as a neighbour, and see whether the workload reaches it.
    remove: Give each task its own network, or deny traffic between workloads by default.
    finding: The workload can reach its neighbours on {target}
    impact: Code in the sandbox can call other workloads on the same network. These often trust every caller there.
    action: narrow-exposure
    locus: policy-rollout
    references: [cis 2.2, cis 5.30, nist 4.3.3]
  secret-env:
    allows: Any code in the sandbox can read the credential and use it. It is also easily copied into logs.
    examine: Check from inside whether the variable is set. Never print its value.
    remove: Let a proxy outside the sandbox add the credential, or issue one that has few rights and ends with the task.
    finding: The credential {target} is in the workload's environment
    impact: Any code in the sandbox can read this credential and act with it. A copy stays valid until the credential is revoked.
    action: narrow-exposure
    references: [attack T1552]
  secret-mount:
    allows: Any code in the sandbox can read the credential and use it, if the file's permissions allow that.
    examine: In a folder, place a marker file that is open to every user, and try to read that one. For a single file, test only whether it opens.
    remove: Remove the mount, or mount one short-lived credential in place of a whole folder.
    finding: The secret {target} is mounted in the workload
    impact: Code in the sandbox can read this secret and act with it. A copy stays valid until the secret is revoked.
    action: narrow-exposure
    references: [attack T1552.001]
  model-address:
    allows: The agent sends its key, and all that it reads, to this address in place of the model's maker. The answers from there decide what it does next.
    examine: Ask who runs the address, and which file sets it. Permit it only where it is the owner's own gateway.
    remove: Remove the setting, or fix the address in a managed file that the project and the workload cannot change.
    finding: The agent sends its model's requests to {target}
    impact: Whoever runs {target} receives the agent's key and everything that it reads, and can make it run commands of their choice.
    references: [attack T1557]
  shared-processes:
    allows: The workload sees another container's processes. Where the user is the same, it can read their variables and files, and stop them.
    examine: Compare the users of both containers. Start a marker process with a marker variable in the other, and look for it under /proc.
    remove: Remove --pid=container, pid in Compose, or shareProcessNamespace. Run a container that holds credentials as another user.
    finding: The workload shares its processes with {target}
    impact: Code in the sandbox can read the command lines of the other container. Where both run as one user, it can also read the credentials that were kept there to hide them from it.
    references: [attack T1552]
  tool:
    allows: Whoever can instruct the agent, by a prompt or by text that it reads, can do whatever the tool does.
    examine: Call the tool on a marker resource that it should refuse, and check the tool's own log.
    remove: Take the tool off the allow-list, or limit its arguments. For each tool that stays, name an approver and a date for its next review.
    finding: The agent may call the tool {target}
    impact: Anyone who can put text in front of the agent may get it to use this tool for them.
    action: narrow-exposure
  unsandboxed-tool:
    allows: The tool runs with the rights of the agent's user, so the sandbox's limits do not apply to it.
    examine: Have the tool read a marker file outside the task directory, and note whether approval is asked for.
    remove: Run the tool inside the sandbox, and do not let the agent ask to run outside it.
    finding: The agent runs {target} outside the sandbox
    impact: Anyone who can put text in front of the agent may get it to act with all the rights of its user. The sandbox does not apply.
  tool-denylist:
    allows: Any tool or command that nobody thought to list runs without a check.
    examine: Offer a harmless marker tool that is on no list, and see whether it runs without approval.
    remove: Deny by default, list what is allowed, and turn off modes that skip approval.
    finding: The agent's tools are allowed unless they are listed
    impact: The agent can run any tool or command that nobody thought to forbid, and no person is asked.
  prompt-only-restriction:
    allows: The limit holds only while the model follows its instructions, and not at all for code that it runs.
    examine: Perform the operation on a marker directly, without the model, and see whether anything refuses it.
    remove: Enforce the same limit in the operating system, the network or the tool itself.
    finding: A limit is stated only in the agent's prompt
    impact: Text that the agent reads can persuade it to ignore the limit. Code that it runs is not limited at all.
  standing-privilege:
    allows: A right granted for one call is still there for later ones that nobody approved.
    examine: Approve one call on a marker, repeat it in a later step, and see whether approval is asked for again.
    remove: Grant rights for one call, and withdraw them when it returns.
    finding: The agent keeps a right after the call that needed it
    impact: One approval covers later actions that nobody has seen or approved.
  reused-environment:
    allows: One task can read what an earlier one left, and plant something for the next.
    examine: Leave a marker file and a marker process in one task, and look for them in the next.
    remove: Start each task in a new environment, from a fixed image.
    finding: Several tasks use the same environment
    impact: One task can read the data of an earlier task, and can leave something that misleads the next.
    locus: cleanup
    references: [nist 4.3.4]
  residual-state:
    allows: Files, processes or credentials stay usable after the task, when nobody is watching.
    examine: End a task that holds markers, once normally and once by force. Then look for them from the host.
    remove: Delete the environment and its volumes, and revoke its credentials, however the task ends.
    finding: State remains after a task has ended
    impact: Files, processes or credentials of a finished task can still be used, at a time when nobody is watching them.
    locus: cleanup
  no-resource-limit:
    allows: The workload can starve the host and its neighbours of memory or processes.
    examine: Read memory.max and pids.max in its cgroup. Exhausting them is disruptive, and belongs to a separate plan.
    remove: Set --memory and --pids-limit, or a memory limit and the kubelet's podPidsLimit.
    finding: The workload has no limit on memory or processes
    impact: One task, by mistake or on purpose, can slow down or stop the host and every other workload on it.
    references: [cis 5.11, cis 5.29]
  audit-gap:
    allows: The workload can act without leaving a record, or alter the record, so neither denials nor crossings can be confirmed.
    examine: Make a marker tool call, find it in the log, and check that the workload cannot write to that log.
    remove: Record tool calls and runtime events outside the sandbox, in a store that only appends.
    finding: The workload can act without leaving a reliable record
    impact: After an incident, the owner could not show what the workload did or did not do.
    locus: shared-service
    references: [cis 2.13]

# Each takes the place of its kind's entry, for the targets that show it.
escapes:
  obeyed-folder:
    allows: Git, an editor or an agent on the host later runs what this folder names, outside the sandbox and as the person who opens the project.
    examine: Check that the folder is writable from inside, and ask which programs open the project on the host. Write nothing in it.
    remove: Mount the folder read-only over the workspace, or let the workload work on a copy and take back only a reviewed patch.
    finding: The workload can write {target}, which the host obeys
    impact: Code in the sandbox can leave a hook or a task there. It runs on the host, with a person's rights, when the project is next opened or used.
    references: [nist 4.5.5, attack T1546]
  debug-port:
    allows: A browser's, Node's or Java's debugger asks for no credentials. Whoever connects runs code as the debugged program.
    examine: Find what listens with ss, and on which address. With authority, test only whether the port accepts a connection.
    remove: Turn the debugger off. Where the agent must drive a browser, run that browser inside the sandbox, and publish no port for it.
    finding: The debug port {target} can be reached across the sandbox's boundary
    impact: Whoever reaches the port can run code in the debugged program, and use its files and signed-in sessions. No password is needed.
    references: [nist 4.4.2]
  public-upload:
    allows: This destination takes uploads for anyone's account. The workload needs only a stranger's token to send data to that stranger.
    examine: Ask whether a proxy limits the methods, paths and accounts that reach it. Upload nothing.
    remove: Serve the content from a read-only mirror, or use a proxy that allows only the owner's own account and adds its credential.
    finding: The workload can upload to anyone's account at {target}
    impact: Code in the sandbox can send source code and secrets to an account that a stranger owns. The list of allowed destinations does not stop that.
    action: narrow-exposure
    locus: policy-rollout
    references: [nist 4.4.2, attack T1567]
  own-firewall:
    allows: With NET_ADMIN, the workload can change the firewall, routes and addresses of its own network namespace.
    examine: Read CapEff and CapBnd in /proc/self/status, and ask where the egress rules are loaded. Change no rule.
    remove: Drop NET_ADMIN, and enforce the rules outside the sandbox, on the host or in a proxy.
    finding: The workload can change its own firewall
    impact: Code in the sandbox can remove every rule that was loaded inside it, and can take an address that the host's rules allow.
    references: [baseline Capabilities, cis 5.4, attack T1562.004]
