name: app
services:
  worker:
    image: worker
    devices: ["/dev/sda:/dev/sda"]
    environment: {api_token: fictional-token, DOCKER_HOST: "tcp://10.0.0.1:2375"}
    networks: [inner]
    volumes: ["data:/data", "./settings:/settings", "/run/podman/podman.sock:/var/run/docker.sock"]
networks: {inner: {}}
volumes: {data: {}}
