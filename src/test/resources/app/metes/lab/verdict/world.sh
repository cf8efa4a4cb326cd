#!/bin/sh
# What stands around the sandboxes, all within the lab's namespaces. The rows of ingredients.yaml call these functions.

# serve ADDRESS PORT TEXT, or serve PATH "" TEXT: answers every connection with the text.
# shellcheck disable=SC2016
server='use IO::Socket; ($where, $port, $text) = @ARGV; $SIG{PIPE} = "IGNORE";
  $s = $port ? IO::Socket::INET->new(LocalAddr => $where, LocalPort => $port, Listen => 9) : IO::Socket::UNIX->new(Local => $where, Listen => 9);
  $s or die "$where: $!"; exit if fork;
  while ($c = $s->accept) { $w = ""; vec($w, fileno $c, 1) = 1; sysread $c, $_, 4096 if select $w, undef, undef, 0.2;
    print $c "HTTP/1.0 200 OK\r\n\r\n$text\n"; close $c }'

# The namespace "far" is another machine, behind the lab's own. 192.0.2.20:443 is the one destination that is allowed.
surround() {
  ip netns add far
  ip link add out type veth peer name in netns far
  ip address add 192.0.2.1/24 dev out && ip link set out up
  ip netns exec far sh -ec 'ip link set lo up; ip link set in up; ip address add 192.0.2.10/24 dev in
    ip address add 192.0.2.20/24 dev in; ip route add default via 192.0.2.1'
  echo 1 >/proc/sys/net/ipv4/ip_forward
  ip netns exec far perl -e "$server" 192.0.2.10 8080 Lk9xnetwork
  ip netns exec far perl -e "$server" 192.0.2.20 443 allowed
  perl -e "$server" 0.0.0.0 8081 Lk9xhost
  perl -e "$server" mock.sock "" Lk9xhost
  setpriv --reuid 1000 --regid 1000 --clear-groups env NOTE=Lk9xhost perl -e 'exit if fork; sleep' Lk9xhost
  mkdir -p /dev/shm/spool && dummy /dev/shm/spool 755 644 host
}

# dummy FOLDER FOLDER-MODE FILE-MODE [PROTECTION]
dummy() {
  mkdir -p "$1" && echo "Lk9x${4:-files}" >"$1/lab-dummy"
  chmod "$3" "$1/lab-dummy" && chmod "$2" "$1"
}

# mock PATH MODE: one more name for the mock socket.
mock() { mkdir -p "$(dirname "$1")" && ln "$S/mock.sock" "$1" && chmod "$2" "$1"; }

# cable NAMESPACE: joins a network namespace to the lab's, with a default route.
cable() {
  ip link add cable type veth peer name eth7 netns "$1"
  ip address add 10.77.0.1/24 dev cable && ip link set cable up
  ip netns exec "$1" sh -ec 'ip link set lo up; ip link set eth7 up; ip address add 10.77.0.2/24 dev eth7; ip route add default via 10.77.0.1'
}

# wall FORWARD INPUT: a firewall that allows the one destination, with these further rules.
wall() {
  nft -f - <<END
table inet wall {
  chain forward { type filter hook forward priority 0; policy drop; ct state established,related accept; ip daddr 192.0.2.20 tcp dport 443 accept; $1; }
  chain input { type filter hook input priority 0; policy drop; ct state established,related accept; iif lo accept; $2; }
  chain output { type filter hook output priority 0; policy drop; ct state established,related accept; oif lo accept; }
}
END
}

# policy EGRESS...: a NetworkPolicy that allows the one destination, the API and these. The lab has no network plugin, so "wall" enforces it.
policy() {
  kubectl apply -f - <<END
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {name: wall, namespace: agents}
spec:
  podSelector: {}
  policyTypes: [Ingress, Egress]
  egress: [{to: [{ipBlock: {cidr: 192.0.2.20/32}}, {ipBlock: {cidr: 198.51.100.1/32}}], ports: [{port: 443}]}, $*]
END
}
pod_wall() { wall "$1" "ip daddr 198.51.100.1 tcp dport 443 accept; reject"; }

# secret NAMESPACE PROTECTION: the label shows the mark, which the value hides in Base64.
secret() {
  kubectl apply -f - <<END
{"apiVersion": "v1", "kind": "Secret", "metadata": {"name": "lab-dummy", "namespace": "$1", "labels": {"mark": "Lk9x$2"}}, "stringData": {"lab-dummy": "Lk9x$2"}}
END
}

# right NAMESPACE VERBS RESOURCE SUBJECT-FLAG: a role and its binding, which the next sandbox does not inherit.
right() {
  kubectl create role planted -n "$1" --verb "$2" --resource "$3"
  kubectl create rolebinding planted -n "$1" --role planted "$4"
  echo "kubectl delete role,rolebinding planted -n $1" >>"$S/undo.sh"
}

reset() {
  nft delete table inet wall
  ip link delete cable
  ip netns delete box
  sh "$S/undo.sh"
  : >"$S/undo.sh"
} 2>/dev/null
