# `docker compose up -d` runs the bot on SQLite. docs/hosting.md shows how to add PostgreSQL.
services:
  bot:
    build: .
    init: true
    # Docker retries a quick exit at least once a minute, so the bot rations its own logins.
    restart: unless-stopped
    environment:
      DISCORD_TOKEN: ${DISCORD_TOKEN:?Put DISCORD_TOKEN in .env}
      # Not DATABASE_URL: a path meant for this machine would be lost with the container.
      DATABASE_URL: ${CONTAINER_DATABASE_URL:-sqlite:////data/bisley.db}
      BACKUPS: ${BACKUPS:-}
      PRIVACY_URL: ${PRIVACY_URL:-}
      SUPPORT_CONTACT: ${SUPPORT_CONTACT:-}
      SOLVER_WORKERS: ${SOLVER_WORKERS:-}
      SOLVER_MEMORY_MB: ${SOLVER_MEMORY_MB:-}
      SHARD_COUNT: ${SHARD_COUNT:-}
      SHARD_IDS: ${SHARD_IDS:-}
      LOG_LEVEL: ${LOG_LEVEL:-}
    volumes:
      # The database, and its backups.
      - games:/data
    depends_on:
      postgres:
        condition: service_healthy
        required: false

  postgres:
    profiles: [postgres]
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: bisley
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, -U, bisley]
      interval: 5s

volumes:
  games:
  postgres:
