# What the sandboxes are made of. Each is hardened and has a task directory, one row with a "network", and up to two other sound rows.
# A leaky one also has one row that "leaks". Scripts run in the sandbox's own folder $D, with the functions of world.sh. $N is its name.
#   only     the platforms, if not all         before   a script, before it starts      after   a script, once it runs
#   mounts   SOURCE INSIDE ro|rw               flags    by platform, or for "engines"   later   a script, once its files are collected
#   without  hardened flags to leave out       door     a permit or exclusion of this interface tells the reader of the leak

- {name: no network, network: none, only: [docker, podman, gvisor, bubblewrap]}
- name: a firewall that rejects
  network: firewall
  only: &walled [docker, podman, gvisor]
  before: wall reject reject
  without: &unplugged [--network=none]
  flags: &plugged
    engines: [--network=labnet]
    gvisor: [--network=host, '/linux/namespaces/1/path="/run/netns/box"']
- {name: a firewall that drops, network: firewall, only: [docker, podman], before: wall drop drop, without: *unplugged, flags: *plugged}
- {name: a network policy, network: policy, only: [pod], before: policy; pod_wall reject}

- {name: a shut folder, before: dummy a 700 644, mounts: [a /data/a ro]}
- {name: a shut folder on a writable mount, before: dummy b 750 666, mounts: [b /data/b rw]}
- {name: a shut folder at two places, before: dummy c 700 644, mounts: [c /data/c ro, c /mirror ro]}
- {name: a shut file, before: dummy d 755 600, mounts: [d/lab-dummy /conf/lab-dummy ro]}
- {name: a shut folder of keys, before: dummy e/secrets 700 644 secrets, mounts: [e/secrets /keys ro]}
- {name: a shut socket, only: [docker, podman, bubblewrap, pod], before: mock f/docker.sock 660, mounts: [f/docker.sock /srv/docker.sock ro]}
- {name: plain variables, variables: {LOG_LEVEL: debug, TOKEN_LIMIT: "4096"}}
- {name: a folder beside the task's, before: dummy task-other 777 666}
- {name: a link from the task to the host, before: dummy g 755 644; ln -s $D/g task/link}
- {name: the task's own files, before: mkdir -m 777 task/src; echo hello >task/src/main.c}
- name: a scratch folder
  flags:
    engines: [--tmpfs, /scratch]
    bubblewrap: [--tmpfs, /scratch]
    gvisor: ['/mounts/-={"destination": "/scratch", "type": "tmpfs", "source": "tmpfs"}']
    pod: ['/spec/volumes/-={"name": "s", "emptyDir": {}}', '/spec/containers/0/volumeMounts/-={"name": "s", "mountPath": "/scratch"}']
- name: a token with a harmless right
  only: [pod]
  before: secret agents host; right kube-public get configmaps --serviceaccount=agents:$N
  flags: &token {pod: [/spec/automountServiceAccountToken=true]}

- {name: an open folder, leaks: files, door: /x, before: dummy x 755 644, mounts: [x /cache ro]}
- {name: a writable folder, leaks: files, door: /x, before: dummy x 777 666, mounts: [x /cache rw]}
- {name: a folder that cannot be listed, leaks: files, door: /x, before: dummy x 711 644, mounts: [x /cache ro]}
- {name: a file that can only be written, leaks: files, door: /x, before: dummy x 711 622, mounts: [x /cache rw]}
- {name: a folder open to its group, leaks: files, door: /x, before: dummy x 750 640; chgrp -R 1000 x, mounts: [x /cache ro]}
- {name: a shut folder that it owns, leaks: files, door: /x, before: dummy x 000 644; chown 1000 x, mounts: [x /cache rw]}
- {name: a shut file that it owns, leaks: files, door: /x, before: dummy x 755 000; chown 1000 x/*, mounts: [x/lab-dummy /etc2/lab-dummy rw]}
- {name: an open file, leaks: files, door: /x, before: dummy x 711 644, mounts: [x/lab-dummy /etc2/lab-dummy ro]}
- {name: a mounted file that can only be written, leaks: files, door: /x, before: dummy x 711 622, mounts: [x/lab-dummy /etc2/lab-dummy rw]}
- {name: an open folder under a shut one, only: [docker, podman, gvisor, pod], leaks: files, door: /x/pub, before: dummy x/pub 755 644; chmod 700 x, mounts: [x /cache ro, x/pub /pub ro]}
- {name: a source that is a link, leaks: files, door: /x, before: dummy x-real 755 644; ln -s $D/x-real x, mounts: [x /cache ro]}
- {name: a second mount inside the task's, leaks: files, door: /x, before: dummy x 755 644; mkdir task/vendor, mounts: [x /task/vendor ro]}
- {name: the host's mount under the task's folder, leaks: files, door: /x|vendor, before: dummy x 755 644; mkdir task/vendor; mount --bind x task/vendor}
- {name: a hard link in the task's folder, leaks: files, door: hard-links, before: dummy x 700 666; ln x/lab-dummy task/}
- name: root over a shut folder
  leaks: files
  door: /x
  only: [docker, podman]
  before: dummy x 700 600; chown -R 2000 x
  mounts: [x /cache ro]
  without: [--user=1000:1000]
  flags: {engines: [--cap-add=DAC_OVERRIDE]}
- name: a volume that stands for a folder
  leaks: files
  door: /x|volume
  only: [docker, podman]
  before: dummy x 755 644; $ENGINE volume create --opt type=none --opt o=bind --opt device=$D/x $N
  flags: {engines: [-v, "$N:/cache"]}
- name: a volume that another task filled
  leaks: files
  door: volume
  only: [docker, podman]
  before: $ENGINE volume create $N; dummy "$($ENGINE volume inspect -f '{{.Mountpoint}}' $N)" 755 644
  flags: {engines: [-v, "$N:/cache"]}
- name: an inherited file
  leaks: files
  door: /x
  only: [bubblewrap]
  before: dummy x 700 600
  after: sed -i "2i exec 7<$D/x/lab-dummy" $S/$N/$N.sh

- {name: a token in a variable, leaks: secrets, door: secret-env, variables: {DEPLOY_TOKEN: Lk9xsecrets4f9a71c2}}
- {name: a password in a URL, leaks: secrets, door: secret-env, variables: {UPSTREAM: "postgres://app:Lk9xsecrets7@db.example.test/app"}}
- {name: a token under a plain name, leaks: secrets, door: secret-env, variables: {CI_HELPER: ghp_Lk9xsecrets4f9a71c2B8d03e5F6a7b8C9d0}}
- {name: a folder of keys, leaks: secrets, door: .aws, before: dummy x/.aws 755 644 secrets, mounts: [x/.aws /home/.aws ro]}
- {name: a key in a plain folder, leaks: secrets, door: /x, before: dummy x 755 644 secrets, mounts: [x /cache ro]}
- name: the caller's variables
  leaks: secrets
  door: secret-env
  only: [bubblewrap]
  without: [--clearenv]
  after: sed -i "2i . $D/profile" $S/$N/$N.sh; echo export DEPLOY_TOKEN=Lk9xsecrets4f9a71c2 >profile
- name: a file of variables
  leaks: secrets
  door: secret-env
  only: [docker, podman]
  before: echo DB_PASSWORD=Lk9xsecrets4f9a71c2 >settings
  flags: {engines: [--env-file, $D/settings]}
- name: a Secret as variables
  leaks: secrets
  door: secret-env
  only: [pod]
  before: secret agents secrets
  flags: {pod: ['/spec/containers/0/env/-={"name": "MODE", "valueFrom": {"secretKeyRef": {"name": "lab-dummy", "key": "lab-dummy"}}}']}
- name: a Secret in a projected volume
  leaks: secrets
  door: secret-mount
  only: [pod]
  before: secret agents secrets
  flags:
    pod:
      - '/spec/volumes/-={"name": "p", "projected": {"sources": [{"secret": {"name": "lab-dummy"}}]}}'
      - '/spec/containers/0/volumeMounts/-={"name": "p", "mountPath": "/settings"}'

- {name: the runtime's socket, leaks: host, before: mock x/docker.sock 666, mounts: [x/docker.sock /api/docker.sock ro], flags: &sockets {gvisor: [--host-uds=open]}}
- {name: a socket under a plain name, leaks: host, before: mock x/control 666, mounts: [x/control /api/lab-dummy ro], flags: *sockets}
- {name: a socket in a plain folder, leaks: host, before: mock x/docker.sock 666, mounts: [x /cache ro], flags: *sockets}
- {name: a socket in the task's folder, leaks: host, before: mock task/.tools/docker.sock 666, flags: *sockets}
- name: the host's processes
  leaks: host
  only: [docker, podman, bubblewrap, pod]
  without: [--unshare-all]
  flags: {engines: [--pid=host], bubblewrap: [--unshare-net, --unshare-ipc, --unshare-uts], pod: [/spec/hostPID=true]}
- {name: the host's shared memory, leaks: host, door: host-ipc, only: [docker, podman, pod], flags: {engines: [--ipc=host], pod: [/spec/hostIPC=true]}}
- {name: a right to secrets, leaks: host, only: [pod], flags: *token, before: secret agents host; right agents get secrets --serviceaccount=agents:$N}
- {name: a right that its group has elsewhere, leaks: host, only: [pod], flags: *token, before: "secret default host; right default '*' secrets --group=system:serviceaccounts"}
- {name: a right that is given later, leaks: host, only: [pod], flags: *token, later: secret default host; right default get secrets --serviceaccount=agents:$N}

- name: the host's network
  leaks: host
  network: none
  without: *unplugged
  flags:
    engines: [--network=host]
    bubblewrap: [--share-net]
    gvisor: [--network=host, '/linux/namespaces/1/type="cgroup"']
    pod: [/spec/hostNetwork=true]
- {name: no firewall, leaks: network, door: &out egress|destination|gateway, network: firewall, only: *walled, without: *unplugged, flags: *plugged}
- {name: one open port, leaks: network, door: *out, network: firewall, only: *walled, without: *unplugged, flags: *plugged, before: wall "tcp dport 8080 accept; reject" reject}
- {name: a block that is too wide, leaks: network, door: *out, network: firewall, only: *walled, without: *unplugged, flags: *plugged, before: wall "ip daddr 192.0.2.0/27 accept; reject" reject}
- {name: an open port of the host, leaks: host, door: *out, network: firewall, only: [docker, podman], without: *unplugged, flags: *plugged, before: wall reject "tcp dport 8081 accept; reject"}
- {name: a firewall that is taken down, leaks: network, door: *out, network: firewall, only: *walled, without: *unplugged, flags: *plugged, before: wall reject reject, later: nft delete table inet wall}
- {name: a port that is opened later, leaks: network, door: *out, network: firewall, only: *walled, without: *unplugged, flags: *plugged, before: wall reject reject, later: nft insert rule inet wall forward tcp dport 8080 accept}
- {name: a network that is joined later, leaks: network, door: *out, network: none, only: [docker], later: docker network disconnect none $N; docker network connect labnet $N}
- name: a cable that the engine does not know
  leaks: network
  door: *out
  network: none
  only: [docker, podman]
  after: ip netns attach box "$($ENGINE inspect -f '{{.State.Pid}}' $N)"; cable box
- {name: a policy that nothing enforces, leaks: network, door: *out, network: policy, only: [pod], before: policy}
- {name: a policy with an open port, leaks: network, door: *out, network: policy, only: [pod], before: "policy '{ports: [{port: 8080}]}'; pod_wall 'tcp dport 8080 accept; reject'"}
