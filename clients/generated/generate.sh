#!/bin/sh
# Generates a client from openapi.yaml into the current folder. Usage: generate.sh python|go|java
set -eu
spec=$(dirname "$0")/../../openapi.yaml
case $1 in
python) openapi-python-client generate --path "$spec" --meta none --output-path hanakado_api --fail-on-warning ;;
go) openapi-generator-cli generate -i "$spec" -g go -o hanakado --package-name hanakado -p withGoMod=false ;;
java) openapi-generator-cli generate -i "$spec" -g java -o hanakado --library native -p openApiNullable=false ;;
*) echo "the languages are python, go and java, not $1" >&2 && exit 2 ;;
esac
