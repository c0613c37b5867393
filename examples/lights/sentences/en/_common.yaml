language: en
expansion_rules:
  turn: (turn|switch)
  here: "[in] here|in this room"
  lights: "[the] light[s]"
  target: "[the] {name}|[the] {area} light[s]|<lights> in [the] {area}"
lists:
  brightness:
    range: { from: 0, to: 100 }
  level:
    values:
      - { in: "full [brightness]", out: 100 }
      - { in: half, out: 50 }
  color:
    values: [white, red, green, blue]
  alias:
    wildcard: true
skip_words: [please, could you]
