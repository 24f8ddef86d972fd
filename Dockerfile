FROM node:22-bookworm-slim AS build
WORKDIR /app
COPY . .
# The first install also builds. The second leaves only what the server needs to run.
RUN npm ci --no-audit \
  && rm -rf node_modules \
  && npm ci --no-audit --omit=dev --ignore-scripts --workspaces=false

FROM node:22-bookworm-slim
WORKDIR /app
COPY --from=build /app/package.json /app/LICENSE ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist dist
RUN ln -s /app/dist/maid.js /usr/local/bin/maid && install -d -o node -g node -m 700 /data

ENV NODE_ENV=production MAID_HOST=0.0.0.0 MAID_PORT=8080 MAID_DATA=/data
USER node
VOLUME /data
EXPOSE 8080
HEALTHCHECK --start-period=20s CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.MAID_PORT}/api/v1/health`).then((answer) => process.exit(answer.ok ? 0 : 1))"]
ENTRYPOINT ["maid"]
