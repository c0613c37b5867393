lists:
  brightness:
    range: { from: 0, to: 100 }
