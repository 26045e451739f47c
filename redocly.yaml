extends: [recommended-strict]
rules:
  # An answer's state is `oneOf` a single schema, a request's: so generators give both one type.
  no-illogical-composition-keywords: "off"
