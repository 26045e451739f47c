"""Turns the service's marshmallow schemas into JSON Schemas.

apispec does most of that. What is added here makes the generated clients pleasant to use, and
`make test-clients` checks it with the real generators.
"""

from inspect import cleandoc
from typing import Any

from apispec.ext.marshmallow import MarshmallowPlugin
from apispec.ext.marshmallow.openapi import OpenAPIConverter
from marshmallow import Schema

from hanakado_service._operations.vocabulary import SENT_BACK, Either, Field, Json, nested


class _Converter(OpenAPIConverter):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.add_attribute_function(_Converter.describe_either)  # type: ignore[no-untyped-call]

    def describe_either(self, field: Field, ret: Json, **_: Any) -> Json:
        """Describes an `Either` field with `anyOf`. apispec passes its own description as `ret`."""
        if not isinstance(field, Either):
            return {}
        ret.pop("type", None)
        return {"anyOf": [self.field2property(choice) for choice in field.choices]}

    def schema2jsonschema(self, schema: Any) -> Json:
        """Returns the JSON Schema for a marshmallow schema, which may be a class or an instance."""
        json_schema: Json = super().schema2jsonschema(schema)  # type: ignore[no-untyped-call]
        schema_class = schema if isinstance(schema, type) else type(schema)
        if schema_class in SENT_BACK:
            # This schema gets no description, because one would stop generators sharing the type.
            return self._share_type_with_requests(json_schema, SENT_BACK[schema_class])
        if kinds := getattr(schema_class, "kinds", None):
            json_schema |= self._describe_two_kinds(*kinds)
        if schema_class.__doc__:
            return {"description": cleandoc(schema_class.__doc__), **json_schema}
        return json_schema

    def _share_type_with_requests(self, answer_schema: Json, request_schema: type[Schema]) -> Json:
        """Makes generated clients accept an object from an answer, such as a state, in a request.

        An answer's object has every field, while a request may leave many out, so they have two
        schemas. A `oneOf` with the request's schema as its only item matches every answer. It
        makes the generators for Python, Go and Java use one type for both.
        """
        request_reference = self._reference_to(request_schema)
        request_properties = self.schema2jsonschema(request_schema)["properties"]
        for name, answer_property in answer_schema["properties"].items():
            if _is_list_of_objects(answer_property):
                self._correct_typescript_list(answer_property, request_properties[name])
        return answer_schema | {"oneOf": [request_reference]}

    def _correct_typescript_list(self, answer_list: Json, request_list: Json) -> None:
        """Adds an `allOf` that keeps a list's meaning, but corrects its type in TypeScript.

        openapi-typescript reads the `oneOf` of a shared type as an intersection, so a state's
        `players` would be `Player[] & PlayerInput[]`. From such a type, `map` takes its items from
        the first part, but openapi-fetch takes them from the last. So the state in an answer would
        have players with optional fields, and would not fit its own named type.

        With the `allOf`, the type is `Player[] & PlayerInput[] & Restated[] & PlayerInput[]`.
        TypeScript drops a part that it has already seen, which is the second `PlayerInput[]`. The
        first and the last part that remain both have all of a player's fields.
        """
        answer_list["allOf"] = [
            {"type": "array", "items": request_list["items"]},
            self._restate(answer_list),
        ]

    def _restate(self, json_schema: Json) -> Json:
        """Returns a schema for the same objects or lists, which TypeScript treats as a new type."""
        if "items" in json_schema:
            return {"type": "array", "items": self._restate(json_schema["items"])}
        name = json_schema["$ref"].rpartition("/")[2]
        first_field = next(iter(self.spec.components.schemas[name]["properties"]))
        # The empty schema allows any value, so naming one field again restricts nothing.
        return {"allOf": [json_schema], "properties": {first_field: {}}}

    def _describe_two_kinds(
        self, field_name: str, with_field: type[Schema], without_field: type[Schema]
    ) -> Json:
        """Describes an object that fits one schema if it has a certain field, and another if not.

        Generators ignore `if`, so they make one plain type. With `oneOf` they would make a union.
        """
        return {
            "if": {"properties": {field_name: {"type": "object"}}, "required": [field_name]},
            "then": self._reference_to(with_field),
            "else": self._reference_to(without_field),
        }

    def _reference_to(self, schema: type[Schema]) -> Json:
        reference: Json = self.field2property(nested(schema))
        return reference


class SchemaPlugin(MarshmallowPlugin):
    """This plugin extends apispec's marshmallow plugin for the service's own kinds of schema."""

    Converter = _Converter


def _is_list_of_objects(json_schema: Json) -> bool:
    """Returns whether this is a list of named objects, or a list of such lists."""
    items = json_schema.get("items")
    return items is not None and ("$ref" in items or _is_list_of_objects(items))
