language: en
intents:
  NightLight:
    data:
      - sentences: ["set <the> night light to {brightness}"]
