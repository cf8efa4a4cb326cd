apiVersion: cilium.io/v2
kind: CiliumClusterwideNetworkPolicy
metadata: {name: partners}
spec:
  endpointSelector: {}
  egress: [{toGroups: [{aws: {securityGroupsIds: [sg-0]}}]}]
