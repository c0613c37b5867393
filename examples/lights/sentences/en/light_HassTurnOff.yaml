language: en
intents:
  HassTurnOff:
    data:
      - sentences:
          - "<turn> (off;<target>)"
          - "<turn> (off;all [of] <lights>)"
      - sentences:
          - "[<turn>] (off;<lights>) [<here>]"
        requires_context:
          area: { slot: true }
