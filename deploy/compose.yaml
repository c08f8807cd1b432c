# Chevalet behind Caddy, on PostgreSQL. It needs DOMAIN and POSTGRES_PASSWORD: see docs/hosts/deploying.md.
name: chevalet

services:
  caddy:
    image: caddy:2
    restart: unless-stopped
    ports: ["80:80", "443:443"]
    environment:
      DOMAIN: ${DOMAIN:?set DOMAIN to the host name that players use}
      UPSTREAM: chevalet:8000
    volumes: ["./Caddyfile:/etc/caddy/Caddyfile:ro", "certificates:/data"]
    depends_on: [chevalet]

  chevalet:
    build: ..
    restart: unless-stopped
    environment:
      CHEVALET_DATABASE: postgresql://chevalet@database/chevalet
      PGPASSWORD: ${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD}
      CHEVALET_PUBLIC_URL: https://${DOMAIN}
      # This service publishes no port, so only Caddy reaches it.
      CHEVALET_TRUSTED_PROXY: "*"
    volumes: ["chevalet:/data"]
    depends_on:
      database:
        condition: service_healthy

  database:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: chevalet
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes: ["database:/var/lib/postgresql/data"]
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=chevalet]
      interval: 3s
      retries: 20

volumes:
  certificates:
  chevalet:
  database:
