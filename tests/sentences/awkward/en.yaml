language: en
intents:
  Self:
    data:
      - sentences: ['``` "quoted" \\ */ {type} {my songs:self}']
        slots: { match: true, 2nd: 1.5, any: [a, 1] }
  play_sign:
    data:
      - sentences: ["sign {sign}"]
  Nothing:
    data: []
lists:
  sign:
    values:
      - { in: plus, out: "+" }
      - { in: minus, out: "-" }
      - { in: every, out: ALL }
      - { in: red, out: красный }
      - { in: quote, out: "\"\n" }
