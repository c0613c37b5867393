language: en
intents:
  HassLightSet:
    data:
      - sentences:
          - "(set|dim) <target> to ({brightness}(%| percent)|{level:brightness})"
          - "(set|make|<turn>) <target> [to] {color}"
