language: en
intents:
  HassTurnOn:
    data:
      - sentences:
          - "<turn> (on;<target>)"
          - "<turn> (on;all [of] <lights>)"
      - sentences:
          - "[<turn>] (on;<lights>) [<here>]"
        requires_context:
          area: { slot: true }
