game: suet
name: Sample
based-on: standard
actions:
  - {name: Break, copies: 2}
  - actions.csv
