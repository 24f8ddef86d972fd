# Two nodes behind nginx, with PostgreSQL and Valkey. Put POSTGRES_PASSWORD in deploy/.env, then:
# docker compose -f deploy/compose.cluster.yaml up --build
name: maid-cluster

x-settings: &settings
  MAID_DATABASE: postgres://maid:${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in deploy/.env}@postgres/maid
  MAID_REDIS: redis://valkey
  # The number of proxies. With a TLS proxy in front of this file's nginx, it is 2.
  MAID_TRUST_PROXY: ${MAID_TRUST_PROXY:-1}
  # Each is passed on from your shell or from deploy/.env, if it is set there.
  MAID_GAME:
  MAID_PUBLIC_URL:

x-node: &node
  build: ..
  restart: unless-stopped
  stop_grace_period: 30s
  read_only: true
  cap_drop: [ALL]
  depends_on:
    postgres: { condition: service_healthy }
    valkey: { condition: service_healthy }

services:
  node1:
    <<: *node
    environment: { <<: *settings, MAID_NODE_NAME: node1 }

  node2:
    <<: *node
    environment: { <<: *settings, MAID_NODE_NAME: node2 }

  balancer:
    image: nginx:1.28-alpine
    restart: unless-stopped
    # nginx looks the nodes up only as it starts, and one that is replaced gets a new address.
    depends_on:
      node1: { condition: service_started, restart: true }
      node2: { condition: service_started, restart: true }
    ports:
      # Loopback only. Put a TLS proxy such as deploy/nginx.conf in front of it.
      - 127.0.0.1:8080:80
    volumes:
      - ./nginx.cluster.conf:/etc/nginx/conf.d/default.conf:ro

  postgres:
    image: postgres:17-alpine
    restart: unless-stopped
    environment:
      POSTGRES_USER: maid
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    healthcheck:
      # Over TCP, since on its first start it also runs a temporary server on its socket.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, maid]
      interval: 3s
      retries: 20
    volumes:
      - postgres:/var/lib/postgresql/data

  valkey:
    image: valkey/valkey:9-alpine
    restart: unless-stopped
    healthcheck:
      test: [CMD, valkey-cli, ping]
      interval: 3s

volumes:
  postgres:
