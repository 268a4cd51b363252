# Monster-Pups in German, model-translated. Each key is an English text, or a sentence of the rules with its gaps.

# The game and its parts
? "Sit your monster on a toilet, and hope that its Pups drops. Each time it does, you may look for a toilet roll. The first player to find three full rolls wins."
: Setz dein Monster auf ein Klo und hoffe, dass sein Pups fällt. Jedes Mal darfst du dann nach einer Klorolle suchen. Wer zuerst drei volle Rollen findet, gewinnt.
? "An unofficial edition of the German children's game Monster-Pups, whose rulebook names no author."
: Eine inoffizielle Ausgabe des Kinderspiels Monster-Pups, dessen Anleitung keinen Autor nennt. Von einem Sprachmodell übersetzt (model-translated).
"For the full version: a craft knife, a nail and a used matchstick": "Für die große Fassung: Bastelmesser, Nagel und ein abgebranntes Streichholz"
Toilet board: Klo-Spielplan
Turntable: Drehscheibe
Tray: Unterteil
Corner pad: Eckpolster
Prop: Stütze
Monster: Monster
Player board: Spielertafel
Chip: Chip
Pups: Pups
Colour die: Farbwürfel
Symbol die: Symbolwürfel
Plunger: Pömpel
Flat board: Flacher Spielplan
Flat turntable: Flache Drehscheibe
Gurgle: Gurgel
Plop: Plopp
Tootie: Tröti
Rumble: Rumpel

# On the pieces
MONSTER: MONSTER
KLO: KLO
This side up. Cut out every white hole.: "Diese Seite nach oben.\nAlle weißen Löcher ausschneiden."
This side up. Fold the walls down.: "Diese Seite nach oben.\nWände nach unten falten."
This side up. Pierce only the centre.: "Diese Seite nach oben.\nNur die Mitte durchstechen."
pad: Polster
Find all three!: Finde alle drei!
? "1. Roll both dice. 2. Sit on a closed toilet of that colour, on top of a Pups. 3. If you rolled :arrow:, give the turntable one push. 4. If your Pups drops, go to the middle and turn over a chip."
: |
  1. Wirf beide Würfel.
  2. Setz dich mit einem Pups auf ein geschlossenes Klo dieser Farbe.
  3. Bei :arrow: gibst du der Drehscheibe einen Schub.
  4. Fällt dein Pups, geh in die Mitte und deck einen Chip auf.
You can also roll an ordinary die twice.: Du kannst auch zweimal einen normalen Würfel werfen.
First: Zuerst
Second: Danach

# Building it
Cut the holes: Löcher schneiden
? "An adult cuts out the white holes and slots with a craft knife. Pierce the small round holes with a nail, and widen them with a pencil."
: "Ein Erwachsener schneidet die weißen Löcher und Schlitze mit dem Bastelmesser aus. Stich die kleinen runden Löcher mit einem Nagel durch und weite sie mit einem Bleistift."
Fold the tray: Unterteil falten
? "Score the dashed lines. Fold the walls **down**, away from the printed side, and glue the grey tabs inside the corners. The tray stands on its walls."
: "Ritze die gestrichelten Linien an. Falte die Wände **nach unten**, weg von der bedruckten Seite, und klebe die grauen Laschen innen in die Ecken. Das Unterteil steht auf seinen Wänden."
Glue in the prop: Stütze einkleben
? "Fold the prop into a square, and glue its tab. Turn the tray upside down. Stand the prop on its edge around the centre hole, and glue it there. It must not cover the slot."
: "Falte die Stütze zu einem Quadrat und klebe die Lasche fest. Dreh das Unterteil um. Klebe die Stütze hochkant um das Mittelloch. Sie darf den Schlitz nicht verdecken."
Glue on the corner pads: Eckpolster aufkleben
? "Stand the tray on its walls again, and glue a pad on each corner. Lay the turntable between the pads, with its printed side up. **Do not glue the turntable.**"
: "Stell das Unterteil wieder auf und klebe auf jede Ecke ein Polster. Leg die Drehscheibe mit der bedruckten Seite nach oben dazwischen. **Klebe die Drehscheibe nicht fest.**"
Fix the board on top: Spielplan befestigen
? "Put the split pin through the board, the turntable and the tray, and bend its legs apart loosely. Line up the board's arrow slot with the slot in the tray. Then glue the board to the **pads only**."
: "Stecke die Klammer durch Spielplan, Drehscheibe und Unterteil und biege sie locker auf. Der Pfeilschlitz muss über dem Schlitz im Unterteil liegen. Klebe den Spielplan **nur auf die Polster**."
Make the plunger: Pömpel basteln
? "Fold the plunger in half, and glue it together with a used matchstick inside. The matchstick must poke out of the handle by 5 mm."
: "Falte den Pömpel in der Mitte und klebe ihn mit einem abgebrannten Streichholz darin zusammen. Das Streichholz soll 5 mm aus dem Stiel herausragen."
Try one push: Einen Schub ausprobieren
? "Put the matchstick into the hole at the start of the arrow slot. Slide it along the arrow until it stops. After a game, lift the tray to get the Pups back."
: "Stecke das Streichholz in das Loch am Anfang des Pfeilschlitzes. Schiebe es in Pfeilrichtung bis zum Anschlag. Heb nach dem Spiel das Unterteil an, um die Pupse zurückzuholen."
Build the flat version: Die flache Fassung bauen
? "The flat version needs no tray and no plunger. Cut out the flat board, its twelve windows and the flat turntable. Fix the turntable under the board with the split pin."
: "Die flache Fassung braucht kein Unterteil und keinen Pömpel. Schneide den flachen Spielplan, seine zwölf Fenster und die flache Drehscheibe aus. Hefte die Drehscheibe mit der Klammer unter den Plan."
Try one push in the flat version: Ein Schub in der flachen Fassung
? "Move the turntable's rim along the arrow, until the next dot is at the black pointer. A dark window is an open toilet. If a Pups lies on it, that Pups has dropped, so put it aside."
: "Dreh den Rand der Drehscheibe in Pfeilrichtung, bis der nächste Punkt an der schwarzen Spitze steht. Ein dunkles Fenster ist ein offenes Klo. Ein Pups darauf ist gefallen: Leg ihn beiseite."
From the side: Von der Seite
closed: geschlossen
open: offen

# Narration. Colours are nouns here; a toilet is named as it stands after "auf das".
red: Rot
blue: Blau
yellow: Gelb
orange: Orange
teal: Türkis
black: Schwarz
green monster: grüne Monster
purple monster: lila Monster
pink monster: rosa Monster
brown monster: braune Monster
red outer toilet: äußere rote Klo
blue outer toilet: äußere blaue Klo
yellow outer toilet: äußere gelbe Klo
orange outer toilet: äußere orange Klo
teal outer toilet: äußere türkise Klo
black outer toilet: äußere schwarze Klo
red inner toilet: innere rote Klo
blue inner toilet: innere blaue Klo
yellow inner toilet: innere gelbe Klo
orange inner toilet: innere orange Klo
teal inner toilet: innere türkise Klo
black inner toilet: innere schwarze Klo
"Player {number} picks {name}, the {monster}.": "Spieler {number} wählt {name}, das {monster}."
"A neighbour shuffles {name}'s chips and lays them face down.": "Ein Nachbar mischt {name}s Chips und legt sie verdeckt aus."
"{name} starts in the middle, without a Pups.": "{name} beginnt in der Mitte, ohne Pups."
The turntable is spun to a random position.: Die Drehscheibe wird in eine zufällige Stellung gedreht.
One push of the plunger ends the setup.: Zum Schluss des Aufbaus wird der Pömpel einmal geschoben.
"{name} rolls {colour} and an arrow.": "{name} würfelt {colour} und einen Pfeil."
"{name} rolls {colour} and a blank.": "{name} würfelt {colour} und eine leere Seite."
"Both {colour} toilets are open, so {name} loses the turn.": "Beide Klos in {colour} sind offen, also setzt {name} aus."
"{name} does not move, and the symbol die does nothing.": "{name} zieht nicht, und der Symbolwürfel zählt nicht."
"{name} is already on {colour}, and may stay or change.": "{name} sitzt schon auf {colour} und darf bleiben oder wechseln."
"{name} bumps {other} off.": "{name} schubst {other} herunter."
"{name} takes its Pups along to the middle.": "{name} nimmt seinen Pups mit in die Mitte."
"{name} sits on the {toilet}.": "{name} setzt sich auf das {toilet}."
"{name} keeps its Pups.": "{name} behält seinen Pups."
"{name} takes a Pups from the supply.": "{name} nimmt einen Pups aus dem Vorrat."
The symbol die is blank, so the turn ends.: Der Symbolwürfel zeigt nichts, also endet der Zug.
"The symbol die shows the arrow, so the turntable gets one push.": "Der Symbolwürfel zeigt den Pfeil, also bekommt die Drehscheibe einen Schub."
"{name}'s Pups drops, and the monster goes to the middle.": "{name}s Pups fällt, und das Monster geht in die Mitte."
"{name} is next.": "{name} ist dran."
"{name} chooses chip {number}.": "{name} wählt Chip {number}."
It shows a full roll, and stays face up.: Er zeigt eine volle Rolle und bleibt aufgedeckt.
It shows an empty roll, and stays face up.: Er zeigt eine leere Rolle und bleibt aufgedeckt.
Another Pups dropped on this push, so nobody has won yet.: Bei diesem Schub ist noch ein Pups gefallen, also hat noch niemand gewonnen.
"{names} found their last full rolls on the same push, so they win together.": "{names} haben ihre letzten vollen Rollen beim selben Schub gefunden und gewinnen gemeinsam."
"{name} has found every full roll, and wins.": "{name} hat alle vollen Rollen gefunden und gewinnt."

# Prompts
"{name}: choose your monster.": "{name}: Wähle dein Monster."
Spin the turntable, and tap the position that it stops at.: Dreh die Drehscheibe und tippe an, in welcher Stellung sie hält.
"{name}: roll both dice, and tap what they show.": "{name}: Wirf beide Würfel und tippe an, was sie zeigen."
"{name} has rolled {colour}: tap a closed toilet of that colour.": "{name} hat {colour} gewürfelt: Tippe auf ein geschlossenes Klo in dieser Farbe."
"{name}: your Pups has dropped! Tap a chip to turn it over.": "{name}: Dein Pups ist gefallen! Tippe auf einen Chip, um ihn aufzudecken."
"{name}: turn that chip over, and tap what it shows.": "{name}: Deck den Chip auf und tippe an, was er zeigt."

# Moves and refusals
"Play {name}": "{name} spielen"
"Sit on the {toilet}": "Auf das {toilet} setzen"
"Turn over chip {number}": "Chip {number} aufdecken"
"{name} has been picked already.": "{name} ist schon vergeben."
"The {toilet} is not {colour}.": "Das {toilet} hat nicht die Farbe {colour}."
"The {toilet} is open.": "Das {toilet} ist offen."
"Chip {number} is face up already.": "Chip {number} ist schon aufgedeckt."

# Diagrams
"{name}'s {thing}": "{thing} von {name}"
