FROM python:3.11-slim AS build
WORKDIR /source
COPY pyproject.toml constraints.txt README.md LICENSE ./
COPY bot bot
COPY engine engine
COPY render render
RUN python -m venv --without-pip /opt/bisley-bot \
    && pip --python /opt/bisley-bot/bin/python install --no-cache-dir -c constraints.txt '.[postgres]'

FROM python:3.11-slim
RUN useradd --uid 10001 --no-create-home bisley && install -d -o bisley /data
COPY --from=build /opt/bisley-bot /opt/bisley-bot
ENV PATH=/opt/bisley-bot/bin:$PATH \
    DATABASE_URL=sqlite:////data/bisley.db \
    HEALTH_PORT=8080
USER bisley
WORKDIR /data
VOLUME /data
HEALTHCHECK --interval=30s --timeout=10s --start-period=60s CMD ["bisley-bot", "health"]
ENTRYPOINT ["bisley-bot"]
