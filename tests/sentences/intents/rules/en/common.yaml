language: en
expansion_rules:
  the: (the|my|our)
