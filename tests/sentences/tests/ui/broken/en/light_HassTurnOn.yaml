language: en
intents:
  HassTurnOn:
    data:
      - sentences:
          - "turn on [the {name}"
          - "lights on in {aera}"
