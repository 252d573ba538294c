# The standard SUET pack. docs/pack-keys.md explains every key and verb.
game: suet
format: 2
name: Standard

geniuses:
  - name: Doctor Drizzle
    bio: Sacked from the weather desk for being right.
    picture: doctor-drizzle
    symbol: umbrella
    tint: "#1f8a99"
    device: The Weekend Ruiner
    device_picture: weekend-ruiner
    victory: It will now rain every Saturday, everywhere, for ever.
    components:
      - {colour: red, flavour_name: Hot Air Boiler, picture: hot-air-boiler, flavour: Runs on campaign speeches.}
      - {colour: blue, flavour_name: Cloud Milker, picture: cloud-milker, flavour: Warm your hands first.}
      - {colour: green, flavour_name: Frog Hopper, picture: frog-hopper, flavour: "Tonight: scattered amphibians."}
      - {colour: purple, flavour_name: Thunder Tuba, picture: thunder-tuba, flavour: Oom. Pah. Doom.}

  - name: Granny Mayhem
    bio: You never call. You never write. You will pay.
    picture: granny-mayhem
    symbol: tea
    tint: "#c2478a"
    device: The World Cosy
    device_picture: world-cosy
    victory: The Earth is wrapped in itchy wool, and must say thank you.
    components:
      - {colour: red, flavour_name: Lava Teapot, picture: lava-teapot, flavour: "One lump or Pompeii?"}
      - {colour: blue, flavour_name: Orbital Needle, picture: orbital-needles, flavour: "Knit one, hurl one."}
      - {colour: green, flavour_name: Atomic Yarn, picture: atomic-yarn, flavour: The cat has nine half-lives.}
      - {colour: purple, flavour_name: Guilt Beam, picture: guilt-beam, flavour: "No, no. You go and have fun."}

  - name: Admiral Honk
    bio: A goose. Nobody dares ask who gave him a navy.
    picture: admiral-honk
    symbol: anchor
    tint: "#c9661a"
    device: The Final Honk
    device_picture: final-honk
    victory: Every nation surrenders its bread. It is not enough.
    components:
      - {colour: red, flavour_name: Toast Reactor, picture: toast-reactor, flavour: Approaching critical crust.}
      - {colour: blue, flavour_name: Tactical Pond, picture: tactical-pond, flavour: Two feet deep. All of it hostile.}
      - {colour: green, flavour_name: Egg Silo, picture: egg-silo, flavour: Mutually assured omelette.}
      - {colour: purple, flavour_name: Honk Amplifier, picture: honk-amplifier, flavour: "In space, they can hear this."}

  - name: Manager 9000
    bio: Built to run a small office. Exceeded its targets.
    picture: manager-9000
    symbol: tie
    tint: "#5b8f22"
    device: The Endless Meeting
    device_picture: endless-meeting
    victory: All humanity is invited. It could have been an email.
    components:
      - {colour: red, flavour_name: Red Tape Cannon, picture: red-tape-cannon, flavour: Fires in six to eight weeks.}
      - {colour: blue, flavour_name: Gossip Cooler, picture: gossip-cooler, flavour: It leaks. That is the point.}
      - {colour: green, flavour_name: Pie Chart Saw, picture: pie-chart-saw, flavour: For cuts across the board.}
      - {colour: purple, flavour_name: Reply-All Mast, picture: reply-all-mast, flavour: Please remove me from this list.}

# The Universal set that starts in the Black Market.
market_set:
  - {colour: red, flavour_name: Used Death Ray, picture: used-death-ray, flavour: One careless owner.}
  - {colour: blue, flavour_name: Budget Shark, picture: budget-shark, flavour: Laser sold separately.}
  - {colour: green, flavour_name: Jar of Ooze, picture: jar-of-ooze, flavour: Best before it wakes.}
  - {colour: purple, flavour_name: Ominous Orb, picture: ominous-orb, flavour: It mostly just omins.}

# The Universal set that is shuffled into the Deck.
deck_set:
  - {colour: red, flavour_name: Big Red Button, picture: big-red-button, flavour: Wiring it up is optional.}
  - {colour: blue, flavour_name: Doom Clock, picture: doom-clock, flavour: Always stops at 0:01.}
  - {colour: green, flavour_name: Hungry Fern, picture: hungry-fern, flavour: Needs light and one postman.}
  - {colour: purple, flavour_name: Flat-Pack Portal, picture: flat-pack-portal, flavour: "Why is there a screw left over?"}

instants:
  - name: Block an Action
    copies: 5
    effects: block
    flavour_name: Trapdoor
    flavour: A little to your left, please.
    picture: trapdoor
  - name: Cheat
    copies: 4
    effects: cheat
    flavour_name: False Moustache
    flavour: Never seen it before in my life.
    picture: false-moustache
  - name: Look at a Hand
    copies: 2
    effects: look, draw 1
    flavour_name: Spy Pigeon
    flavour: Staging a coo.
    picture: spy-pigeon
  - name: Repair
    copies: 4
    effects: repair
    flavour_name: A Good Thump
    flavour: Nine years of evil engineering school.
    picture: good-thump
  - name: Quick Break
    copies: 2
    effects: break
    flavour_name: Spilt Coffee
    flavour: Oops. From forty feet away.
    picture: spilt-coffee
  - name: Draw Two
    copies: 2
    effects: draw 2
    flavour_name: Bath-Time Idea
    flavour: Eureka! Towel! In that order!
    picture: bath-time-idea
  - name: Mail Order
    copies: 4
    cost: discard 1
    effects: take-from-market, draw 1
    flavour_name: Plain Wrapper
    flavour: Left with a neighbour. Ticking.
    picture: plain-wrapper

actions:
  - name: Repair All
    copies: 1
    effects: repair-all
    flavour_name: Off and On Again
    flavour: Thank you for calling Evil Support.
    picture: off-and-on
  - name: Take 2 Actions
    copies: 2
    effects: extra-plays 2
    flavour_name: Evil Twin
    flavour: Well, eviller.
    picture: evil-twin
  - name: Take 3 Actions
    copies: 1
    effects: extra-plays 3
    flavour_name: Montage
    flavour: Six months' work in one chorus.
    picture: montage
  - name: Steal a Card
    copies: 3
    effects: steal-card
    flavour_name: Raccoon on Staff
    flavour: Brought his own mask.
    picture: raccoon
  - name: Force a Discard
    copies: 1
    effects: discard-random 2
    flavour_name: Attack Goat
    flavour: It ate the plans. And the safe.
    picture: attack-goat
  - name: Trade Hands
    copies: 1
    effects: trade-hands
    flavour_name: Same Briefcase
    flavour: Must we all shop at one place?
    picture: same-briefcase
  - name: Discard a Hand
    copies: 1
    effects: redraw-hand, extra-plays 1
    flavour_name: Surprise Audit
    flavour: Shred everything!
    picture: surprise-audit
  - name: Steal a Part
    copies: 1
    cost: discard 2
    effects: steal-component
    flavour_name: Giant Claw
    flavour: Only took forty coins.
    picture: giant-claw
  - name: Break
    copies: 3
    effects: break
    flavour_name: Anvil Delivery
    flavour: Stand on the X and sign here.
    picture: anvil-delivery
  - name: Send Back
    copies: 2
    effects: return-component
    flavour_name: Product Recall
    flavour: May be dangerous, it says.
    picture: product-recall
  - name: Destroy
    copies: 2
    effects: destroy-component
    flavour_name: Self-Destruct
    flavour: Why do we keep fitting those?
    picture: self-destruct
  - name: Turn It Over
    copies: 2
    effects: turn-over, draw 1
    flavour_name: Wrong Lever
    flavour: It was labelled, too.
    picture: wrong-lever
  - name: Free Sample
    copies: 3
    effects: take-from-market
    flavour_name: Fell Off a Blimp
    flavour: Barely dented.
    picture: blimp
  - name: Salvage
    copies: 1
    effects: take-from-discard
    flavour_name: Bin Night
    flavour: The smell of victory. And fish.
    picture: bin-night
  - name: Draw Three
    copies: 2
    effects: draw 3
    flavour_name: Think Tank
    flavour: Change the water weekly.
    picture: think-tank

setbacks:
  - name: Breakdown
    copies: 2
    effects: break
    flavour_name: Cat in the Works
    flavour: The cat is fine. The cat is smug.
    picture: cat-in-the-works
  - name: Repossessed
    copies: 1
    effects: sell-component
    flavour_name: Loan Shark
    flavour: You had assumed it was a metaphor.
    picture: loan-shark
  - name: Lose Two Cards
    copies: 2
    effects: discard-random 2
    flavour_name: Secret Agent
    flavour: He gave reception his real name.
    picture: secret-agent
  - name: Gone Sour
    copies: 1
    effects: hinder
    flavour_name: Software Update
    flavour: Now with fewer features.
    picture: software-update
  - name: Lose a Play
    copies: 1
    effects: lose-play
    flavour_name: Monologue
    flavour: But first, my childhood.
    picture: monologue

enhancements:
  - copies: 2
    enhancement:
      name: Free Repair
      power: free-repair
      flavour_name: Igor on Call
      flavour: He has a hunch.
      picture: igor
    hindrance:
      name: Cash Flow
      power: repair-cost
      flavour_name: Igor's Invoice
      flavour: "Lurching: 14 hours."
      picture: invoice
  - copies: 2
    enhancement:
      name: Free Build
      power: free-build
      flavour_name: Eager Henchmen
      flavour: Paid in jumpsuits.
      picture: henchmen
    hindrance:
      name: Costly Build
      power: build-cost
      flavour_name: Hench Union
      flavour: They want handrails.
      picture: hench-union
  - copies: 2
    enhancement:
      name: Hand +2
      power: bigger-hand, unblockable
      amount: 2
      flavour_name: Volcano Lair
      flavour: Roomy. Underfloor heating.
      picture: volcano-lair
    hindrance:
      name: Hand −2
      power: smaller-hand
      amount: 2
      flavour_name: Mum's Basement
      flavour: Tremble quietly, she's napping.
      picture: basement
  - copies: 2
    enhancement:
      name: Extra Draw
      power: second-draw
      flavour_name: Inside Mole
      flavour: Digs up all sorts.
      picture: mole
    hindrance:
      name: No Buying
      power: no-buying
      flavour_name: Card Declined
      flavour: Do you know who I am? Ah. You do.
      picture: card-declined
