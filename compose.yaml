# Put POSTGRES_PASSWORD (letters and digits), and any other setting, in .env beside this file.
services:
  alongside:
    build: .
    init: true
    restart: unless-stopped
    # Requests get 10 seconds to finish, and then jobs do.
    stop_grace_period: 30s
    env_file: .env
    environment:
      DATABASE_URL: postgres://alongside:${POSTGRES_PASSWORD:?Set it in .env}@postgres/alongside
      DATA_DIR: /data
      HOST: 0.0.0.0
      PORT: "3000"
    ports:
      # Only for this machine: the world comes in through a proxy with TLS.
      - 127.0.0.1:3000:3000
    volumes:
      - data:/data
    depends_on:
      postgres:
        condition: service_healthy

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: alongside
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set it in .env}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, which the image's first, temporary server does not listen on.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=alongside]
      interval: 5s
      retries: 20

volumes:
  data:
  postgres:
