# What each character may say, by portrait and occasion. Each language has its own joke.

klara:
  progress:
    - en: "Tick. Oh, that's the good stuff."
      hu: "Pipa. Ó, ez de jólesett."
    - en: "Four seconds late. I'll allow it."
      hu: "Négy másodperc csúszás. Most elnézem."
    - en: "Someone laminate this moment."
      hu: "Valaki laminálja le ezt a pillanatot."
  attack:
    - en: "Nothing personal. You were item 14."
      hu: "Semmi személyes. Te voltál a 14. pont."
    - en: "You're not on the list."
      hu: "Nem vagy rajta a listán."
    - en: "It was in the email. Page nine."
      hu: "Benne volt a levélben. Kilencedik oldal."
  loss:
    - en: "I have a list for people like you."
      hu: "Az ilyeneknek külön listám van."
    - en: "I had ticked that. In PEN."
      hu: "Azt már kipipáltam. TOLLAL."
    - en: "Panic is scheduled for 4:15."
      hu: "A pánik 16:15-re van beírva."
  removal:
    - en: "That was in final_v7. This is final_v8."
      hu: "Az a vegleges_v7 volt. Ez a vegleges_v8."
    - en: "Unticking. Don't look at me."
      hu: "Kiradírozok egy pipát. Ne nézzetek ide."
  win:
    - en: "Joy: tick. Now, the debrief."
      hu: "Öröm: pipa. Jöhet a kiértékelés."
    - en: "You may clap until 9:02."
      hu: "Tapsolni 21:02-ig lehet."

dezso:
  progress:
    - en: "One, two. Thirty years, never needed three."
      hu: "Egy, kettő. Harminc éve nem kellett a három."
    - en: "LOVELY AND SUBTLE, THAT."
      hu: "NA, EZ SZÉP DISZKRÉT LETT."
    - en: "Does it come in louder?"
      hu: "Hangosabb kivitelben nincs?"
  attack:
    - en: "You said “go ahead”, yes?"
      hu: "Azt mondtad, „csak nyugodtan”, ugye?"
    - en: "Complaints to my left ear, please."
      hu: "Reklamálni a bal fülemnél lehet."
    - en: "I wondered what that fader did."
      hu: "Mindig érdekelt, mire jó ez a potméter."
  loss:
    - en: "Did somebody drop something?"
      hu: "Leesett valami?"
    - en: "I've had worse. Lake Balaton, '94."
      hu: "Volt már rosszabb. Siófok, '94."
    - en: "Even I heard that."
      hu: "Ezt még én is hallottam."
  removal:
    - en: "It was humming. Or I am."
      hu: "Búgott. Vagy én búgok."
    - en: "Oh, they said NO more of those."
      hu: "Ja, hogy azt mondták, NE hozzak."
  win:
    - en: "WHY IS EVERYONE WAVING?"
      hu: "MIÉRT INTEGET MINDENKI?"
    - en: "Who won? Pardon?"
      hu: "Ki nyert? Tessék?"

gabi:
  progress:
    - en: "That'll hold. Don't sneeze."
      hu: "Ez tart. Csak ne tüsszents."
    - en: "It came with screws. Adorable."
      hu: "Csavarokat is adtak hozzá. Cuki."
    - en: "Temporary. Like the one from 2011."
      hu: "Ideiglenes. Mint az a 2011-es."
  attack:
    - en: "Oh, was that your cable?"
      hu: "Ja, az a te kábeled volt?"
    - en: "Should've taped it down."
      hu: "Le kellett volna ragasztani."
    - en: "I only needed my tape back."
      hu: "Csak a szalagomat kértem vissza."
  loss:
    - en: "That was load-bearing tape!"
      hu: "Az teherhordó szalag volt!"
    - en: "Fine. I'll make one out of tape."
      hu: "Jó. Csinálok egyet szalagból."
    - en: "Stand still. I'm measuring you."
      hu: "Ne mozogj. Méretet veszek rólad."
  removal:
    - en: "Some of the floor came with it."
      hu: "Jött vele egy kis padló is."
    - en: "So that's where the intern went."
      hu: "Szóval ide lett ragasztva a gyakornok."
  win:
    - en: "Nobody lean on anything."
      hu: "Senki ne dőljön neki semminek."
    - en: "Clap gently. I mean it."
      hu: "Óvatosan tapsoljatok. Komolyan."

lou:
  progress:
    - en: "Right on time. For last year's."
      hu: "Pont időben. A tavalyihoz."
    - en: "It came? I mean: it came!"
      hu: "Megjött? Akarom mondani: megjött!"
    - en: "I should really order that."
      hu: "Ezt most már tényleg meg kéne rendelni."
  attack:
    - en: "If I'm late, we're all late."
      hu: "Ha én kések, mindenki késik."
    - en: "You'll have it sorted in five minutes."
      hu: "Öt perc, és rendbe hozod."
    - en: "You were making me look bad."
      hu: "Rossz fényt vetett rám, hogy haladsz."
  loss:
    - en: "There's a spare in the van. There's a van?"
      hu: "Van másik a furgonban. Van furgon?"
    - en: "Good. Now I have an excuse."
      hu: "Remek. Végre van kifogásom."
    - en: "Relax. It's not till… what's today?"
      hu: "Nyugi, ráérünk, csak… milyen nap is van?"
  removal:
    - en: "Ah. That's for the wedding."
      hu: "Hopp. Ez a lagziba megy."
    - en: "I've just read the brief. Interesting!"
      hu: "Most olvastam el a megrendelést. Érdekes!"
  win:
    - en: "Wait, it was TODAY?"
      hu: "Várjunk, ez MA volt?"
    - en: "Told you. Five minutes."
      hu: "Mondtam én. Öt perc."
