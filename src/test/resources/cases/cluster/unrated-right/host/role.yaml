apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: extra}
rules: [{apiGroups: [helm.toolkit.fluxcd.io], resources: [helmreleases], verbs: [create]}]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: extra, namespace: other}
roleRef: {kind: ClusterRole, name: extra}
subjects: [{kind: ServiceAccount, name: worker, namespace: agents}]
