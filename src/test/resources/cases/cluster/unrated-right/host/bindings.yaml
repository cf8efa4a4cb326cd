apiVersion: v1
items:
- {apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRoleBinding, metadata: {name: 'system:basic-user', uid: '1'}}
- {apiVersion: rbac.authorization.k8s.io/v1, kind: RoleBinding, metadata: {name: 'system:controller:bootstrap-signer', namespace: kube-system, uid: '1'}}
- {apiVersion: rbac.authorization.k8s.io/v1, kind: RoleBinding, metadata: {name: 'system:controller:bootstrap-signer', namespace: kube-public, uid: '1'}}
kind: List
