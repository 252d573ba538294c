# The standard Event Master pack. docs/pack-keys.md explains every key and verb.
game: event-master
format: 2
name: Standard

managers:
  - {name: Clipboard Klára, picture: klara, tint: "#c2478a", bio: Has a checklist of her checklists.}
  - {name: Decibel Dezső, picture: dezso, tint: "#c9661a", bio: "Thirty years at the sound desk. Pardon?"}
  - {name: Gaffer Gabi, picture: gabi, tint: "#1f8a99", bio: "If it moves, tape it. If it doesn't, light it."}
  - {name: Last-Minute Lou, picture: lou, tint: "#5b8f22", bio: The van is definitely five minutes away.}

# What each event needs at a table of two, three and four.
objectives:
  - name: Product Launch
    picture: product-launch
    flavour: It is the same phone, but in green.
    two: {video: 3, sound: 2, light: 1, branding: 3}
    three: {video: 3, sound: 2, light: 1, branding: 2}
    four: {video: 3, sound: 1, light: 1, branding: 2}
  - name: Fashion Show
    picture: fashion-show
    flavour: Nobody smiles. It is going wonderfully.
    two: {video: 3, sound: 1, light: 3, branding: 2}
    three: {video: 3, sound: 1, light: 2, branding: 2}
    four: {video: 3, sound: 1, light: 2, branding: 1}
  - name: Science Congress
    picture: science-congress
    flavour: It's more of a comment than a question.
    two: {video: 3, sound: 3, light: 1, branding: 2}
    three: {video: 2, sound: 3, light: 1, branding: 2}
    four: {video: 2, sound: 3, light: 1, branding: 1}
  - name: E-Sports Final
    picture: e-sports-final
    flavour: Ten sit down. Ten thousand cheer.
    two: {video: 3, sound: 2, light: 3, branding: 1}
    three: {video: 2, sound: 2, light: 3, branding: 1}
    four: {video: 2, sound: 1, light: 3, branding: 1}
  - name: Film Premiere
    picture: film-premiere
    flavour: The carpet is longer than the film.
    two: {video: 3, sound: 1, light: 2, branding: 3}
    three: {video: 2, sound: 1, light: 2, branding: 3}
    four: {video: 2, sound: 1, light: 1, branding: 3}
  - name: Arena Concert
    picture: arena-concert
    flavour: The seventh farewell tour.
    two: {video: 2, sound: 3, light: 3, branding: 1}
    three: {video: 2, sound: 3, light: 2, branding: 1}
    four: {video: 1, sound: 3, light: 2, branding: 1}
  - name: City Marathon
    picture: city-marathon
    flavour: The crew walks further than the runners.
    two: {video: 2, sound: 3, light: 1, branding: 3}
    three: {video: 2, sound: 2, light: 1, branding: 3}
    four: {video: 1, sound: 2, light: 1, branding: 3}
  - name: Midwinter Ball
    picture: midwinter-ball
    flavour: Keep the ice swan away from the lamps.
    two: {video: 2, sound: 1, light: 3, branding: 3}
    three: {video: 2, sound: 1, light: 3, branding: 2}
    four: {video: 1, sound: 1, light: 3, branding: 2}
  - name: Goulash Festival
    picture: goulash-festival
    flavour: Paprika gets into every connector.
    two: {video: 1, sound: 3, light: 2, branding: 3}
    three: {video: 1, sound: 3, light: 2, branding: 2}
    four: {video: 1, sound: 3, light: 1, branding: 2}
  - name: Lakeside Rave
    picture: lakeside-rave
    flavour: The ducks have complained in writing.
    two: {video: 1, sound: 3, light: 3, branding: 2}
    three: {video: 1, sound: 2, light: 3, branding: 2}
    four: {video: 1, sound: 2, light: 3, branding: 1}

equipment:
  - {type: video, copies: 2, name: LED Wall, picture: led-wall, flavour: You will only see the dead pixel.}
  - {type: video, copies: 2, name: Projector, picture: projector, flavour: "Does anyone have the adapter?"}
  - {type: video, copies: 2, name: Camera, picture: camera, flavour: Always finds the one who yawns.}
  - {type: video, copies: 2, name: Autocue, picture: autocue, flavour: Pause for laughter. Keep pausing.}
  - {type: video, copies: 2, name: Drone, picture: drone, flavour: Last seen heading for Slovakia.}
  - {type: sound, copies: 2, name: Line Array, picture: line-array, flavour: The next town says hello.}
  - {type: sound, copies: 2, name: Subwoofer, picture: subwoofer, flavour: Also stirs the soup.}
  - {type: sound, copies: 2, name: Radio Mic, picture: radio-mic, flavour: Still live in the washroom.}
  - {type: sound, copies: 2, name: Mixer, picture: mixer, flavour: One fader is just for the client.}
  - {type: sound, copies: 2, name: DJ Decks, picture: dj-decks, flavour: No requests. Especially that one.}
  - {type: light, copies: 2, name: Moving Head, picture: moving-head, flavour: It looked at me again.}
  - {type: light, copies: 2, name: Follow Spot, picture: follow-spot, flavour: Usually about a second behind.}
  - {type: light, copies: 2, name: Laser, picture: laser, flavour: No cats past this point.}
  - {type: light, copies: 2, name: Mirror Ball, picture: mirror-ball, flavour: Seven thousand years' bad luck.}
  - {type: light, copies: 2, name: PAR Can, picture: par-can, flavour: Lights the band. Heats the lunch.}
  - {type: branding, copies: 2, name: Press Wall, picture: press-wall, flavour: "Can the logo be bigger?"}
  - {type: branding, copies: 2, name: Roll-Up, picture: roll-up, flavour: Rolls up when it chooses.}
  - {type: branding, copies: 2, name: Red Carpet, picture: red-carpet, flavour: Hides forty metres of cable.}
  - {type: branding, copies: 2, name: Beach Flag, picture: beach-flag, flavour: Has never seen a beach.}
  - {type: branding, copies: 2, name: Sky Dancer, picture: sky-dancer, flavour: The only one still smiling.}

actions:
  - name: Blown Fuse
    copies: 5
    purpose: hinder
    effects: discard-piece
    flavour: Who plugged in the kettle?
    picture: blown-fuse
  - name: Wrong Truck
    copies: 2
    purpose: hinder
    cost: spend-build
    effects: take-piece
    flavour: Just sign here, mate.
    picture: wrong-truck
  - name: Mixed-Up Cases
    copies: 2
    purpose: hinder
    effects: swap-pieces
    flavour: Every case looks the same.
    picture: mixed-up-cases
  - name: Sponsor's Gift
    copies: 1
    purpose: hinder
    effects: give-piece, draw 1
    flavour: They insist.
    picture: sponsors-gift
  - name: Better Offer
    copies: 1
    purpose: hinder
    effects: discard-employee, draw 2
    flavour: The cruise ship has weekends.
    picture: better-offer
  - name: Delay
    copies: 3
    purpose: hinder
    effects: delay
    flavour: The lift is one centimetre too small.
    picture: delay
  - name: Leaked Brief
    copies: 1
    purpose: hinder
    effects: see-objective, draw 2
    flavour: Left in the printer.
    picture: leaked-brief
  - name: Overtime
    copies: 2
    purpose: improve
    effects: extra-work
    flavour: Sleep is for the audience.
    picture: overtime
  - name: Gaffer Tape
    copies: 1
    purpose: mitigate
    effects: salvage
    flavour: Better than new.
    picture: gaffer-tape
  - name: Rush Order
    copies: 1
    purpose: improve
    cost: discard-random 2
    effects: take-from-warehouse, extra-work
    flavour: Needed by yesterday.
    picture: rush-order
  - name: Stocktake
    copies: 2
    purpose: improve
    effects: take-from-warehouse, renew-warehouse
    flavour: So that's where it went.
    picture: stocktake
  - name: Second Thoughts
    copies: 2
    purpose: mitigate
    effects: redraw my hand
    flavour: The client has slept on it.
    picture: second-thoughts
  - name: Plan B
    copies: 2
    purpose: mitigate
    effects: clear, draw 1
    flavour: It was always the plan.
    picture: plan-b

employees:
  - name: Security
    copies: 2
    ability: guard
    flavour: Not with that wristband.
    picture: security
  - name: Dock Boss
    copies: 1
    ability: gatekeeper
    when: my turn begins
    effects: renew-warehouse
    flavour: It's not on my list.
    picture: dock-boss
  - name: Fixer
    copies: 1
    ability: punctual
    when: a rival plays an Action on me
    effects: draw 1
    flavour: Knows someone who knows someone.
    picture: fixer
  - name: Runner
    copies: 2
    ability: refill 5
    flavour: Has never been seen to walk.
    picture: runner
  - name: Stagehand
    copies: 1
    ability: free-removal
    when: I lose a piece
    effects: draw 2
    flavour: Mind your backs!
    picture: stagehand
  - name: Tinkerer
    copies: 1
    ability: wild
    flavour: It was a toaster this morning.
    picture: tinkerer
  - name: Buyer
    copies: 1
    when: I build a matching piece, once a turn
    effects: extra-work
    flavour: Never pays list price.
    picture: buyer
