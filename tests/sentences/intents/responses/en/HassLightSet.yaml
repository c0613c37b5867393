language: en
responses:
  intents:
    HassLightSet:
      default: Brightness set
