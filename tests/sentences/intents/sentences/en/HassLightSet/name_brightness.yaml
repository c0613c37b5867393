language: en
data:
  - sentences:
      - "dim [<the>] {name} to {brightness} percent"
    name_domains: [light]
    response: default
