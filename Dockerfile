FROM python:3.11-slim AS build
COPY . /source
RUN python -m venv /opt/rolnegro \
    && /opt/rolnegro/bin/pip install --no-cache-dir --constraint /source/requirements.txt "/source[postgres,s3]"

FROM python:3.11-slim
COPY --from=build /opt/rolnegro /opt/rolnegro
RUN useradd --uid 1000 rolnegro && install --directory --owner rolnegro --mode 700 /data
USER rolnegro
ENV PATH=/opt/rolnegro/bin:$PATH ROLNEGRO_DATA=/data
VOLUME /data
# Commands write their files here: it is the one folder that this user owns and that outlives the container.
WORKDIR /data
EXPOSE 8000
HEALTHCHECK CMD ["python", "-c", "import urllib.request as web; web.urlopen('http://127.0.0.1:8000/healthz')"]
ENTRYPOINT ["rolnegro"]
CMD ["serve", "--host", "0.0.0.0"]
