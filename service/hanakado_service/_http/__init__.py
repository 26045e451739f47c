"""Serves the operations over HTTP, with Flask.

It reads request bodies, writes errors as problem documents, generates the OpenAPI description and
serves the web pages. It works under any WSGI server.
"""
