#!/usr/bin/env bash
# Builds the Dockerfile and serves from the image, with no Docker engine and no image registry.
# Needs root, buildah, debootstrap and curl. buildah keeps the base image for the next run.
set -euo pipefail
cd "$(dirname "$0")/.."
export BUILDAH_ISOLATION=chroot STORAGE_DRIVER=vfs
base=localhost/hanakado-trixie
port=$(python3 -c 'import socket; print(socket.create_server(("127.0.0.1", 0)).getsockname()[1])')
url=http://127.0.0.1:$port
export no_proxy=127.0.0.1${no_proxy:+,$no_proxy}

if ! buildah inspect --type image $base >/dev/null 2>&1; then
  tree=$(mktemp -d)
  chmod 755 "$tree"
  debootstrap --variant=minbase --include=ca-certificates trixie "$tree"
  # Trust what this machine trusts, in case packages come through a proxy.
  cp -r /usr/local/share/ca-certificates "$tree/usr/local/share/"
  chroot "$tree" update-ca-certificates
  rm -f "$tree"/var/cache/apt/archives/*.deb
  container=$(buildah from scratch)
  buildah add --quiet "$container" "$tree" /
  buildah config --env PATH=/usr/sbin:/usr/bin:/sbin:/bin "$container"
  buildah commit --quiet --rm "$container" $base
  rm -rf --one-file-system "$tree"
fi
buildah build --format docker --build-arg BASE=$base --tag localhost/hanakado .

container=$(buildah from localhost/hanakado)
log=$(mktemp)
master=
clean_up() {
  [ -z "$master" ] || kill "$master" 2>/dev/null || true
  wait
  buildah rm "$container" >/dev/null
  rm -f "$log"
}
trap clean_up EXIT
in_image() { buildah run --env HANAKADO_HOST=127.0.0.1 --env PORT="$port" "$container" -- "$@"; }
from_config() { buildah inspect --type image --format "$1" localhost/hanakado; }

test "$(in_image id -u)" != 0
in_image sh -c '! command -v cc && ! command -v gcc'

# shellcheck disable=SC2046  # the command's words
in_image $(from_config '{{range .Docker.Config.Entrypoint}}{{.}} {{end}}{{range .Docker.Config.Cmd}}{{.}} {{end}}') >"$log" 2>&1 &
curl --fail --silent --show-error --retry 30 --retry-delay 1 --retry-connrefused "$url/healthz"
master=$(grep -m 1 -o '"pid":[0-9]*' "$log" | cut -d : -f 2)
curl --fail --silent --show-error "$url/v1/games/nekonoko/new" -d '{"players": 2, "seed": 1}'
for page in "" playground/app.js docs docs/swagger-ui-bundle.js openapi.yaml metrics; do
  curl --fail --silent --show-error --output /dev/null "$url/$page"
done
mapfile -t health_check < <(from_config '{{range slice .Docker.Config.Healthcheck.Test 1}}{{println .}}{{end}}')
in_image env no_proxy= http_proxy=http://127.0.0.1:"$port"/no-proxy "${health_check[@]}"

# Fit for a read-only root: the running server has written nothing there.
test -z "$(find "$(buildah mount "$container")" -xdev -user 10001 -print -quit)"
printf '\nThe image serves.\n'
