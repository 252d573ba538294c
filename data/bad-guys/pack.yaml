# The standard Bad Guys pack. docs/pack-keys.md explains every key; docs/bad-guys-tuning.md says how it was tuned.
game: bad-guys
format: 2
name: Standard

# In a drawing of hexes, S is a space for a scheme or a skill, o a slot for a tile, and - a gap.
# Every second row lies half a hex to the right.
planning_area:
  - "- o o - -"
  - "o S o o -"
  - "- o o S o"
  - "- - o o -"

villains:
  - name: Baron Gridlock
    bio: Turned every light red in 1998, and never looked back.
    picture: baron-gridlock
    symbol: traffic-cone
    tint: "#f08a24"
    advanced: true
    power: green-steps 4
    when: I choose
    cost: spend 1
    effects: send-home
    ready_made: [Rubber Cheque, Shill Bidder, Protection Racket, Sticky Fingers, Master Plan, Spray Cans]
    skills_area:  # A roundabout: few slots, and the middle one faces all three skills.
      - "- - o - -"
      - "- S o S -"
      - "- o S o -"
  - name: Madame Migraine
    bio: You can feel her coming from three streets away.
    picture: madame-migraine
    symbol: flash
    tint: "#ee6fc0"
    advanced: true
    power: cheap-lure 7, strong-lure 2
    ready_made: [Front-Row Seat, Cat up a Tree, Green Rocks, Power Armour, Spray Cans, Protection Racket]
    skills_area:  # One skill can reach level 3, and the others level 2.
      - "- - o - -"
      - "o S - S o"
      - "- - - - -"
      - "- o S - -"
  - name: Professor Puddle
    bio: Fell into a vat. Is now mostly the vat.
    picture: professor-puddle
    symbol: water
    tint: "#35cfd6"
    advanced: true
    power: defence 1
    when: I conduct
    effects: replace 2 cubes
    ready_made: [Master Plan, Sticky Fingers, Spray Cans, Protection Racket, Cat up a Tree, Green Rocks]
    skills_area:  # A trickle: the middle skill shares a slot with each of the others.
      - "o S o S o"
      - "- - - - S"
      - "- - - - o"
  - name: The Mime
    bio: Has issued no demands. Everyone understood them.
    picture: the-mime
    symbol: drama-masks
    tint: "#a493ff"
    advanced: true
    power: tough-goons 1, strong 1
    ready_made: [Brass Knuckles, Temp Agency, Power Armour, Green Rocks, Spray Cans, Master Plan]
    skills_area:  # Two skills share both their slots. The third is in a box of its own, and stays at level 1.
      - "- - o - -"
      - "- S S - -"
      - "- - o - S"

# Axial coordinates, with pointy tops and the heroes' tower at 0, 0.
locations:
  - {district: red, number: 1, squares: 1, q: -1, r: -2, name: Scrapyard, picture: scrapyard}
  - {district: red, number: 2, squares: 2, q: 0, r: -2, name: Foundry, picture: foundry}
  - {district: red, number: 3, squares: 2, q: -2, r: -1, name: Garage, picture: garage}
  - {district: red, number: 4, squares: 2, q: -1, r: -1, name: Docks, picture: docks}
  - {district: red, number: 5, squares: 3, q: 0, r: -1, name: Reactor, picture: reactor}
  - {district: red, number: 6, squares: 2, q: -1, r: 0, name: Dam, picture: dam}
  - {district: blue, number: 1, squares: 1, q: 3, r: -2, name: Library, picture: library}
  - {district: blue, number: 2, squares: 2, q: 2, r: -2, name: Museum, picture: museum}
  - {district: blue, number: 3, squares: 2, q: 3, r: -1, name: Hospital, picture: hospital}
  - {district: blue, number: 4, squares: 2, q: 2, r: -1, name: Opera, picture: opera}
  - {district: blue, number: 5, squares: 3, q: 1, r: -1, name: City Hall, picture: city-hall}
  - {district: blue, number: 6, squares: 1, q: 3, r: 0, name: Belfry, picture: belfry}
  - {district: yellow, number: 1, squares: 1, q: 1, r: 2, name: Arcade, picture: arcade}
  - {district: yellow, number: 2, squares: 2, q: 0, r: 2, name: Radio, picture: radio}
  - {district: yellow, number: 3, squares: 2, q: 2, r: 1, name: Subway, picture: subway}
  - {district: yellow, number: 4, squares: 2, q: 1, r: 1, name: Airport, picture: airport}
  - {district: yellow, number: 5, squares: 3, q: 0, r: 1, name: Bank, picture: bank}
  - {district: yellow, number: 6, squares: 2, q: 1, r: 0, name: Casino, picture: casino}
  - {district: green, number: 1, squares: 1, q: -3, r: 2, name: Old Mill, picture: old-mill}
  - {district: green, number: 2, squares: 2, q: -2, r: 2, name: Zoo, picture: zoo}
  - {district: green, number: 3, squares: 2, q: -3, r: 1, name: Funfair, picture: funfair}
  - {district: green, number: 4, squares: 2, q: -2, r: 1, name: Stadium, picture: stadium}
  - {district: green, number: 5, squares: 3, q: -1, r: 1, name: Park, picture: park}
  - {district: green, number: 6, squares: 1, q: -3, r: 0, name: Beacon, picture: beacon}

trucks:
  - {q: 1, r: -2, between: [red, blue]}
  - {q: 2, r: 0, between: [blue, yellow]}
  - {q: -1, r: 2, between: [yellow, green]}
  - {q: -2, r: 0, between: [green, red]}

# Each is its own mirror image both ways, so that its four hideouts are alike.
maps:
  - name: Elbowroom
    flavour: Four lairs, one truck, no privacy. Best for two.
    locations:
      - {district: red, number: 1, squares: 2, q: -2, r: 0, name: Compactor, picture: scrapyard}
      - {district: red, number: 2, squares: 2, q: -1, r: 0, name: Microreactor, picture: reactor}
      - {district: red, number: 3, squares: 2, q: -1, r: 1, name: Cannery, picture: sardines}
      - {district: red, number: 4, squares: 2, q: -2, r: 3, name: Tight Spot, picture: garage}
      - {district: red, number: 5, squares: 2, q: -3, r: 4, name: Dinghy Dock, picture: docks}
      - {district: red, number: 6, squares: 2, q: -4, r: 4, name: Trickle Dam, picture: dam}
      - {district: blue, number: 1, squares: 2, q: 4, r: 0, name: Short Stories, picture: library}
      - {district: blue, number: 2, squares: 2, q: 3, r: 0, name: Operetta, picture: opera}
      - {district: blue, number: 3, squares: 2, q: 2, r: 1, name: Town Hallway, picture: city-hall}
      - {district: blue, number: 4, squares: 2, q: 1, r: 3, name: Waiting Room, picture: hospital}
      - {district: blue, number: 5, squares: 2, q: 1, r: 4, name: Miniatures, picture: museum}
      - {district: blue, number: 6, squares: 2, q: 2, r: 4, name: Doorbell, picture: belfry}
      - {district: yellow, number: 1, squares: 2, q: -3, r: 2, name: Shortwave, picture: radio}
      - {district: yellow, number: 2, squares: 2, q: -2, r: 2, name: Rush Hour, picture: subway}
      - {district: yellow, number: 3, squares: 3, q: -1, r: 2, name: Bench, picture: bench}
      - {district: yellow, number: 4, squares: 3, q: 1, r: 2, name: Petty Cash, picture: bank}
      - {district: yellow, number: 5, squares: 2, q: 2, r: 2, name: Minimart, picture: shop}
      - {district: yellow, number: 6, squares: 2, q: 3, r: 2, name: Flea Circus, picture: camp}
      - {district: green, number: 1, squares: 1, q: 0, r: 1, name: Closet, picture: closet}
      - {district: green, number: 2, squares: 1, q: 1, r: 1, name: Phone Box, picture: phone-box}
      - {district: green, number: 3, squares: 1, q: -1, r: 3, name: Treehouse, picture: treehouse}
      - {district: green, number: 4, squares: 1, q: 0, r: 3, name: Doghouse, picture: doghouse}
      - {district: green, number: 5, squares: 2, q: 1, r: 0, name: Bonsai Park, picture: park}
      - {district: green, number: 6, squares: 2, q: -1, r: 4, name: Ant Farm, picture: farm}
    trucks:
      - {q: 0, r: 2, between: [green, yellow]}
  - name: Tax Havens
    flavour: An island each. The money is over the bridge.
    locations:
      - {district: red, number: 1, squares: 1, q: -2, r: -2, name: Skull Rock, picture: skull-rock}
      - {district: red, number: 2, squares: 2, q: -3, r: -1, name: Bigger Yacht, picture: marina}
      - {district: red, number: 3, squares: 2, q: -2, r: -1, name: Greased Palm, picture: palm}
      - {district: red, number: 4, squares: 2, q: -3, r: 1, name: Tax Shelter, picture: camp}
      - {district: red, number: 5, squares: 2, q: -4, r: 1, name: Liquid Assets, picture: dam}
      - {district: red, number: 6, squares: 1, q: -4, r: 2, name: Sublet, picture: submarine}
      - {district: blue, number: 1, squares: 1, q: 4, r: -2, name: Hot Property, picture: volcano}
      - {district: blue, number: 2, squares: 2, q: 4, r: -1, name: Cash Cow, picture: farm}
      - {district: blue, number: 3, squares: 2, q: 3, r: -1, name: Hedge Fund, picture: maze}
      - {district: blue, number: 4, squares: 2, q: 2, r: 1, name: Windfall, picture: old-mill}
      - {district: blue, number: 5, squares: 2, q: 3, r: 1, name: Frozen Assets, picture: igloo}
      - {district: blue, number: 6, squares: 1, q: 2, r: 2, name: Shell Firm, picture: shell}
      - {district: yellow, number: 1, squares: 2, q: -1, r: -1, name: Blind Eye, picture: observatory}
      - {district: yellow, number: 2, squares: 3, q: 1, r: -2, name: Capital Flight, picture: airport}
      - {district: yellow, number: 3, squares: 2, q: 2, r: -1, name: Ninth Home, picture: villa}
      - {district: yellow, number: 4, squares: 2, q: -2, r: 1, name: Art Storage, picture: museum}
      - {district: yellow, number: 5, squares: 3, q: -1, r: 2, name: Rubber Stamp, picture: city-hall}
      - {district: yellow, number: 6, squares: 2, q: 1, r: 1, name: Loophole, picture: funfair}
      - {district: green, number: 1, squares: 3, q: 0, r: -1, name: Laundry, picture: laundry}
      - {district: green, number: 2, squares: 3, q: 1, r: -1, name: Sand Bank, picture: bank}
      - {district: green, number: 3, squares: 2, q: 1, r: 0, name: Duty Free, picture: shop}
      - {district: green, number: 4, squares: 3, q: 0, r: 1, name: Loan Sharks, picture: shark}
      - {district: green, number: 5, squares: 3, q: -1, r: 1, name: Sure Thing, picture: casino}
      - {district: green, number: 6, squares: 2, q: -1, r: 0, name: Brass Plates, picture: offices}
    trucks:
      - {q: -1, r: -2, between: [red, yellow]}
      - {q: 3, r: -2, between: [blue, yellow]}
      - {q: -3, r: 2, between: [red, yellow]}
      - {q: 1, r: 2, between: [blue, yellow]}

# They take their colours in the order in which they wake. Their effects are what they do on winning.
heroes:
  - name: Kid Ketchup
    picture: kid-ketchup
    strength: 6
    wakes: 1
    effects: clear-here, rout 2, if gang-fights then lose power token
    flavour: Slow to start, then all at once.
    weaknesses:
      - {name: Outnumbered Easily, when: against-several}
      - {name: Grass Stains, when: in-green}
      - {name: Needs a Run-Up, when: attacked}
  - name: Meter Maiden
    picture: meter-maiden
    strength: 8
    wakes: 25
    effects: clear-here, rout 3, if gang-fights then lose respect token
    flavour: You can't park that death ray there.
    weaknesses:
      - {name: Too Many Tickets, when: against-gangs}
      - {name: Not Her Zone, when: in-red}
      - {name: Answers Every Call, when: lured}
  - name: Captain Sunshine
    picture: captain-sunshine
    strength: 9
    wakes: 50
    effects: clear-here, rout 4, if gang-fights then lose connections token
    flavour: Unbearable before nine.
    weaknesses:
      - {name: Sees the Good in You, when: against-villain}
      - {name: Whispers Indoors, when: in-blue}
      - {name: Stops for Photos, when: attacked}
  - name: The Brooder
    picture: the-brooder
    strength: 11
    wakes: 75
    effects: wipe-out
    flavour: Works alone. Tells everyone so.
    weaknesses:
      - {name: Hates Crowds, when: against-several}
      - {name: Bright Lights, when: in-yellow}
      - {name: Can't Ignore a Signal, when: lured}
  - name: Paragon
    picture: paragon
    strength: 13
    wakes: 100
    effects: clear-around, rout 2
    flavour: Has never needed to wash the cape.
    weaknesses:
      - {name: Gives a Speech First, when: against-villain}
      - {name: Won't Hit Staff, when: against-gangs}
      - {name: Never Saw It Coming, when: attacked}

skills:
  - {name: Temp Agency, colour: cash, when: I buy a goon, effects: hire L, picture: temp-agency}
  - {name: Protection Racket, colour: cash, when: I terrorize once a round, effects: "regain 2, score 2L", picture: protection-racket}
  - {name: Rubber Cheque, colour: cash, effect: "cheap-bids 2L, forced-auctions", when: I win an auction, effects: regain L, picture: rubber-cheque}
  - {name: Power Armour, colour: tech, effect: "strong-villain 4L, long-move 1", picture: power-armour}
  - {name: Front-Row Seat, colour: tech, when: a rival loses to a hero, effects: score L, picture: front-row-seat}
  - {name: Brass Knuckles, colour: tech, effect: strong L, when: I win a fight, effects: steal L points from them, picture: brass-knuckles}
  - {name: Green Rocks, colour: chemicals, effect: hero-bane 2L, when: I beat a hero, effects: score 1, picture: green-rocks}
  - {name: Spray Cans, colour: chemicals, when: a round begins, only-if: I am not the leader, effects: place a cube in L unclaimed locations, picture: spray-cans}
  - {name: Sticky Fingers, colour: chemicals, when: I collect once a round, effects: if roll 6+ then draw L tiles, picture: sticky-fingers}
  - {name: Shill Bidder, colour: secrets, effect: green-steps 2L, when: I win an auction once a round, effects: score L, picture: shill-bidder}
  - {name: Cat up a Tree, colour: secrets, effect: cheap-lure 5L, picture: cat-up-a-tree}
  - {name: Master Plan, colour: secrets, effect: "scheme-bonus 2L, cheap-tiles 1", picture: master-plan}

# Each scores the draft's 6 points. The more edges it asks, the more it does in the advanced game.
schemes:
  - name: Parking Hike
    colour: cash
    edges: 2
    also: 2 tech
    effects: steal 1 point from each rival
    advanced: true
    copies: 4
    picture: parking-hike
    flavour: Per minute. Per wheel.
  - name: Piggy Bank Job
    colour: cash
    edges: 3
    effects: regain 2
    advanced: true
    copies: 4
    picture: piggy-bank-job
    flavour: Every child. One night.
  - name: Pyramid Scheme
    colour: cash
    edges: 4
    effects: hire 1 in each gang
    advanced: true
    copies: 4
    picture: pyramid-scheme
    flavour: With an actual pyramid.
  - name: Ransom the Moon
    colour: cash
    edges: 5
    effects: steal 5 points from the leader, score 4
    advanced: true
    copies: 4
    picture: ransom-the-moon
    flavour: A slice goes missing every night.
  - name: Slow Wi-Fi
    colour: tech
    edges: 3
    effects: each rival spends 1
    advanced: true
    copies: 4
    picture: slow-wifi
    flavour: Not off. Just slow.
  - name: Toaster Uprising
    colour: tech
    edges: 3
    also: 1 cash
    effects: hire 3
    advanced: true
    copies: 4
    picture: toaster-uprising
    flavour: They will rise. Then pop.
  - name: Giant Magnet
    colour: tech
    edges: 4
    effects: collect adjacent
    advanced: true
    copies: 4
    picture: giant-magnet
    flavour: So that's where the keys went.
  - name: Robot Mayor
    colour: tech
    edges: 3
    also: 2 secrets
    effects: replace 2 cubes
    advanced: true
    copies: 4
    picture: robot-mayor
    flavour: Approval is up nine points.
  - name: Decaf Switch
    colour: chemicals
    edges: 2
    also: 1 cash
    effects: remove 1 goon
    advanced: true
    copies: 4
    picture: decaf-switch
    flavour: The city falls by Tuesday.
  - name: Itching Fog
    colour: chemicals
    edges: 4
    effects: remove 3 adjacent cubes
    advanced: true
    copies: 4
    picture: itching-fog
    flavour: Just where you can't reach.
  - name: Jelly Harbour
    colour: chemicals
    edges: 5
    effects: place a cube in 3 adjacent locations
    advanced: true
    copies: 4
    picture: jelly-harbour
    flavour: Shipping wobbles to a halt.
  - name: Mega Pigeon
    colour: chemicals
    edges: 2
    also: 2 secrets
    effects: lure
    advanced: true
    copies: 4
    picture: mega-pigeon
    flavour: No statue is safe.
  - name: Spoiler Blimp
    colour: secrets
    edges: 3
    effects: expose
    advanced: true
    copies: 4
    picture: spoiler-blimp
    flavour: The butler did it. In lights.
  - name: Diary Leak
    colour: secrets
    edges: 3
    also: 1 chemicals
    effects: gain 2 tokens
    advanced: true
    copies: 4
    picture: diary-leak
    flavour: Including the poems.
  - name: Sock Heist
    colour: secrets
    edges: 3
    also: 2 cash
    effects: steal a tile, draw 1 tile
    advanced: true
    copies: 4
    picture: sock-heist
    flavour: One from every pair.
  - name: Abolish Friday
    colour: secrets
    edges: 5
    effects: score 10
    advanced: true
    copies: 4
    picture: abolish-friday
    flavour: It has been replaced by Monday.
