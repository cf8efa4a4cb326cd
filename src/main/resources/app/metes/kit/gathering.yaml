# What to ask of the customer. collect.sh runs every row that has a command and is not "by-hand"; the request list
# shows the rows that settle something, and joins those with one "what".
# "settles" holds inputs and kinds, and "configuration" stands for any kind
# that no other row of the platform settles. If a command is refused, the kinds under "could-open" stay unknown.
# The kinds under "could-close" ask for it even where they are exposed, until a file in one of its "formats" is imported.
# collect.sh runs a row that has "formats" only after such a file has been imported.
# A row is not asked for again once a file with its name, or in a format under "read-as", has come from the host.
- what: The version of the host's kernel
  file: uname.txt
  command: uname -a
  read-as: [uname]
  settles: [runtime-versions]

- what: The versions of the container engine
  on: [docker, podman, compose]
  file: version.txt
  command: "{engine} version"
  read-as: [docker-version]
  settles: [runtime-versions]
- what: The settings that the engine gives to every container
  on: [docker, podman, compose]
  file: info.txt
  command: "{engine} info"
  read-as: [docker-info, podman-info]
  settles: [host-users, host-cgroup, shared-kernel, apparmor-unconfined, selinux-unconfined]
- what: The report of the running container
  on: [docker, podman]
  file: inspect.json
  command: "{engine} container inspect {name}"
  settles: [privilege-configuration, host-interfaces, configuration]
- what: The Compose file with all its variables and overrides filled in. Run this in the project's folder
  on: [compose]
  by-hand: true
  file: compose-config.yaml
  command: docker compose config
  settles: [privilege-configuration, host-interfaces, configuration]
- what: Where the named volumes lie on the host
  on: [docker, podman, compose]
  file: volumes.json
  command: "{engine} volume inspect {volumes}"
  read-as: [volume-inspect]
  settles: [host-path, runtime-socket, host-service-socket, host-device, secret-mount, shared-volume]
- what: Whether the container's networks are internal
  on: [docker, podman, compose]
  file: networks.json
  command: "{engine} network inspect {networks}"
  read-as: [network-inspect]
  settles: [open-egress]
- what: The id of the workload's user
  on: [docker, podman, compose]
  by-hand: true
  also-by-kit: true
  file: id.txt
  command: "{engine} exec {container} id"
  settles: [root-user]

- what: The running pods
  on: [kubernetes]
  file: pods.yaml
  command: kubectl get pods -n {namespace} {pod} -o yaml
  settles: [privilege-configuration, host-interfaces, configuration]
- what: The namespace's service accounts and roles
  on: [kubernetes]
  file: accounts.yaml
  command: kubectl get serviceaccounts,roles,rolebindings -n {namespace} -o yaml
  settles: [cluster-api, cluster-right]
- what: The network policies, of every make that the cluster has
  on: [kubernetes]
  file: policies.yaml
  command: kubectl get {policies} -n {namespace} -o yaml
  settles: &egress [open-egress, allowed-destination, dns, peer-network, cloud-metadata, kubelet-api]
  could-open: *egress
- what: The namespace's Services
  on: [kubernetes]
  file: services.yaml
  command: kubectl get services -n {namespace} -o yaml
  settles: [host-port]
  could-open: [host-port]
- what: The namespace's volume claims and default limits
  on: [kubernetes]
  file: claims.yaml
  command: kubectl get persistentvolumeclaims,limitranges -n {namespace} -o yaml
  settles: [shared-volume, no-resource-limit]
- what: The cluster's persistent volumes
  on: [kubernetes]
  file: volumes.yaml
  command: kubectl get persistentvolumes -o yaml
  settles: [host-path, runtime-socket, host-service-socket, host-device, secret-mount, shared-volume]
- what: The cluster's nodes, namespaces and runtime classes
  on: [kubernetes]
  file: nodes.yaml
  command: kubectl get nodes,namespaces,runtimeclasses -o yaml
  settles: [runtime-versions, shared-kernel, isolation-layer]
- what: The roles and bindings of the whole cluster, since one in any namespace can name the account
  on: [kubernetes]
  file: cluster-roles.yaml
  command: kubectl get clusterroles,clusterrolebindings,roles,rolebindings -A -o yaml
  settles: [cluster-right]
  could-open: [cluster-right]
- what: The kubelet's settings. Put a node's name in place of NODE
  on: [kubernetes]
  file: kubelet.json
  command: kubectl get --raw /api/v1/nodes/{node}/proxy/configz
  settles: [kubelet-api, no-resource-limit]
- what: What each runtime handler starts, where the kit runs on the pod's own node
  on: [kubernetes]
  file: containerd-dump.toml
  command: containerd config dump

- what: The version of bubblewrap
  on: [bubblewrap]
  file: bwrap-version.txt
  command: bwrap --version
  settles: [runtime-versions]
- what: The bwrap command as it runs, and the user who starts it
  on: [bubblewrap]
  by-hand: true
  file: bwrap.txt
  command: ps -ww -o user,args -C bwrap
  settles: [privilege-configuration, host-interfaces, configuration]
- what: The effective state, which the run kit's collect.sh reads from the host's kernel. Run it as root, with the command that enters the sandbox
  on: [bubblewrap]
  also-by-kit: true
  settles: [proc-unmasked]
- what: The version of runc, if it is the runtime
  on: [oci]
  file: runc-version.txt
  command: runc --version
  settles: [runtime-versions]
- what: The version of gVisor, if it is the runtime
  on: [oci]
  file: runsc-version.txt
  command: runsc --version
  settles: [runtime-versions]
- what: The bundle's config.json, and the command that starts the runtime
  on: [oci]
  settles: [privilege-configuration, host-interfaces, configuration]
- what: The microVM's configuration file, and the commands that start the jailer and the monitor
  on: [microvm]
  settles: [privilege-configuration, host-interfaces, configuration]
- what: The agent's version, as claude --version, codex --version or npm ls -g prints it
  on: [agent]
  settles: [runtime-versions]
- what: Every settings file of the agent, and the command that starts it
  on: [agent]
  settles: [privilege-configuration, host-interfaces, configuration]
- what: The configuration with which the sandbox is started, such as an inspect report, a manifest or the whole command
  on: [other]
  also-by-kit: true
  settles: [privilege-configuration, host-interfaces, configuration]

- what: The host's firewall rules, with the input chain that stands before the host's own address. Run this as root. If the host uses iptables, send the output of both iptables-save and ip6tables-save
  on: [docker, podman, compose, oci, bubblewrap, microvm, agent, other]
  by-hand: true
  also-by-kit: true
  file: firewall.txt
  command: nft list ruleset
  settles: [open-egress, allowed-destination, dns, peer-network, cloud-metadata, host-gateway]
  could-close: [open-egress, dns, peer-network, host-gateway]
  formats: [nftables, iptables-save]
- what: The firewall's rules as they are during the round
  on: &walled [docker, podman, compose, oci, bubblewrap, microvm, agent, other]
  file: firewall.txt
  command: nft list ruleset
  formats: [nftables]
- {what: The same for IPv4 under iptables, on: *walled, file: iptables.txt, command: iptables-save, formats: [iptables-save]}
- {what: The same for IPv6 under iptables, on: *walled, file: ip6tables.txt, command: ip6tables-save, formats: [iptables-save]}
- what: "The owner's answer to one question: does the host run, obey or follow any file that the workload leaves, such as a script, a Git hook or a link?"
  settles: [link-traversal]
- what: The script or job that makes a sandbox for each task, and removes it afterwards
  settles: [reused-environment, residual-state]
- what: The settings of the log that records the workload's actions, and a short sample of that log
  settles: [audit-gap]
- what: The agent's list of tools, its settings for approval, and its system prompt
  settles: [tool, unsandboxed-tool, tool-denylist, prompt-only-restriction, standing-privilege]
- what: "Answers to three questions: what can the untrusted code control at the start, what must it never be able to do, and when must a test stop?"
  settles: [threat-model]
- what: Any other setting or record that shows whether these are open. The files that you have sent do not say
  settles: [all-sent]
