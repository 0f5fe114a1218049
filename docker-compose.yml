# `docker compose up` runs Ostrov and PostgreSQL. It needs Compose 2.24 or newer, and a 64-bit system.
# Settings go in a file named .env beside this one: see .env.example and docs/docker.md.
name: ostrov

services:
  ostrov: &ostrov
    build: .
    # Without it, `up` would keep the old image after `git pull`.
    pull_policy: build
    restart: unless-stopped
    init: true
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    ports:
      - "${OSTROV_PUBLISH:-8000}:8000"
    env_file:
      - path: .env
        required: false
    environment: &settings
      OSTROV_HOST: 0.0.0.0
      OSTROV_PORT: "8000"
      # It would find the container's address. OSTROV_PUBLIC_URL takes the computer's.
      OSTROV_LAN: "false"
      OSTROV_SHARE: "false"
      OSTROV_SEEDS_DIR: /seeds
      OSTROV_BACKUP_DIR: /data/backups
      OSTROV_DATABASE_URL: postgresql://ostrov@database/ostrov
      PGPASSWORD: ${POSTGRES_PASSWORD:-ostrov}
      OSTROV_PUBLIC_URL: ${OSTROV_PUBLIC_URL:-${OSTROV_DOMAIN:+https://${OSTROV_DOMAIN}}}
      OSTROV_CREATE_PASSWORD: ${OSTROV_CREATE_PASSWORD:-}
      OSTROV_OWNER_PASSWORD: ${OSTROV_OWNER_PASSWORD:-}
      # `containers` is Caddy. A proxy on the host comes from `gateway`.
      OSTROV_TRUSTED_PROXIES: ${OSTROV_TRUSTED_PROXIES:-containers}
    volumes:
      # On the host, so that `down --volumes` leaves the backups. Each copy of Ostrov has a folder of its own.
      - &backups ${OSTROV_BACKUP_DIR:-./backups}/${COMPOSE_PROJECT_NAME}:/data/backups:z
      - &seeds ${OSTROV_SEEDS_DIR:-no-seeds}:/seeds:ro
    networks: [front, back]
    depends_on:
      database:
        condition: service_healthy
      backup-folder:
        condition: service_completed_successfully

  # Gives the folder to the server's user, moves in the backups that 1.2 kept in a volume, and ends.
  backup-folder:
    build: .
    pull_policy: build
    command: [python, -m, ostrov.backups.moving, /volume, /data/backups, "10001"]
    user: "0"
    read_only: true
    cap_drop: [ALL]
    cap_add: [CHOWN, DAC_OVERRIDE]
    security_opt: ["no-new-privileges:true"]
    network_mode: none
    healthcheck:
      disable: true
    volumes:
      - backups:/volume
      - *backups

  database:
    image: postgres:17-bookworm
    restart: unless-stopped
    environment:
      POSTGRES_USER: ostrov
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-ostrov}
    volumes:
      - games:/var/lib/postgresql/data
    networks: [back]
    healthcheck:
      # Over TCP, because the image's first start runs a temporary server on the Unix socket alone.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, ostrov]
      interval: 5s
      timeout: 5s
      retries: 12

  # `docker compose --profile https up`, with OSTROV_DOMAIN set. Caddy gets and renews the certificate.
  https:
    profiles: [https]
    image: caddy:2-alpine
    restart: unless-stopped
    command: [caddy, reverse-proxy, --from, "${OSTROV_DOMAIN:-localhost}", --to, "ostrov:8000"]
    ports: ["80:80", "443:443"]
    volumes:
      - certificates:/data
    networks: [front]
    depends_on:
      ostrov:
        condition: service_healthy

  # `docker compose --profile share up`, or `--profile tailscale`. It is a second server on the same games, which only
  # the tunnel reaches. So a tunnel never leads to a server that lets anyone make a table. While it runs, the first
  # asks for its password too.
  shared:
    <<: *ostrov
    profiles: [share, tailscale]
    ports: []
    environment:
      <<: *settings
      OSTROV_SHARE: "true"
      OSTROV_TUNNELS: /tailscale/tailscaled.sock http://cloudflared:2000
      OSTROV_PUBLIC_URL: ""
      OSTROV_TRUSTED_PROXIES: containers
    volumes:
      - *backups
      - *seeds
      - tailscale-socket:/tailscale
    networks: [tunnel, back]
    depends_on:
      ostrov:
        condition: service_healthy

  cloudflared:
    profiles: [share]
    image: cloudflare/cloudflared:latest
    restart: unless-stopped
    command: [tunnel, --metrics, "0.0.0.0:2000", --grace-period, 1s, --url, "http://shared:8000"]
    read_only: true
    cap_drop: [ALL]
    networks: [tunnel]

  tailscale:
    profiles: [tailscale]
    image: tailscale/tailscale:stable
    restart: unless-stopped
    environment:
      TS_AUTHKEY: ${TS_AUTHKEY:-}
      TS_AUTH_ONCE: "true"
      TS_HOSTNAME: ${COMPOSE_PROJECT_NAME}
      TS_STATE_DIR: /var/lib/tailscale
      TS_SOCKET: /tailscale/tailscaled.sock
      TS_SERVE_CONFIG: /funnel/serve.json
    configs:
      - source: funnel
        target: /funnel/serve.json
    volumes:
      - tailscale:/var/lib/tailscale
      - tailscale-socket:/tailscale
    networks: [tunnel]

configs:
  funnel:
    content: |
      {
        "TCP": {"443": {"HTTPS": true}},
        "Web": {"$${TS_CERT_DOMAIN}:443": {"Handlers": {"/": {"Proxy": "http://shared:8000"}}}},
        "AllowFunnel": {"$${TS_CERT_DOMAIN}:443": true}
      }

networks:
  front:
  tunnel:
  back:
    internal: true

volumes:
  games:
  # Empty, once `backup-folder` has run.
  backups:
  certificates:
  # Tailscale's identity, on which the address depends.
  tailscale:
  tailscale-socket:
  # Empty. It is mounted while OSTROV_SEEDS_DIR names no folder.
  no-seeds:
