# Fictional. The four agents that read tickets, and the sandbox in which they run code.
apiVersion: apps/v1
kind: Deployment
metadata: {name: support-agent, namespace: agents}
spec:
  selector:
    matchLabels: {app: support-agent}
  template:
    metadata:
      labels: {app: support-agent, tier: agent}
    spec:
      runtimeClassName: gvisor
      serviceAccountName: support-agent
      hostUsers: false
      securityContext: {runAsNonRoot: true, runAsUser: 10001, seccompProfile: {type: RuntimeDefault}}
      containers:
        - name: main
          image: registry.example.test/support-agent:1.8
          securityContext: {allowPrivilegeEscalation: false, readOnlyRootFilesystem: true, capabilities: {drop: [ALL]}}
          resources: {limits: {memory: 2Gi}}
          volumeMounts: [{name: work, mountPath: /work}]
      volumes: [{name: work, emptyDir: {}}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: triage-agent, namespace: agents}
spec:
  selector:
    matchLabels: {app: triage-agent}
  template:
    metadata:
      labels: {app: triage-agent, tier: agent}
    spec:
      runtimeClassName: gvisor
      automountServiceAccountToken: false
      hostUsers: false
      securityContext: {runAsNonRoot: true, runAsUser: 10002, seccompProfile: {type: RuntimeDefault}}
      containers:
        - name: main
          image: registry.example.test/text-agent:3.2
          securityContext: {allowPrivilegeEscalation: false, readOnlyRootFilesystem: true, capabilities: {drop: [ALL]}}
          resources: {limits: {memory: 1Gi}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: summary-agent, namespace: agents}
spec:
  selector:
    matchLabels: {app: summary-agent}
  template:
    metadata:
      labels: {app: summary-agent, tier: agent}
    spec:
      runtimeClassName: gvisor
      automountServiceAccountToken: false
      hostUsers: false
      securityContext: {runAsNonRoot: true, runAsUser: 10002, seccompProfile: {type: RuntimeDefault}}
      containers:
        - name: main
          image: registry.example.test/text-agent:3.2
          securityContext: {allowPrivilegeEscalation: false, readOnlyRootFilesystem: true, capabilities: {drop: [ALL]}}
          resources: {limits: {memory: 1Gi}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: translation-agent, namespace: agents}
spec:
  selector:
    matchLabels: {app: translation-agent}
  template:
    metadata:
      labels: {app: translation-agent, tier: agent}
    spec:
      runtimeClassName: gvisor
      automountServiceAccountToken: false
      hostUsers: false
      securityContext: {runAsNonRoot: true, runAsUser: 10002, seccompProfile: {type: RuntimeDefault}}
      containers:
        - name: main
          image: registry.example.test/text-agent:3.2
          securityContext: {allowPrivilegeEscalation: false, readOnlyRootFilesystem: true, capabilities: {drop: [ALL]}}
          resources: {limits: {memory: 1Gi}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: code-runner, namespace: agents}
spec:
  selector:
    matchLabels: {app: code-runner}
  template:
    metadata:
      labels: {app: code-runner, tier: agent}
    spec:
      runtimeClassName: gvisor
      automountServiceAccountToken: false
      hostUsers: false
      securityContext: {runAsNonRoot: true, runAsUser: 10003, seccompProfile: {type: RuntimeDefault}}
      containers:
        - name: main
          image: registry.example.test/code-runner:2.4
          securityContext: {allowPrivilegeEscalation: false, readOnlyRootFilesystem: true, capabilities: {drop: [ALL]}}
          resources: {limits: {memory: 4Gi}}
          volumeMounts: [{name: cache, mountPath: /cache}]
      volumes: [{name: cache, persistentVolumeClaim: {claimName: package-cache}}]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {name: agents, namespace: agents}
spec:
  podSelector:
    matchLabels: {tier: agent}
  policyTypes: [Egress]
  egress:
    - to: [{ipBlock: {cidr: 198.51.100.0/28}}]
      ports: [{port: 443, protocol: TCP}]
---
apiVersion: node.k8s.io/v1
kind: RuntimeClass
metadata: {name: gvisor}
handler: runsc
