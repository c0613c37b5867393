language: de
intents:
  HassTurnOff:
    data:
      - sentences:
          - "[<mach>] (<ziel>|alle Lichter) aus"
      - sentences:
          - "[<mach>] (<licht>;[hier]) aus"
        requires_context:
          area: { slot: true }
