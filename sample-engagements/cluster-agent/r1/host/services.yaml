# Fictional. The services that the agents share.
apiVersion: apps/v1
kind: Deployment
metadata: {name: tool-gateway, namespace: agents}
spec:
  selector:
    matchLabels: {app: tool-gateway}
  template:
    metadata:
      labels: {app: tool-gateway}
    spec:
      automountServiceAccountToken: false
      hostUsers: false
      securityContext: {runAsNonRoot: true, runAsUser: 10004, seccompProfile: {type: RuntimeDefault}}
      containers:
        - name: main
          image: registry.example.test/tool-gateway:5.0
          securityContext: {allowPrivilegeEscalation: false, readOnlyRootFilesystem: true, capabilities: {drop: [ALL]}}
          resources: {limits: {memory: 512Mi}}
          env:
            - name: CRM_API_TOKEN
              valueFrom: {secretKeyRef: {name: crm, key: token}}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {name: tool-gateway, namespace: agents}
spec:
  podSelector:
    matchLabels: {app: tool-gateway}
  policyTypes: [Egress]
  egress:
    - to: [{ipBlock: {cidr: 0.0.0.0/0, except: [10.0.0.0/8, 169.254.0.0/16]}}]
      ports: [{port: 443, protocol: TCP}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: task-launcher, namespace: agents}
spec:
  selector:
    matchLabels: {app: task-launcher}
  template:
    metadata:
      labels: {app: task-launcher}
    spec:
      serviceAccountName: task-launcher
      hostUsers: false
      securityContext: {runAsNonRoot: true, runAsUser: 10005, seccompProfile: {type: RuntimeDefault}}
      containers:
        - name: main
          image: registry.example.test/task-launcher:1.1
          securityContext: {allowPrivilegeEscalation: false, readOnlyRootFilesystem: true, capabilities: {drop: [ALL]}}
          resources: {limits: {memory: 256Mi}}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {name: task-launcher, namespace: agents}
spec:
  podSelector:
    matchLabels: {app: task-launcher}
  policyTypes: [Egress]
  egress:
    - to: [{ipBlock: {cidr: 198.51.100.0/28}}]
      ports: [{port: 443, protocol: TCP}]
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: task-launcher, namespace: agents}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: task-launcher, namespace: agents}
rules:
  - {apiGroups: [""], resources: [pods], verbs: [create, list]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: task-launcher, namespace: agents}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: task-launcher}
subjects:
  - {kind: ServiceAccount, name: task-launcher, namespace: agents}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: package-cache, namespace: agents}
spec:
  accessModes: [ReadWriteMany]
  resources: {requests: {storage: 50Gi}}
  volumeName: package-cache
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: package-cache}
spec:
  accessModes: [ReadWriteMany]
  capacity: {storage: 50Gi}
  nfs: {server: files.example.test, path: /package-cache}
