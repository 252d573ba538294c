# Bad Guys' career. It is of format 1, so its puzzles rest on a box that never changes; matches name today's.
game: bad-guys
format: 1
name: A Rise to Infamy
based-on: standard

challenges:
  - id: rat-run
    title: The Rat Run
    kind: puzzle
    tier: 1
    picture: sewer-map
    story: >
      You have seeped out of the Scrapyard with three gangs and a dream. The dream is on the nice side of
      town. The orders are given; what matters is who goes first.
    tip: A Move crosses all of your territory in one go. Terrorize first, and your territory is longer.
    triumph: You reach the Green district. House prices notice at once.
    seats: [{character: Professor Puddle}, {character: Baron Gridlock, bot: normal}]
    rounds: 1
    goal: at least 1 green unit
    stars: [win, at least 2 green units]
    position:
      steps: [actions]
      seats:
        - hideout: Scrapyard
          units: [Scrapyard, Docks, Dam, Scrapyard]
          orders: [move, terrorize, terrorize, move]
        - {hideout: Arcade, cubes: [Airport, Radio]}

  - id: small-time
    title: Small Time
    kind: match
    tier: 1
    picture: piggy-bank-job
    story: >
      The Mime says that this town isn't big enough for both of you. At least, you think so. He may be stuck
      in a box.
    tip: A cube scores in every round, so early cubes are worth most. Spread out, and terrorize.
    triumph: He leaves town, slowly, against a strong wind.
    box: standard
    options: {timer: 6}
    seats: [{character: Professor Puddle}, {character: The Mime, bot: easy}]
    stars: [win, at least 12 cubes, at least 60 points]
    position:
      seats: [{goons: [3, 3, 3], points: 6, cubes: [red 5, red 5, red 5]}, {goons: [0, 0, 0]}]

  - id: anonymous-tip
    title: An Anonymous Tip
    kind: puzzle
    tier: 1
    picture: phone-box
    story: >
      Baron Gridlock has the whole Yellow district at a standstill. As a concerned citizen, you feel that
      somebody should tell a superhero.
    tip: >
      A lured hero lands where you say, and clears every cube there. A Terrorize may take a rival's square,
      even if another is free.
    triumph: You receive a Good Neighbour award, and melt it down.
    seats: [{character: Professor Puddle}, {character: Baron Gridlock, bot: normal}]
    rounds: 1
    goal: a rival has at most 3 cubes
    stars: [win, a rival has at most 2 cubes]
    position:
      steps: [actions, heroes]
      seats:
        - hideout: Scrapyard
          points: 9
          supply: 3
          cubes: [Docks, Docks, Dam]
          units: [Dam, Airport, Docks, Docks]
          orders: [lure, terrorize, none, none]
        - {hideout: Arcade, points: 18, cubes: [Bank, Bank, Bank, Casino, Casino, Airport]}

  - id: late-start
    title: Stuck in Traffic
    kind: match
    tier: 1
    picture: parking-hike
    story: >
      The Baron has found out who phoned. Every light between you and the city has been red since breakfast,
      and he has been busy.
    tip: >
      He has the points, but you have the goons. Taking one of his squares counts twice: one more for you, one
      fewer for him.
    triumph: You took the drains. There are no traffic lights in the drains.
    box: standard
    options: {timer: 7}
    seats: [{character: Professor Puddle}, {character: Baron Gridlock, bot: easy}]
    stars: [win, at least 12 cubes, a rival has at most 5 cubes]
    position:
      seats: [{goons: [6, 6, 6], supply: 5}, {points: 7, goons: [0, 0, 0], supply: 1}]

  - id: eviction-notice
    title: Eviction Notice
    kind: puzzle
    tier: 2
    picture: brass-knuckles
    story: >
      Madame Migraine's people are standing on your squares with their spray cans out. They have not been
      paid, and have no goons. You go first.
    tip: >
      A unit that is sent home carries out its order there. Only one of your units can reach both intruders,
      so send it to the right one.
    triumph: They go home and terrorize the kitchen.
    seats: [{character: Professor Puddle}, {character: Madame Migraine, bot: normal}]
    rounds: 1
    goal: at least 5 red cubes
    stars: [win, at least 6 cubes]
    position:
      steps: [actions]
      seats:
        - hideout: Library
          goons: [6, 1, 1]
          supply: 0
          cubes: [Docks, Docks, Reactor, Reactor, Reactor]
          units: [Foundry, City Hall, Museum, Library]
          orders: [move, move, terrorize, none]
        - hideout: Old Mill
          goons: [0, 0, 0]
          supply: 1
          cubes: [Park, Park]
          units: [Old Mill, Docks, Reactor, Dam]
          orders: [none, terrorize, terrorize, terrorize]

  - id: offshore
    title: Offshore
    kind: match
    tier: 2
    picture: palm
    story: >
      Your accountant advises a few days on the islands. So, it turns out, does Madame Migraine's. It is the
      same accountant.
    tip: Study the map before you pick a hideout. Count the squares that you can reach without a fight.
    triumph: The islands are yours, and so is the deduction.
    box: standard
    options: {timer: 7, map: tax-havens}
    seats: [{character: Professor Puddle}, {character: Madame Migraine, bot: normal}]
    stars: [win, at least 12 cubes, at least 55 points]
    position:
      seats: [{goons: [2, 2, 2]}]

  - id: all-together
    title: All Together Now
    kind: puzzle
    tier: 2
    picture: kid-ketchup
    story: >
      Kid Ketchup has been to the gym, and is posing on the Dam. Henchmen traditionally attack one at a time.
      You have been reading a management book.
    tip: >
      Every unit with a Move that can reach a fight may go in together. Open a road for the far ones before
      anyone moves.
    triumph: It takes a few thumps on the bottom, but he comes out of the city.
    cards:
      heroes: [{name: Kid Ketchup, strength: 13}]
    seats: [{character: Professor Puddle}, {character: The Mime, bot: normal}]
    rounds: 1
    goal: at least 1 hero token
    stars: [win, at least 4 red units]
    position:
      steps: [actions]
      heroes: [Dam]
      seats:
        - hideout: Scrapyard
          goons: [6, 6, 1]
          units: [Park, Scrapyard, Scrapyard, Docks]
          orders: [move, move, move, terrorize]
        - {hideout: Belfry, cubes: [Hospital, Opera]}

  - id: public-enemy
    title: Public Enemy
    kind: match
    tier: 2
    picture: meter-maiden
    story: >
      The Mime is so famous that a second hero has come out for him. You are on page nine. Be on every wall in
      town by the weekend, and never mind the points.
    tip: Only cubes count, and only at the end. Heroes clear whole locations, so don't keep them all in one.
    triumph: Front page! They have spelt it Poodle.
    box: standard
    seats: [{character: Professor Puddle}, {character: The Mime, bot: normal}]
    rounds: 5
    goal: most cubes
    stars: [win, at least 12 cubes, at least 50 points]
    position:
      seats: [{goons: [3, 3, 3]}, {points: 25}]

  - id: surprise-party
    title: Surprise Party
    kind: puzzle
    tier: 3
    picture: cat-up-a-tree
    story: >
      Kid Ketchup is back, bigger, and nowhere to be seen. Your gangs are all over the district. You have one
      cat, and your pick of trees.
    tip: >
      A hero fights all the units where it lands, together. Find the one location that every gang can reach.
    triumph: Everyone jumps out. The cat gets itself down.
    cards:
      heroes: [{name: Kid Ketchup, strength: 14}]
    seats: [{character: Professor Puddle}, {character: Madame Migraine, bot: normal}]
    rounds: 1
    goal: at least 1 hero token
    position:
      steps: [actions, heroes]
      seats:
        - hideout: Library
          goons: [6, 6, 6]
          supply: 3
          units: [Library, Garage, Foundry, Dam]
          orders: [lure, move, move, move]
        - {hideout: Old Mill, cubes: [Zoo, Stadium]}

  - id: turf-war
    title: Old Money
    kind: match
    tier: 3
    picture: pyramid-scheme
    story: >
      The Baron's family has held the middle of this city for generations, mostly by double-parking. It pays
      him in every round that you leave it alone.
    tip: His best location is worth a Lure, a scheme or a visit. The sooner, the more rounds it saves you.
    triumph: The family seat is towed away.
    box: standard
    options: {timer: 7}
    seats: [{character: Professor Puddle}, {character: Baron Gridlock, bot: normal}]
    stars: [win, at least 12 cubes, at least 60 points]
    position:
      seats: [{goons: [3, 3, 3], supply: 3}, {cubes: [yellow 5, yellow 5, yellow 5]}]

  - id: clean-sweep
    title: The Clean Sweep
    kind: puzzle
    tier: 3
    picture: mega-pigeon
    story: >
      Madame Migraine holds three locations, and has a scheme lying over the Bank like an umbrella. You have a
      telephone, two gangs and a very large pigeon.
    tip: >
      A scheme absorbs one blow, so spend the cheapest on it. That leaves a hero for one location, and your
      own scheme for another.
    triumph: Madame Migraine has to go and lie down in a dark room.
    seats: [{character: Professor Puddle}, {character: Madame Migraine, bot: normal}]
    rounds: 1
    goal: a rival has at most 2 cubes
    stars: [win, a rival has at most 1 cube]
    position:
      steps: [actions, heroes, scheming]
      seats:
        - hideout: Scrapyard
          supply: 3
          ready: [Mega Pigeon]
          units: [Scrapyard, Bank, Casino, Scrapyard]
          orders: [lure, terrorize, terrorize, none]
        - hideout: Old Mill
          points: 20
          supply: 0
          cubes: [Bank, Bank, Bank, Park, Park, Park, Casino, Casino]
          conducted: [Bank]

  - id: key-to-the-city
    title: The Key to the City
    kind: match
    tier: 3
    picture: robot-mayor
    story: >
      The Mayor will surrender to whoever is worst by Friday. Both of your old friends have applied, and this
      time everyone's gloves are off, and their powers on.
    tip: >
      Let the other two meet in the middle. A finished scheme is worth several rounds of a cube, and then
      clears a location too.
    triumph: The key doesn't open anything. You leak in under the door, as usual.
    box: standard
    options: {timer: 6, advanced: on}
    seats:
      - {character: Professor Puddle}
      - {character: Baron Gridlock, bot: normal}
      - {character: Madame Migraine, bot: normal}
    stars: [win, at least 10 cubes, at least 45 points]
    position:
      seats: [{goons: [2, 2, 2]}, {goons: [3, 3, 3]}, {goons: [3, 3, 3]}]
