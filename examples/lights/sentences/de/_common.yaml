# The German in this example is model-written.
language: de
expansion_rules:
  mach: (mach|schalt|stell)[e]
  licht: "[das] Licht"
  im: (im|in der)
  ziel: "[die|das] {name}|<licht> <im> {area}"
lists:
  brightness:
    range: { from: 0, to: 100 }
  level:
    values:
      - { in: volle Helligkeit, out: 100 }
      - { in: halbe Helligkeit, out: 50 }
  color:
    values:
      - { in: wei(ß|ss), out: white }
      - { in: rot, out: red }
      - { in: grün, out: green }
      - { in: blau, out: blue }
  alias:
    wildcard: true
skip_words: [bitte, mal]
