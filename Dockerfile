FROM python:3.12-slim

COPY pyproject.toml README.md LICENSE /source/
COPY src /source/src
RUN pip install --no-cache-dir "/source[postgres]" && rm -r /source \
    && useradd --system chevalet && install -d -o chevalet /data

USER chevalet
# The database, unless another is named, and the compiled solvers.
VOLUME /data
ENV CHEVALET_HOST=0.0.0.0 CHEVALET_DATABASE=/data/chevalet.sqlite3 NUMBA_CACHE_DIR=/data/compiled
EXPOSE 8000
HEALTHCHECK CMD ["python", "-c", "import urllib.request as it; it.urlopen('http://127.0.0.1:8000/healthz', timeout=20)"]
ENTRYPOINT ["chevalet"]
CMD ["serve"]
