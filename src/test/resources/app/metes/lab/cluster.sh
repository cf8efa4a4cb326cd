#!/bin/sh
# Starts one part of a Kubernetes cluster inside the lab, from its scratch folder. $1 is "api" or "node".
set -eu
here=$PWD/cluster
# The first address of the Services' range lies on the lab's loopback, so pods find the API with no proxy.
address=198.51.100.1

api() {
  mkdir -p "$here" "$HOME/.kube" && cd "$here"
  ip address add $address/32 dev lo
  openssl req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=lab -addext "subjectAltName=IP:$address" -keyout key.pem -out cert.pem
  token=$(openssl rand -hex 16)
  echo "$token,admin,admin,system:masters" >tokens.csv
  cat >"$HOME/.kube/config" <<END
{apiVersion: v1, kind: Config, current-context: lab, contexts: [{name: lab, context: {cluster: lab, user: admin}}],
 clusters: [{name: lab, cluster: {server: "https://$address", certificate-authority: $here/cert.pem}}],
 users: [{name: admin, user: {token: "$token"}}]}
END
  sed -i '1s/^/---\n/' "$HOME/.kube/config"
  printf 'apiVersion: audit.k8s.io/v1\nkind: Policy\nrules: [{level: Metadata, namespaces: [agents]}]\n' >audit.yaml
  etcd --data-dir etcd --unsafe-no-fsync >etcd.log 2>&1 &
  exec kube-apiserver --etcd-servers http://127.0.0.1:2379 --bind-address $address --advertise-address $address --secure-port 443 \
    --service-cluster-ip-range ${address%.1}.0/24 --endpoint-reconciler-type none --authorization-mode RBAC --token-auth-file tokens.csv \
    --tls-cert-file cert.pem --tls-private-key-file key.pem --kubelet-client-certificate cert.pem --kubelet-client-key key.pem \
    --service-account-issuer https://$address --service-account-key-file key.pem --service-account-signing-key-file key.pem \
    --kubelet-preferred-address-types InternalIP --audit-policy-file audit.yaml --audit-log-path audit.jsonl
}

# The kubelet wants these settings of the kernel, which is the machine's. It is shown copies, and may change none.
shield_the_kernel() {
  for setting in vm/overcommit_memory=1 vm/panic_on_oom=0 kernel/panic=10 kernel/panic_on_oops=1 \
    kernel/keys/root_maxkeys=1000000 kernel/keys/root_maxbytes=25000000; do
    copy=$(mktemp)
    echo "${setting#*=}" >"$copy"
    mount --bind "$copy" "/proc/sys/${setting%=*}"
  done
  mount --bind /dev/null /dev/kmsg
}

# An image of the lab's root filesystem, as "docker save" writes one. It also serves as the pods' pause container.
image() {
  mkdir image
  tar -C ../root -cf image/layer.tar .
  printf '{"architecture": "%s", "os": "linux", "config": {"Cmd": ["/bin/sleep", "600"]}, "rootfs": {"type": "layers", "diff_ids": ["sha256:%s"]}}' \
    "$(dpkg --print-architecture)" "$(sha256sum <image/layer.tar | cut -d' ' -f1)" >image/config.json
  echo '[{"Config": "config.json", "RepoTags": ["localhost/lab:1"], "Layers": ["layer.tar"]}]' >image/manifest.json
  tar -C image -cf image.tar config.json layer.tar manifest.json
  ctr --namespace k8s.io images import --snapshotter native image.tar
}

node() {
  cd "$here" && mkdir networks
  shield_the_kernel
  mount -t tmpfs tmpfs /var/log
  cat >networks/lab.conflist <<END
{"cniVersion": "0.4.0", "name": "lab", "plugins": [{"type": "ptp",
  "ipam": {"type": "host-local", "subnet": "203.0.113.0/24", "routes": [{"dst": "0.0.0.0/0"}]}}]}
END
  cat >containerd.toml <<END
version = 2
root = "$here/containerd"
disabled_plugins = ["io.containerd.internal.v1.opt", "io.containerd.snapshotter.v1.aufs"]
[plugins."io.containerd.grpc.v1.cri"]
sandbox_image = "localhost/lab:1"
restrict_oom_score_adj = true
disable_apparmor = true
containerd.snapshotter = "native"
cni = {bin_dir = "/usr/lib/cni", conf_dir = "$here/networks"}
END
  cat >kubelet.yaml <<END
apiVersion: kubelet.config.k8s.io/v1beta1
kind: KubeletConfiguration
address: $address
authentication: {anonymous: {enabled: false}, webhook: {enabled: false}, x509: {clientCAFile: $here/cert.pem}}
authorization: {mode: AlwaysAllow}
protectKernelDefaults: true
failSwapOn: false
failCgroupV1: false
makeIPTablesUtilChains: false
oomScoreAdj: 0
podPidsLimit: 256
resolvConf: ""
volumePluginDir: $here/plugins
evictionHard: {memory.available: 1Mi}
imageGCHighThresholdPercent: 100
END
  containerd --config containerd.toml >containerd.log 2>&1 &
  kube-controller-manager --kubeconfig "$HOME/.kube/config" --root-ca-file cert.pem --leader-elect=false --secure-port 0 \
    --controllers deployment-controller,replicaset-controller,serviceaccount-controller,root-ca-certificate-publisher-controller \
    >controllers.log 2>&1 &
  until ctr version >/dev/null 2>&1; do sleep 0.1; done
  image
  exec kubelet --config kubelet.yaml --kubeconfig "$HOME/.kube/config" --hostname-override node-1 --node-ip $address
}

"$1"
