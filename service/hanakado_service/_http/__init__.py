"""The operations over HTTP: Flask, bodies, problems, the OpenAPI description and the pages."""
