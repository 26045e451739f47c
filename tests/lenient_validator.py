"""A JSON Schema validator for which `[]` and `{}` count as each other, as they do for the API."""

from jsonschema import Draft202012Validator, validators

LenientValidator = validators.extend(
    Draft202012Validator,
    type_checker=Draft202012Validator.TYPE_CHECKER.redefine_many(
        {
            "array": lambda checker, value: isinstance(value, list) or value == {},
            "object": lambda checker, value: isinstance(value, dict) or value == [],
        }
    ),
)
