claims:
  - {key: P1, says: It reads no key of the host., interfaces: ["host-path:/etc/worker"]}
  - {key: P2, says: It reaches no other worker., interfaces: [open-egress, peer-network]}
