# Fictional. It builds the images of the agents' tools.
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
      automountServiceAccountToken: false
      securityContext: {runAsUser: 0, seccompProfile: {type: RuntimeDefault}}
      containers:
        - name: main
          image: registry.example.test/image-builder:0.9
          securityContext: {allowPrivilegeEscalation: false, readOnlyRootFilesystem: true, capabilities: {drop: [ALL]}}
          resources: {limits: {memory: 8Gi}}
          volumeMounts:
            - {name: containerd, mountPath: /run/containerd/containerd.sock}
            - {name: cache, mountPath: /cache}
            - {name: registry, mountPath: /registry}
      volumes:
        - {name: containerd, hostPath: {path: /run/containerd/containerd.sock, type: Socket}}
        - {name: cache, persistentVolumeClaim: {claimName: package-cache}}
        - {name: registry, secret: {secretName: registry-push}}
