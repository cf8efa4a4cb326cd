# Fictional. Proposed: a builder that needs no socket of the node, under gVisor.
apiVersion: apps/v1
kind: Deployment
metadata: {name: image-builder, namespace: agents}
spec:
  selector:
    matchLabels: {app: image-builder}
  template:
    metadata:
      labels: {app: image-builder}
    spec:
      runtimeClassName: gvisor
      automountServiceAccountToken: false
      hostUsers: false
      securityContext: {runAsNonRoot: true, runAsUser: 10006, seccompProfile: {type: RuntimeDefault}}
      containers:
        - name: main
          image: registry.example.test/image-builder:1.0
          securityContext: {allowPrivilegeEscalation: false, readOnlyRootFilesystem: true, capabilities: {drop: [ALL]}}
          resources: {limits: {memory: 8Gi}}
          volumeMounts:
            - {name: cache, mountPath: /cache}
            - {name: registry, mountPath: /registry}
      volumes:
        - {name: cache, emptyDir: {}}
        - {name: registry, secret: {secretName: registry-push}}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {name: image-builder, namespace: agents}
spec:
  podSelector:
    matchLabels: {app: image-builder}
  policyTypes: [Egress]
  egress:
    - to: [{ipBlock: {cidr: 198.51.100.32/32}}]
      ports: [{port: 443, protocol: TCP}]
