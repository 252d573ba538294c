# An example expansion: a new Objective, and new Actions from a spreadsheet.
game: event-master
format: 2
name: Festival Season
based-on: standard

objectives:
  - name: Silent Disco
    picture: dj-decks
    flavour: The neighbours love it.
    two: {video: 3, light: 4, branding: 2}
    three: {video: 3, light: 3, branding: 2}
    four: {video: 2, light: 3, branding: 2}

actions: actions.csv
