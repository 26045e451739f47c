"""Tells Schemathesis what the API's description leaves out: `[]` and `{}` count as each other."""

import schemathesis
from schemathesis.core.failures import AcceptedNegativeData

from tests.lenient_validator import LenientValidator


@schemathesis.hook
def filter_failure(context, failure, case, response):
    """Keeps every failure, except that a body was accepted which is right but for empty values."""
    if not isinstance(failure, AcceptedNegativeData) or not isinstance(case.body, dict | list):
        return True
    spec = case.operation.schema.raw_schema
    content = spec["paths"][case.operation.path]["post"]["requestBody"]["content"]
    schema = content["application/json"]["schema"] | {"components": spec["components"]}
    return not LenientValidator(schema).is_valid(case.body)
