extends: [recommended-strict]
rules:
  # This rule objects to a `oneOf` with one item. The schema of a state or a move in an answer has
  # one on purpose: it makes generators use the same type for answers and for requests.
  no-illogical-composition-keywords: "off"
