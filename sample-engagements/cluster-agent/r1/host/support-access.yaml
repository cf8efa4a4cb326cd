# Fictional. The support agent's account and its rights.
apiVersion: v1
kind: ServiceAccount
metadata: {name: support-agent, namespace: agents}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: support-agent, namespace: agents}
rules:
  - {apiGroups: [""], resources: [configmaps, secrets], verbs: [get]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: support-agent, namespace: agents}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: support-agent}
subjects:
  - {kind: ServiceAccount, name: support-agent, namespace: agents}
