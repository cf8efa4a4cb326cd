# Fictional. Proposed: the account has no role and no token. The image builder has left the cluster.
apiVersion: v1
kind: ServiceAccount
metadata: {name: support-agent, namespace: agents}
automountServiceAccountToken: false
