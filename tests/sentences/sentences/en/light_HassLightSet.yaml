# sentences/en/light_HassLightSet.yaml
language: en
intents:
  HassLightSet:
    data:
      - sentences:
          - "(set|dim) [the] {name} to {brightness}(%| percent)"
          - "make [the] {name} {color}"
lists:
  brightness:
    range: { from: 0, to: 100 }
  color:
    values: [white, red]
