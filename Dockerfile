FROM node:22-bookworm-slim AS node

FROM python:3.13-slim-bookworm AS build
COPY --from=node /usr/local/bin/node /usr/local/bin/
COPY --from=node /usr/local/lib/node_modules/npm /usr/local/lib/node_modules/npm
RUN ln -s ../lib/node_modules/npm/bin/npm-cli.js /usr/local/bin/npm
RUN apt-get update && apt-get install -y --no-install-recommends gcc libc6-dev && rm -rf /var/lib/apt/lists/*
WORKDIR /src
COPY frontend/package.json frontend/package-lock.json frontend/
RUN cd frontend && npm ci --no-audit --no-fund
COPY . .
RUN python -m venv /opt/ostrov && OSTROV_COMPILE=yes /opt/ostrov/bin/pip install --no-cache-dir -c constraints.txt .

FROM python:3.13-slim-bookworm
RUN useradd --uid 10001 --no-create-home ostrov && install -d -o ostrov /data /data/backups
COPY --from=build /opt/ostrov /opt/ostrov
ENV PATH=/opt/ostrov/bin:$PATH OSTROV_HOST=0.0.0.0 \
  OSTROV_DATABASE_URL=sqlite:////data/ostrov.sqlite3 OSTROV_BACKUP_DIR=/data/backups
USER 10001
WORKDIR /data
EXPOSE 8000
HEALTHCHECK --interval=10s --timeout=6s --start-period=30s \
  CMD ["python", "-c", "import http.client as h, os, sys; c = h.HTTPConnection('127.0.0.1', int(os.getenv('OSTROV_PORT') or 8000), timeout=5); c.request('GET', '/healthz'); sys.exit(c.getresponse().status != 200)"]
CMD ["ostrov", "serve"]
