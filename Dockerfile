FROM python:3.12-slim AS installed

COPY pyproject.toml README.md LICENSE /source/
COPY src /source/src
RUN pip install --no-cache-dir "/source[postgres]" && rm -r /source \
    && useradd --system chevalet && install -d -o chevalet /data
ENV CHEVALET_RUNTIME=/opt/chevalet-runtime

# Python for the browser, with which the server offers a game that needs no network. Only this stage needs Node.
FROM installed AS fetched
RUN apt-get update && apt-get install -y --no-install-recommends npm && chevalet site /tmp/site

FROM installed
COPY --from=fetched /opt/chevalet-runtime /opt/chevalet-runtime
USER chevalet
# The database, unless another is named, and the compiled solvers.
VOLUME /data
ENV CHEVALET_HOST=0.0.0.0 CHEVALET_DATABASE=/data/chevalet.sqlite3 NUMBA_CACHE_DIR=/data/compiled
EXPOSE 8000
HEALTHCHECK CMD ["python", "-c", "import urllib.request as it; it.urlopen('http://127.0.0.1:8000/healthz', timeout=20)"]
ENTRYPOINT ["chevalet"]
CMD ["serve"]
