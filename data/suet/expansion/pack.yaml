# SUET's expansion: a power for each genius, and cards that come at a price, a risk or a choice.
game: suet
format: 2
name: Ulterior Motives
based-on: standard

geniuses:
  - name: Doctor Drizzle
    when: my turn begins
    effects: arrange 2
  - name: Granny Mayhem
    when: I am targeted, once a turn
    effects: steal-card from them
  - name: Admiral Honk
    when: I choose
    cost: discard 1 action
    effects: steal-card
  - name: Manager 9000
    power: free-buy
    when: I buy
    effects: if roll 5+ then draw 1

instants:
  # A thicker Deck needs more of these, or Components go unbuilt.
  - name: Cheat
    copies: 6
  - name: Mail Order
    copies: 5
  - name: Redirect
    copies: 2
    effects: redirect
    flavour-name: Wrong Address
    flavour: You want the volcano next door.
    picture: wrong-address
  - name: Objection
    cost: discard 1
    effects: block setback component
    flavour-name: Planning Office
    flavour: It is out of keeping with the street.
    picture: planning-office
  - name: Patch Up
    effects: either repair or draw 2
    flavour-name: Duct Tape
    flavour: Now load-bearing.
    picture: duct-tape
  - name: Forecast
    effects: arrange 3, draw 1
    flavour-name: Crystal Ball
    flavour: Shake it and it snows.
    picture: crystal-ball
  - name: Overclock
    cost: break
    effects: extra-plays 2, draw 1
    flavour-name: Up to Twelve
    flavour: That smell is progress.
    picture: up-to-twelve
  - name: Rush Job
    cost: discard 1
    effects: build
    flavour-name: Night Shift
    flavour: The bats were up anyway.
    picture: night-shift

actions:
  - name: Overload
    cost: discard 2
    effects: break 2
    flavour-name: Giant Magnet
    flavour: Also wipes everyone's bus pass.
    picture: giant-magnet
  - name: Long Shot
    effects: if roll 4+ then steal-component else discard 2
    flavour-name: Beta Teleporter
    flavour: Most of it usually arrives.
    picture: beta-teleporter
  - name: Underdog
    copies: 2
    only-if: at most 1 whole component
    effects: build-from-market
    flavour-name: Start-Up Grant
    flavour: For promising young menaces.
    picture: start-up-grant
  - name: Tribute
    cost: discard 1
    effects: each rival gives 1
    flavour-name: Whip-Round
    flavour: He brought an actual whip.
    picture: whip-round
  - name: Summons
    effects: the leader skips a turn, draw 1
    flavour-name: Jury Duty
    flavour: Awkward. It's your own trial.
    picture: jury-duty
  - name: Trade Up
    cost: discard 1 component
    effects: build-from-market
    flavour-name: Part Exchange
    flavour: One owner, never fired in anger.
    picture: part-exchange
  - name: Poach
    effects: either steal-enhancement or draw 2
    flavour-name: Headhunter
    flavour: We offer dental. Mostly fangs.
    picture: headhunter
  - name: Crib
    cost: discard 1
    effects: draw 1 per leader component
    flavour-name: Long Periscope
    flavour: What did you get for number four?
    picture: long-periscope

setbacks:
  - name: Pay Up
    effects: either discard 2 or break
    flavour-name: Ransom Note
    flavour: Took nine magazines to spell.
    picture: ransom-note
  - name: Tremor
    effects: if roll 4+ then return-component
    flavour-name: Volcano Hiccup
    flavour: The agent did say "lively".
    picture: volcano-hiccup

enhancements:
  - enhancement:
      name: Insured
      when: I am targeted
      effects: draw 2
      flavour-name: Lair Insurance
      flavour: Excludes acts of hero.
      picture: lair-insurance
    hindrance:
      name: Open Plan
      power: open-hand, smaller-hand 2
      flavour-name: Glass Lair
      flavour: The architect won a prize.
      picture: glass-lair
  - enhancement:
      name: Guarded
      power: immune break
      flavour-name: Moat Crocodile
      flavour: Signs for parcels. Keeps the pen.
      picture: moat-crocodile
    hindrance:
      name: On Hold
      power: no-answers
      flavour-name: Hold Music
      flavour: Your threat is important to us.
      picture: hold-music
  - enhancement:
      name: Adapter
      power: build-any
      flavour-name: Travel Plug
      flavour: Fits any socket, given a hammer.
      picture: travel-plug
    hindrance:
      name: Leaky
      when: I build
      effects: each rival draws 1
      flavour-name: Chatty Intern
      flavour: Posted the blueprints. Tagged you.
      picture: chatty-intern
  - enhancement:
      name: Recycling
      when: I choose
      cost: discard 1
      effects: draw 1
      flavour-name: Goat Compost
      flavour: Evil, but sustainable.
      picture: goat-compost
    hindrance:
      name: Upkeep
      when: my turn ends
      only-if: at least 4 cards
      effects: discard 1
      flavour-name: Free Trial
      flavour: Cancel any time, by carrier eel.
      picture: free-trial
