"""Defines each operation as a function from a request's fields to an answer.

It also has the shapes of those requests and answers. It knows nothing about HTTP.
"""
