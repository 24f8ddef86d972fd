# One node on SQLite: docker compose -f deploy/compose.yaml up --build
name: maid

services:
  maid:
    build: ..
    restart: unless-stopped
    stop_grace_period: 30s
    read_only: true
    cap_drop: [ALL]
    ports:
      # Loopback only. Put a TLS proxy such as deploy/nginx.conf in front of it.
      - 127.0.0.1:8080:8080
    environment:
      # Each is passed on from your shell or from deploy/.env, if it is set there.
      MAID_GAME:
      MAID_PUBLIC_URL:
      MAID_TRUST_PROXY:
    volumes:
      - data:/data

volumes:
  data:
