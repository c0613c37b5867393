language: en
intents:
  AddAlias:
    data:
      - sentences:
          - "call [the] {name} {alias}"
