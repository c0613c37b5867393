language: de
intents:
  AddAlias:
    data:
      - sentences:
          - "nenn[e] [die|das] {name} {alias}"
