language: en
intents:
  ReadingLight:
    data:
      - sentences: ["set <the> reading light to {brightness}"]
        slots: { scene: 9007199254740993 }
