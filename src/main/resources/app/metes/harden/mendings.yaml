# The smallest change that closes an interface, as a diff. "run" holds flags of docker run and podman run, "compose"
# keys of a service, "container" and "pod" fields of their spec, and "object" a further Kubernetes object.
# Where a part removes nothing, "metes harden" adds its lines as they stand.
- interfaces: [host-path, runtime-socket, host-service-socket]
  note: If the task needs files from there, copy them in before it starts.
  run: "- --volume {target}:{inside}"
  compose: |
    . volumes:
    -   - "{target}:{inside}"
  container: |
    . volumeMounts:
    -   - {name: VOLUME, mountPath: "{inside}"}
  pod: |
    . volumes:
    -   - {name: VOLUME, hostPath: {path: "{target}"}}
- interfaces: [mount-propagation]
  run: |
    - --volume {target}:{inside}:rshared
    + --volume {target}:{inside}:rprivate
  compose: |
    . volumes:
    -   - "{target}:{inside}:rshared"
    +   - "{target}:{inside}:rprivate"
  container: |
    . volumeMounts:
    .   - name: VOLUME
    .     mountPath: "{inside}"
    -     mountPropagation: Bidirectional
  pod: |
    . volumes:
    .   - {name: VOLUME, hostPath: {path: "{target}"}}
- interfaces: [host-device]
  run: "- --device {target}"
  compose: |
    . devices:
    -   - "{target}"
  container: |
    . volumeMounts:
    -   - {name: VOLUME, mountPath: "{inside}"}
  pod: |
    . volumes:
    -   - {name: VOLUME, hostPath: {path: "{target}"}}
- interfaces: [shared-volume]
  note: The task then gets an empty folder that ends with it.
  run: |
    - --volume {target}:{inside}
    + --tmpfs {inside}
  compose: |
    . volumes:
    -   - "{target}:{inside}"
    + tmpfs: ["{inside}"]
  container: |
    . volumeMounts:
    .   - {name: VOLUME, mountPath: "{inside}"}
  pod: |
    . volumes:
    .   - name: VOLUME
    -     persistentVolumeClaim: {claimName: "{target}"}
    +     emptyDir: {}
- interfaces: [runtime-api]
  note: Block the address in the firewall too.
  run: "- --env DOCKER_HOST={target}"
  compose: |
    . environment:
    -   DOCKER_HOST: "{target}"
  container: |
    . env:
    -   - {name: DOCKER_HOST, value: "{target}"}
- interfaces: [cluster-api]
  note: Remove any projected token too, and the bindings that the account no longer needs.
  pod: "+ automountServiceAccountToken: false"
- interfaces: [host-gateway]
  note: If the task needs a network, drop what comes from that network in the input chain of the host's firewall instead.
  run: "+ --network none"
  compose: "+ network_mode: none"
- interfaces: [host-pid]
  run: "- --pid=host"
  compose: "- pid: host"
  pod: "- hostPID: true"
- interfaces: [host-network]
  run: "- --network=host"
  compose: "- network_mode: host"
  pod: "- hostNetwork: true"
- interfaces: [host-ipc]
  run: "- --ipc=host"
  compose: "- ipc: host"
  pod: "- hostIPC: true"
- interfaces: [host-uts]
  run: "- --uts=host"
  compose: "- uts: host"
  pod: "- hostNetwork: true"
- interfaces: [host-cgroup]
  run: "+ --cgroupns private"
  compose: "+ cgroup: private"
- interfaces: [host-users]
  pod: "+ hostUsers: false"
- interfaces: [host-port]
  run: "- --publish {target}:PORT"
  compose: |
    . ports:
    -   - "{target}:PORT"
  container: |
    . ports:
    .   - containerPort: PORT
    -     hostPort: {target}
- interfaces: [gpu]
  run: "- --gpus all"
  compose: "- gpus: all"
  container: |
    . resources:
    .   limits:
    -     nvidia.com/gpu: 1
- interfaces: [proc-unmasked]
  run: "- --security-opt systempaths=unconfined"
  compose: |
    . security_opt:
    -   - systempaths=unconfined
  container: |
    . securityContext:
    -   procMount: Unmasked
- interfaces: [privileged]
  note: Then add back only the one capability or device that the task needs.
  run: "- --privileged"
  compose: "- privileged: true"
  container: |
    . securityContext:
    -   privileged: true
- interfaces: [capability]
  run: "- --cap-add {target}"
  compose: |
    . cap_add:
    -   - {target}
  container: |
    . securityContext:
    .   capabilities:
    .     add:
    -       - {target}
- interfaces: [default-capabilities]
  run: "+ --cap-drop ALL"
  compose: "+ cap_drop: [ALL]"
  container: |
    . securityContext:
    +   capabilities: {drop: [ALL]}
- interfaces: [root-user]
  note: The user 10001 must be able to write to the task's own folder. Any other id but 0 will do too.
  run: "+ --user 10001:10001"
  compose: '+ user: "10001:10001"'
  container: |
    . securityContext:
    +   runAsNonRoot: true
    +   runAsUser: 10001
- interfaces: [privilege-escalation]
  run: "+ --security-opt no-new-privileges"
  compose: |
    . security_opt:
    +   - no-new-privileges
  container: |
    . securityContext:
    +   allowPrivilegeEscalation: false
- interfaces: [unsafe-sysctl]
  run: "- --sysctl {target}=VALUE"
  compose: |
    . sysctls:
    -   {target}: VALUE
  pod: |
    . securityContext:
    .   sysctls:
    -     - {name: {target}, value: VALUE}
- interfaces: [seccomp-unconfined]
  run: "- --security-opt seccomp=unconfined"
  compose: |
    . security_opt:
    -   - seccomp=unconfined
  container: |
    . securityContext:
    +   seccompProfile: {type: RuntimeDefault}
- interfaces: [apparmor-unconfined]
  run: "- --security-opt apparmor=unconfined"
  compose: |
    . security_opt:
    -   - apparmor=unconfined
  container: |
    . securityContext:
    -   appArmorProfile: {type: Unconfined}
    +   appArmorProfile: {type: RuntimeDefault}
- interfaces: [selinux-unconfined]
  run: "- --security-opt label=disable"
  compose: |
    . security_opt:
    -   - label=disable
  container: |
    . securityContext:
    -   seLinuxOptions: {type: spc_t}
- interfaces: [shared-kernel]
  note: gVisor must be installed on the host first.
  run: "+ --runtime runsc"
  compose: "+ runtime: runsc"
  pod: "+ runtimeClassName: gvisor"
  object: |
    + apiVersion: node.k8s.io/v1
    + kind: RuntimeClass
    + metadata: {name: gvisor}
    + handler: runsc
- interfaces: [writable-root]
  note: Give the task a temporary filesystem for its scratch files.
  run: "+ --read-only"
  compose: "+ read_only: true"
  container: |
    . securityContext:
    +   readOnlyRootFilesystem: true
- interfaces: [open-egress, dns, cloud-metadata]
  note: This stops all outbound traffic. If the task needs some, allow only those destinations, through a proxy.
  run: "+ --network none"
  compose: "+ network_mode: none"
  object: |
    + apiVersion: networking.k8s.io/v1
    + kind: NetworkPolicy
    + metadata: {name: deny-egress, namespace: NAMESPACE}
    + spec:
    +   podSelector: {matchLabels: {app: APP}}
    +   policyTypes: [Egress]
- interfaces: [secret-env]
  note: Let a proxy outside the sandbox add the credential. Replace the old one, since the workload could read it.
  run: "- --env {target}=VALUE"
  compose: |
    . environment:
    -   {target}: VALUE
  container: |
    . env:
    -   - {name: {target}, valueFrom: {secretKeyRef: {name: SECRET, key: KEY}}}
- interfaces: [secret-mount]
  note: Replace the secret afterwards, since the workload could read it.
  container: |
    . volumeMounts:
    -   - {name: VOLUME, mountPath: "{inside}"}
  pod: |
    . volumes:
    -   - {name: VOLUME, secret: {secretName: "{target}"}}
- interfaces: [no-resource-limit]
  note: Choose limits that suit the task.
  run: |
    + --memory 2g
    + --pids-limit 512
  compose: |
    + mem_limit: 2g
    + pids_limit: 512
