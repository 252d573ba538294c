# SUET's career. It is of format 1, so its puzzles rest on a box that never changes; matches name today's.
game: suet
format: 1
name: The Greasy Pole
based-on: standard

challenges:
  - id: entrance-exam
    title: The Entrance Exam
    kind: puzzle
    tier: 1
    picture: evil-twin
    story: >
      The Society admits anyone who can finish a doomsday device before the invigilator finishes her row of
      knitting. You have brought three quarters of one, and her teapot.
    tip: >
      Buying takes a play, and building another. First play a card that gives you more; one such card can pay
      for the next.
    triumph: You pass. Your membership card is ticking.
    seats: [{character: Doctor Drizzle}, {character: Granny Mayhem, bot: normal}]
    turns: 1
    stars: [win, a rival has a broken Component, a rival has no cards]
    position:
      seats:
        - {lab: [red, blue, green], hand: [Take 2 Actions, Lava Teapot, Break, Steal a Card]}
        - {lab: [blue, green], dealt: 1}
      market: [Used Death Ray, Budget Shark, Ominous Orb]
      deck: [Take 3 Actions]
      unseen: [Destroy, Send Back]

  - id: probation
    title: Probation
    kind: match
    tier: 1
    picture: hench-union
    story: >
      New members get a damp lab, half a device and a mentor. Yours is a goose. He has not yet noticed that
      this is a race.
    tip: >
      A Component that you can't build is still money. Trade it at the Black Market for a colour that you
      lack.
    triumph: The Admiral signs your report with his foot. He will remember this.
    box: standard
    seats: [{character: Doctor Drizzle}, {character: Admiral Honk, bot: "easy:builder"}]
    stars: [win, within 6 turns, at least 3 cards]
    position:
      seats: [{lab: [red, blue]}]

  - id: block-of-a-block
    title: No, You No
    kind: puzzle
    tier: 1
    picture: trapdoor
    story: >
      One repair stands between you and a very wet weekend. Admiral Honk has his foot on a lever. You are
      standing on a square of floor with hinges.
    tip: A Block is an Instant, so it can be blocked too. Keep yours for his.
    triumph: His trapdoor falls through your trapdoor. The architect resigns.
    seats: [{character: Doctor Drizzle}, {character: Admiral Honk, bot: normal}]
    turns: 1
    stars: [win, a rival has at most 2 Components]
    position:
      seats:
        - {lab: [red, blue, green], broken: [purple], hand: [Repair All, Block an Action, Send Back, Break]}
        - {lab: [red, blue, green], hand: [Block an Action], dealt: 1}
      deck: [Take 2 Actions]
      unseen: [Cheat, Destroy]

  - id: wild-goose
    title: Wild Goose
    kind: match
    tier: 1
    picture: anvil-delivery
    story: >
      The Admiral has remembered. He has given up science and ordered anvils. You have hired Igor, who brings
      his own hammer.
    tip: >
      Igor repairs once a turn for nothing, so spend your plays on building. Think twice before you give him
      up to stop a Setback.
    triumph: You now own eleven anvils and the respect of a goose.
    box: standard
    seats: [{character: Doctor Drizzle}, {character: Admiral Honk, bot: "normal:bully"}]
    stars: [win, within 7 turns, I have an Enhancement]
    position:
      seats: [{lab: [red, blue], enhancement: Free Repair}]

  - id: borrowed
    title: Only Borrowing
    kind: puzzle
    tier: 2
    picture: false-moustache
    story: >
      It is the Society's open day, and everyone has left something purple lying about. Somebody is also
      wandering round with a very full cup of coffee.
    tip: >
      A stolen Component needs a Cheat to fit, and stays broken if it was. You may want that Repair for
      something else.
    triumph: Witnesses describe a stranger with a moustache, who looked just like you.
    seats:
      - {character: Doctor Drizzle}
      - {character: Granny Mayhem, bot: normal}
      - {character: Manager 9000, bot: normal}
    turns: 1
    stars: [win, at least 1 card]
    position:
      seats:
        - {lab: [red, blue, green], hand: [Steal a Part, Cheat, Repair, Destroy]}
        - {lab: [red], broken: [Ominous Orb], dealt: 1}
        - {lab: [green, purple], dealt: 1}
      deck: [Steal a Card]
      unseen: [Quick Break, Send Back]

  - id: bottomless-handbag
    title: The Bottomless Handbag
    kind: match
    tier: 2
    picture: atomic-yarn
    story: >
      Granny Mayhem wants a word about the teapot. She draws two cards to your one, and has thrown nothing
      away since 1961.
    tip: A long game is hers. Build early, and draw out her Blocks with cards that you can spare.
    triumph: She is not angry. She is just disappointed, at four hundred megawatts.
    box: standard
    cards:
      geniuses: [{name: Granny Mayhem, power: second-draw}]
    seats: [{character: Doctor Drizzle}, {character: Granny Mayhem, bot: "normal:hoarder"}]
    stars: [win, within 7 turns, a rival has at most 2 whole Components]
    position:
      seats: [{lab: [red, blue]}]

  - id: after-you
    title: After You
    kind: puzzle
    tier: 2
    picture: free-trial
    story: >
      Granny will block your one Repair, and finish her own device straight after. Good manners say that she
      should have her turn. Nothing says that she should enjoy it.
    tip: >
      An Instant can win on a rival's turn, if you press Hold on. Which end of which card would empty her Hand
      before then?
    triumph: >
      You win in the middle of her sentence. It is the rudest thing that the Society has ever applauded.
    cards:
      enhancements:
        - enhancement:
            name: Spare Room
            power: bigger hand 1
            picture: volcano-lair
          hindrance:
            name: Subscription
            when: my turn begins
            effects: discard 1
            picture: free-trial
    seats: [{character: Doctor Drizzle}, {character: Granny Mayhem, bot: normal}]
    rounds: 1
    stars: [win, not my turn]
    position:
      seats:
        - {lab: [red, blue, green], broken: [purple], hand: [Repair, Spare Room, Extra Draw, Lose a Play]}
        - {lab: [red, blue, green], hand: [Block an Action]}
      market: [Budget Shark, Jar of Ooze]
      deck: [Big Red Button]
      unseen: [Guilt Beam, Destroy, Steal a Card]

  - id: quarterly-targets
    title: Quarterly Targets
    kind: match
    tier: 2
    picture: pie-chart-saw
    story: >
      Manager 9000 does not need you to end the world, only to be on track to. It will be dropping by to
      remove any obstacles, and any Components.
    tip: >
      Only the last moment counts. A Component in your Hand can't be broken, and a Repair can wait until the
      end.
    triumph: You have met expectations. They have been raised.
    box: standard
    seats: [{character: Doctor Drizzle}, {character: Manager 9000, bot: "normal:bully"}]
    turns: 6
    goal: at least 3 whole Components
    stars: [win, at least 3 cards, a rival has at most 1 whole Component]
    position:
      seats: [{lab: [red]}]

  - id: pigeon-post
    title: Pigeon Post
    kind: puzzle
    tier: 3
    picture: spy-pigeon
    story: >
      Your Thunder Tuba has been confiscated as a noise risk. It is in one of three drawers. Your raccoon is
      keen, but cannot read.
    tip: >
      Look at a Hand, and a theft from it is no longer random. Keep one play for whatever breaks as you build.
    triumph: The pigeon and the raccoon ask for a pay rise. You play them the tuba.
    seats: [{character: Doctor Drizzle}, {character: Manager 9000, bot: normal}]
    turns: 1
    stars: [win, at least 1 card]
    position:
      seats:
        - {lab: [red, blue, green], hand: [Look at a Hand, Steal a Card, Force a Discard, Repair All]}
        - {lab: [red, green], hand: [Thunder Tuba], dealt: 2}
      deck: [Take 3 Actions]
      unseen: [Quick Break, Destroy, Send Back]

  - id: filibuster
    title: Any Other Business
    kind: match
    tier: 3
    picture: endless-meeting
    story: >
      Manager 9000 is one part short of the Endless Meeting, and the invitations have gone out. Hold it off
      until the room is booked by someone else.
    tip: >
      You need not build at all. Take the colour that it wants off the Market, and keep an Instant for the
      moment that it builds.
    triumph: The meeting is moved to a Saturday. You have plans for Saturdays.
    box: expansion
    seats: [{character: Doctor Drizzle}, {character: Manager 9000, bot: "normal:builder"}]
    rounds: 8
    goal: survive
    stars: [win, a rival has at most 2 whole Components, at least 2 whole Components]
    position:
      seats: [{}, {lab: [red, blue, green]}]

  - id: all-nighter
    title: The Night Before
    kind: puzzle
    tier: 3
    picture: montage
    story: >
      The election is at dawn. Your device is broken, short of a part and in debt to Igor. Everything that you
      need is here somewhere, some of it in the bin.
    tip: >
      You need two repairs, and a new part. Count the plays, and then look through the Discard Pile for more.
    triumph: It works. You smell of fish, but it works.
    seats: [{character: Doctor Drizzle}, {character: Admiral Honk, bot: normal}]
    turns: 1
    stars: [win, I have an Enhancement]
    position:
      seats:
        - lab: [red, blue]
          broken: [green]
          enhancement: Cash Flow
          hand: [Take 2 Actions, Turn It Over, Salvage, Repair]
        - {lab: [red, blue, green], hand: [Quick Break]}
      market: [Ominous Orb]
      discards: [Take 3 Actions, Repair All]
      deck: [Free Sample]

  - id: the-chair
    title: The Chair
    kind: match
    tier: 3
    picture: weekend-ruiner
    story: >
      The Society elects its Chair by the usual method. Both other candidates are half way there, and each has
      a trick of their own. The Chair swivels, and comes with a cat.
    tip: Let them spend their cards on each other. Stay second until you can finish in one turn.
    triumph: You swivel round slowly. You have been expecting you.
    box: expansion
    seats:
      - {character: Doctor Drizzle}
      - {character: Granny Mayhem, bot: "normal:builder"}
      - {character: Admiral Honk, bot: "normal:builder"}
    stars: [win, within 8 turns, at least 2 cards]
    position:
      seats: [{lab: [red]}, {lab: [blue, green]}, {lab: [green, purple]}]
