language: de
intents:
  HassTurnOn:
    data:
      - sentences:
          - "[<mach>] (<ziel>|alle Lichter) (an|ein)"
      - sentences:
          - "[<mach>] (<licht>;[hier]) (an|ein)"
        requires_context:
          area: { slot: true }
