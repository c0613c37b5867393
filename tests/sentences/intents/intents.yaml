HassLightSet:
  slot_combinations:
    name_brightness:
      slots: [name, brightness]
      name_domains:
        required: [light]
