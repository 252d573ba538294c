# Event Master's career. It is of format 1, so its puzzles rest on a box that never changes; matches name today's.
game: event-master
format: 1
name: It'll Be Fine on the Night
based-on: standard

# Small jobs, for the puzzles.
objectives:
  - name: Office Party
    picture: mirror-ball
    two: &party {video: 1, sound: 1, light: 1, branding: 1}
    three: *party
    four: *party
  - name: Karaoke Night
    picture: karaoke-box
    two: &karaoke {video: 1, sound: 2, light: 1}
    three: *karaoke
    four: *karaoke
  - name: Shop Opening
    picture: sky-dancer
    two: &shop {sound: 1, light: 1, branding: 2}
    three: *shop
    four: *shop
  - name: School Disco
    picture: dj-decks
    two: &disco {sound: 2, light: 3}
    three: *disco
    four: *disco

challenges:
  - id: one-too-many
    title: One Too Many
    kind: puzzle
    tier: 1
    picture: overtime
    story: >
      Your first job is the agency's own party. The brief says one of everything. Somebody has rigged two
      lights and forgotten the logo, and the boss is parking.
    tip: An Event must match exactly. A removal uses your one build, so you will need Overtime.
    triumph: Nobody notices anything. It is the highest praise in the trade.
    seats: [{character: Gaffer Gabi}, {character: Decibel Dezső, bot: normal}]
    turns: 1
    stars: [win, a rival has at most 2 pieces, I have an Employee]
    position:
      seats:
        - objective: Office Party
          event: [video, sound, light, light]
          hand: [branding, Overtime, Blown Fuse, Runner]
        - {objective: Karaoke Night, event: [video, sound, light]}

  - id: first-client
    title: A Real Client
    kind: match
    tier: 1
    picture: leaked-brief
    story: >
      You have been given a client, and a truck that is already half unloaded. The show next door belongs to
      Lou, who is sure that it's tomorrow.
    tip: Build a piece in every turn. Refill from the Warehouse with whatever your Objective still lacks.
    triumph: The client loves it, and has just a few small changes.
    box: standard
    seats: [{character: Gaffer Gabi}, {character: Last-Minute Lou, bot: "easy:builder"}]
    stars: [win, within 7 turns, I have an Employee]
    position:
      seats: [{event: [video, sound, light, branding]}, {event: [sound]}]

  - id: name-not-down
    title: Your Name's Not Down
    kind: puzzle
    tier: 1
    picture: security
    story: >
      Your crew is stuck on the ring road, so nothing can be built. Klára has just the banner that you need,
      and a large man standing in front of it.
    tip: A Delay stops builds, but a swap is not a build. Security guards a piece, but nobody guards Security.
    triumph: All flight cases look alike. You have always said that it's a problem.
    seats: [{character: Gaffer Gabi}, {character: Clipboard Klára, bot: normal}]
    turns: 1
    stars: [win, at least 4 cards]
    position:
      seats:
        - objective: Office Party
          delayed: yes
          event: [video, sound, light, light]
          hand: [Mixed-Up Cases, Better Offer, branding, Delay]
        - {objective: School Disco, event: [sound, video, branding + Security]}
      unseen: [Subwoofer, Drone]

  - id: noisy-neighbour
    title: The Noisy Neighbour
    kind: match
    tier: 1
    picture: blown-fuse
    story: >
      You share a power supply with Dezső. He is only running a quick sound check, and has been since Tuesday.
    tip: >
      Pieces will blow. Hold a spare of whatever is hard to find, and put your Employees where he can't reach
      them.
    triumph: Dezső congratulates you. You can tell from his lips.
    box: standard
    seats: [{character: Gaffer Gabi}, {character: Decibel Dezső, bot: "normal:bully"}]
    stars: [win, within 9 turns, at least 2 Employees]
    position:
      seats: [{event: [video + Security, sound, light, branding]}]

  - id: hold-the-doors
    title: Hold the Doors
    kind: puzzle
    tier: 2
    picture: fixer
    story: >
      Dezső opens in one turn, with a truck full of spares and a Fixer who knows everyone. If he opens, you
      will hear all eleven verses.
    tip: >
      He can replace any one piece, so only a Delay is sure. An Employee leaves with the piece that they stand
      on.
    triumph: A whole evening of silence. The neighbours send flowers.
    seats: [{character: Gaffer Gabi}, {character: Decibel Dezső, bot: normal}]
    rounds: 1
    goal: survive
    stars: [win, at least 3 pieces]
    position:
      seats:
        - {objective: School Disco, event: [sound, light], hand: [Blown Fuse, Delay, Laser]}
        - objective: Karaoke Night
          event: [video, sound, light + Fixer]
          hand: [Mixer, Overtime]
          dealt: 3
      unseen: [Subwoofer, PAR Can, Drone]

  - id: ahead-of-schedule
    title: Ahead of Schedule
    kind: match
    tier: 2
    picture: all-nighter
    story: >
      You started a week ago. Klára starts today, with a laminated plan and two crews. She has pencilled in
      your defeat for a quarter past four.
    tip: >
      She builds twice a turn, so a Delay costs her double. Take from the Warehouse what she seems to be
      collecting.
    triumph: Klára amends the plan. It now says that this was the plan.
    box: standard
    cards:
      managers: [{name: Clipboard Klára, power: more-work}]
    seats: [{character: Gaffer Gabi}, {character: Clipboard Klára, bot: "normal:builder"}]
    stars: [win, within 7 turns, a rival has at most 6 pieces]
    position:
      seats: [{event: [video, sound, light, branding]}]

  - id: wrong-delivery
    title: Three of the Same
    kind: puzzle
    tier: 2
    picture: tinkerer
    story: >
      The supplier has sent three screens and an apology. You are running late, too. Two freelancers are
      asleep in the van, and one has a soldering iron.
    tip: >
      Plan B can do either of two jobs, and an Employee can do one of them instead. Mind whom you put on the
      piece that goes.
    triumph: The screen is now a banner. Don't touch it, and don't ask.
    seats: [{character: Gaffer Gabi}, {character: Last-Minute Lou, bot: normal}]
    turns: 1
    stars: [win, at least 2 Employees]
    position:
      seats:
        - objective: Office Party
          delayed: yes
          event: [video, video, video, sound]
          hand: [Plan B, Stagehand, Tinkerer, light]
        - {objective: Shop Opening, event: [sound, branding]}

  - id: locked-out
    title: Locked Out
    kind: match
    tier: 2
    picture: stocktake
    story: >
      The Warehouse would like last year's cables back before it lends you anything else. You will take
      whatever falls off the truck. The date can't be moved.
    tip: Cards that you keep are cards that you don't draw. Play freely, and take a new hand rather than wait.
    triumph: The cables turn up in the de-rig. They were holding the roof on.
    box: standard
    cards:
      managers: [{name: Gaffer Gabi, power: refill-blind}]
    seats: [{character: Gaffer Gabi}, {character: Last-Minute Lou, bot: "easy:hoarder"}]
    turns: 9
    stars: [win, within 7 turns, at least 2 Employees]
    position:
      seats: [{event: [video, sound, light, branding]}, {event: [video, light]}]

  - id: out-of-the-skip
    title: Out of the Skip
    kind: puzzle
    tier: 3
    picture: gaffer-tape
    story: >
      The ribbon is cut in ten minutes, and you are two banners short. You have one. The only other in the
      county is plugged in next door.
    tip: >
      What is discarded can be salvaged, whoever it belonged to. Look at the Warehouse for the tool, not for
      the piece.
    triumph: It says Happy Retirement Pat, but the colours are right.
    seats: [{character: Gaffer Gabi}, {character: Clipboard Klára, bot: normal}]
    turns: 1
    stars: [win, at least 1 card]
    position:
      seats:
        - {objective: Shop Opening, event: [sound, light], hand: [Blown Fuse, Rush Order, branding, Delay]}
        - {objective: Office Party, event: [video, sound, branding]}
      warehouse: [Gaffer Tape, Laser, Overtime]

  - id: health-and-safety
    title: Health and Safety
    kind: match
    tier: 3
    picture: fire-marshal
    story: >
      Klára is nearly ready, and if she opens first she gets the corner office. You don't know what she is
      building. You do own a high-visibility vest.
    tip: Her Event tells you what she needs. One piece too many stops her as well as one too few.
    triumph: Her show is postponed, pending a risk assessment of the risk assessment.
    box: standard
    seats: [{character: Gaffer Gabi}, {character: Clipboard Klára, bot: "normal:builder"}]
    rounds: 8
    goal: survive
    stars: [win, a rival has at most 7 pieces, at least 6 pieces]
    position:
      seats: [{}, {event: [video, sound, light, branding]}]

  - id: gift-horse
    title: The Gift Horse
    kind: puzzle
    tier: 3
    picture: sponsors-gift
    story: >
      Two hundred children want a disco. You have the lights, but time to hang only one. Dezső's crew will
      hang anything that they are given, and he needs just one light himself.
    tip: >
      What you give away you can take back, and neither is a build. First make sure that your gift won't
      finish his show.
    triumph: Dezső thanks you for the present, and wonders where it went.
    seats: [{character: Gaffer Gabi}, {character: Decibel Dezső, bot: normal}]
    turns: 1
    position:
      seats:
        - objective: School Disco
          event: [sound, light, video]
          hand: [Wrong Truck, Sponsor's Gift, Mixed-Up Cases, Laser, Laser]
        - {objective: Karaoke Night, event: [video, sound, sound]}
      unseen: [Roll-Up, Drone]

  - id: event-of-the-year
    title: Event of the Year
    kind: match
    tier: 3
    picture: pyrotechnics
    story: >
      The industry's awards night needs organising, and whoever is ready first gets to hand themselves the
      prize. Klára and Dezső have brought every trick that they know.
    tip: >
      Everyone attacks whoever has most pieces. Keep an answer in hand, and save extra builds for a finish
      that nobody sees coming.
    triumph: You miss your own speech, because a cable needs taping down.
    box: expansion
    seats:
      - {character: Gaffer Gabi}
      - {character: Clipboard Klára, bot: "normal:builder"}
      - {character: Decibel Dezső, bot: "normal:builder"}
    stars: [win, within 8 turns, at least 2 Employees]
    position:
      seats:
        - {event: [video, sound]}
        - {event: [video, sound, light, branding]}
        - {event: [video, sound, light, branding]}
