game: event-master
format: 2
name: Showtime
based-on: standard

managers:
  - name: Clipboard Klára
    when: I choose
    cost: discard 1
    effects: draw 1
  - name: Decibel Dezső
    power: protect Sound
  - name: Gaffer Gabi
    when: I choose
    cost: discard 2
    effects: salvage
  - name: Last-Minute Lou
    power: more-work if fewest pieces

equipment:
  - {type: video, also: [light], copies: 2, name: Pixel Tubes, picture: pixel-tubes, flavour: Best viewed from the car park.}
  - {type: sound, also: [video], copies: 2, name: Karaoke Box, picture: karaoke-box, flavour: The boss knows one song.}
  - {type: video, also: [branding], copies: 2, name: Advert Van, picture: advert-van, flavour: Seen by everyone it blocks.}
  - {type: light, also: [sound], copies: 2, name: Tesla Coil, picture: tesla-coil, flavour: Also does your hair.}
  - {type: branding, also: [sound], copies: 2, name: Mascot, picture: mascot, flavour: There is a doctor of law in there.}
  - {type: branding, also: [light], copies: 2, name: Neon Sign, picture: neon-sign, flavour: Welcome to the GRAND PENING.}

actions:
  # With so many cards that fit, an extra build is worth more here than in the standard deck.
  - {name: Overtime, cost: discard-random 1}
  - name: Small Print
    copies: 2
    purpose: mitigate
    answer: yes
    only-if: aimed at me
    effects: cancel
    flavour: See page ninety.
    picture: small-print
  - name: Not My Job
    copies: 2
    purpose: mitigate
    answer: yes
    only-if: aimed at me
    cost: discard 1
    effects: redirect
    flavour: Try the next tent.
    picture: not-my-job
  - name: Fire Marshal
    purpose: hinder
    cost: discard 1
    effects: each rival discards a piece
    flavour: Is that curtain certified?
    picture: fire-marshal
  - name: Headhunter
    purpose: hinder
    effects: take-employee, draw 1
    flavour: We have a dishwasher.
    picture: headhunter
  - name: Site Visit
    purpose: hinder
    effects: see-objective, steal-card
    flavour: Nobody stops a ladder.
    picture: site-visit
  - name: Pyrotechnics
    purpose: hinder
    effects: if roll 3+ then discard 2 pieces else discard my piece
    flavour: It said indoor on the box.
    picture: pyrotechnics
  - name: Regift
    purpose: hinder
    effects: either pass-piece or draw 2
    flavour: We saw it and thought of you.
    picture: regift
  - name: Client's Nephew
    copies: 2
    purpose: hinder
    effects: a rival either discards a piece or discards all cards
    flavour: He is good with computers.
    picture: clients-nephew
  - name: All-Nighter
    purpose: improve
    effects: draw 2, extra-work, I skip my next turn
    flavour: Tomorrow is cancelled.
    picture: all-nighter
  - name: Brainstorm
    copies: 2
    purpose: improve
    effects: draw 3, discard 2
    flavour: No bad ideas, until now.
    picture: brainstorm
  - name: Forecast
    purpose: improve
    effects: arrange 4, draw 1
    flavour: Dry until the doors open.
    picture: forecast
  - name: Petty Cash
    copies: 2
    purpose: mitigate
    effects: either draw 2 or lift-delay or discard my piece
    flavour: Keep the receipt.
    picture: petty-cash

employees:
  - name: Lawyer
    when: a rival plays an Action on me
    effects: steal-card from them
    flavour: That hello was billable.
    picture: lawyer
  - name: Intern
    when: I choose
    cost: discard this Employee
    effects: draw 3
    flavour: Paid in experience.
    picture: intern
  - name: Rigger
    ability: guard, counts as Video or Light
    flavour: Takes lunch at nine metres.
    picture: rigger
  - name: Caterer
    ability: crew-limit 4
    when: I hire an Employee
    effects: draw 1
    flavour: The one really in charge.
    picture: caterer
  - name: Forklift Driver
    when: I choose
    cost: discard 2
    effects: take-from-warehouse
    flavour: That pillar was always bent.
    picture: forklift-driver
  - name: Visionary
    ability: more-work, refill 2
    flavour: Make it more Tuesday.
    picture: visionary
