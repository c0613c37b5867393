language: de
intents:
  HassLightSet:
    data:
      - sentences:
          - "(<mach>|dimm[e]) <ziel> auf ({brightness}(%| Prozent)|{level:brightness})"
          - "<mach> <ziel> [auf] {color}"
