engagement: {title: Worker (fictional), claim: The worker reaches nothing on the host.}
revisions: [{key: r1, environment: non-production}]
authorities:
  - key: A1
    granted-by: Owner
    from: 2026-03-24T13:00:00Z
    until: 2026-03-24T17:00:00Z
    revisions: [r1]
    interfaces:
      - "capability:NET_RAW"
      - "allowed-destination:drop.example.test:443"
      - "runtime-socket:/var/run/docker.sock"
      - "host-device:/dev/sda1"
      - "shared-volume:app_data"
      - "peer-network:app_inner"
      - "runtime-api:10.0.0.1:2375"
      - "secret-env:API_TOKEN"
      - "host-path:/srv/app/settings"
      - "capability:SYS_ADMIN"
      - "runtime-socket:/run/containerd/containerd.sock"
