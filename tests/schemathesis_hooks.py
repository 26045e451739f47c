"""Tells Schemathesis what the API's description leaves out: `[]` and `{}` count as each other."""

import schemathesis
from jsonschema import Draft202012Validator, validators
from schemathesis.core.failures import AcceptedNegativeData

LenientValidator = validators.extend(
    Draft202012Validator,
    type_checker=Draft202012Validator.TYPE_CHECKER.redefine_many(
        {
            "array": lambda checker, value: isinstance(value, list) or value == {},
            "object": lambda checker, value: isinstance(value, dict) or value == [],
        }
    ),
)


@schemathesis.hook
def filter_failure(context, failure, case, response):
    """Keeps every failure, except that a body was accepted which is right but for empty values."""
    if not isinstance(failure, AcceptedNegativeData) or not isinstance(case.body, dict | list):
        return True
    spec = case.operation.schema.raw_schema
    content = spec["paths"][case.operation.path]["post"]["requestBody"]["content"]
    schema = content["application/json"]["schema"] | {"components": spec["components"]}
    return not LenientValidator(schema).is_valid(case.body)
