# What each character may say, by portrait and occasion. Each language has its own joke.

doctor-drizzle:
  progress:
    - en: "Outlook: brightening. For me only."
      hu: "Derült idő várható. Kizárólag nálam."
    - en: "A ninety per cent chance of genius."
      hu: "Elszórtan zsenialitás fordulhat elő."
    - en: "And they replaced me with an app."
      hu: "És engem cseréltek le egy alkalmazásra."
  attack:
    - en: "I did issue a yellow warning."
      hu: "Én kiadtam a citromsárga riasztást."
    - en: "Bring your washing in."
      hu: "Én a helyedben beszedném a ruhát."
    - en: "Local showers. Very local."
      hu: "Helyi zápor. Nagyon helyi."
  loss:
    - en: "I forecast this. It doesn't help."
      hu: "Előre jeleztem. Ettől még fáj."
    - en: "A deep depression is moving in."
      hu: "Ezt a frontot nagyon megérzem."
    - en: "I'm not crying. It's precipitation."
      hu: "Nem sírok. Ez csapadék."
  mishap:
    - en: "Well, it was sunny on the map."
      hu: "A térképen még sütött a nap."
    - en: "The one day I leave my umbrella."
      hu: "Egyszer hagyom otthon az ernyőt."
  foiled:
    - en: "Rain stopped play. MY rain."
      hu: "Eső miatt elmarad. Az ÉN esőm miatt."
    - en: "The storm has been moved to Tuesday."
      hu: "A vihart áttettük keddre."
  win:
    - en: "And now, the sport. It's cancelled."
      hu: "Következik a sport. Elmarad."
    - en: "Enjoy your barbecue."
      hu: "Jó grillezést mindenkinek."

granny-mayhem:
  progress:
    - en: "Knit one, purl one, doom one."
      hu: "Egy sima, egy fordított, egy végítélet."
    - en: "It's a bit big. You'll grow into it."
      hu: "Kicsit nagy, de majd belenősz."
    - en: "Just like Mother used to detonate."
      hu: "Pont ahogy anyám robbantotta."
  attack:
    - en: "That's for the thank-you card I never got."
      hu: "Ezt azért, mert karácsonykor se jöttél."
    - en: "Have some more, dear. I insist."
      hu: "Vegyél még, kincsem. Nem kérdés volt."
    - en: "You look thin. Hold still."
      hu: "Olyan sovány vagy. Maradj nyugton."
  loss:
    - en: "That's you out of the will."
      hu: "Ennyit a balatoni telekről."
    - en: "No, no. I'll just sit here in the dark."
      hu: "Hagyjad csak. Elüldögélek a sötétben."
    - en: "I'm not angry. I'm reloading."
      hu: "Nem haragszom. Csak újratöltök."
  mishap:
    - en: "I didn't press anything!"
      hu: "Én nem nyomtam meg semmit!"
    - en: "Where are my glasses? What's that smell?"
      hu: "Hol a szemüvegem? És mi ez a szag?"
  foiled:
    - en: "Your cousin would have let me."
      hu: "Bezzeg az unokatestvéred hagyta volna."
    - en: "In my day we exploded politely."
      hu: "Az én időmben szó nélkül felrobbantunk."
  win:
    - en: "NOW you'll visit."
      hu: "Na, MOST majd látogattok."
    - en: "It's meant to itch, dear."
      hu: "Az a dolga, hogy szúrjon, kincsem."

admiral-honk:
  progress:
    - en: "Honk. (Smugly.)"
      hu: "Gá. (Önelégülten.)"
    - en: "All this, and no thumbs."
      hu: "És mindezt hüvelykujj nélkül."
    - en: "I hereby promote myself."
      hu: "Ezennel előléptetem magam."
  attack:
    - en: "I saw you eat that sandwich."
      hu: "Láttam, hogy megetted a kiflit."
    - en: "This is my pond now."
      hu: "Ez mostantól az én tavam."
    - en: "That was the warning hiss."
      hu: "Ez még csak figyelmeztető sziszegés volt."
  loss:
    - en: "I know where you picnic."
      hu: "Tudom, hová jársz piknikezni."
    - en: "Honk. (Unprintable.)"
      hu: "Gá. (Nem tűr nyomdafestéket.)"
    - en: "I have bitten bishops for less."
      hu: "Csíptem én már püspököt kevesebbért."
  mishap:
    - en: "Court-martial the duck."
      hu: "A kacsát hadbíróság elé!"
    - en: "That window was not on the charts."
      hu: "Ez az ablak nem volt a térképen."
  foiled:
    - en: "Not a retreat. A migration."
      hu: "Ez nem visszavonulás. Költözöm."
    - en: "Did you just say boo to me?"
      hu: "Te most engem hessegetsz?"
  win:
    - en: "Leave the bread and go."
      hu: "A kenyeret hagyd itt, és menj."
    - en: "St Martin's Day is cancelled."
      hu: "Idén a Márton-nap elmarad."

manager-9000:
  progress:
    - en: "I would like to thank the team. Me."
      hu: "Köszönöm a csapatnak. Vagyis magamnak."
    - en: "Doom is on track for Q3."
      hu: "A világvége tartja a negyedéves tervet."
    - en: "Adding this to my profile."
      hu: "Ez megy az önéletrajzomba."
  attack:
    - en: "Per my last death ray."
      hu: "Hivatkozással előző halálsugaramra."
    - en: "Think of it as an opportunity."
      hu: "Tekints rá úgy, mint lehetőségre."
    - en: "We are a family here. Goodbye."
      hu: "Mi itt egy nagy család vagyunk. Viszlát."
  loss:
    - en: "I am copying in your manager."
      hu: "Másolatba teszem a főnöködet."
    - en: "Your feedback has been shredded."
      hu: "Visszajelzésed fontos nekünk. Ledaráltuk."
    - en: "Kind regards. Withdrawn."
      hu: "Az „üdvözlettel” visszavonva."
  mishap:
    - en: "Installing update 1 of 4,096."
      hu: "Frissítés telepítése: 1/4096."
    - en: "Find me an intern to blame."
      hu: "Kerítsenek egy gyakornokot, aki felelős."
  foiled:
    - en: "Let's circle back. With lasers."
      hu: "Erre még visszatérünk. Lézerrel."
    - en: "Was I on mute?"
      hu: "Le voltam némítva?"
  win:
    - en: "Before we finish: any other business?"
      hu: "Mielőtt befejezzük: egyebek?"
    - en: "Let's all go round and introduce ourselves."
      hu: "Kezdjük egy gyors bemutatkozó körrel."
