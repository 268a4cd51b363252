# Monster-Pups in German, model-translated. Each key is an English text, or a sentence of the rules with its gaps.

# The game and its parts
? "Park your monster on a toilet, and hope that its Pups is the next to fall. The first to find every toilet roll wins."
: Setz dein Monster auf ein Klo und hoffe, dass sein Pups als nächster fällt. Wer zuerst alle Klorollen findet, gewinnt.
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
Flat disc: Flache Scheibe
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
Find all: Finde alle
? "**1** Roll both dice. **2** Sit on that colour. **3** :arrow: Push the plunger. **4** Pups gone? Turn a chip."
: "**1** Beide Würfel werfen.\n**2** Auf die Farbe setzen.\n**3** :arrow: Pömpel schieben.\n**4** Pups weg? Chip drehen."
"With two ordinary dice:": "Mit zwei normalen Würfeln:"

# Building it
Holes: Löcher
? "An adult cuts out the white holes and slots with a craft knife. Pierce the small round ones with a nail, and widen them with a pencil."
: Ein Erwachsener schneidet die weißen Löcher und Schlitze mit dem Bastelmesser aus. Stich die kleinen runden mit einem Nagel durch und weite sie mit einem Bleistift.
? "Score the dashed lines. Fold the walls **down**, away from the print, and glue the grey tabs inside the corners. The tray stands on its walls."
: Ritze die gestrichelten Linien an. Falte die Wände **nach unten**, weg vom Druck, und klebe die grauen Laschen innen in die Ecken. Das Unterteil steht auf seinen Wänden.
? "Fold the prop into a square, and glue its tab. Turn the tray over. Glue the prop on its edge round the centre hole, clear of the slot."
: Falte die Stütze zum Quadrat und klebe die Lasche fest. Dreh das Unterteil um. Klebe die Stütze hochkant um das Mittelloch; der Schlitz bleibt frei.
Corner pads: Eckpolster
? "Stand the tray up, and glue a pad on each corner. Lay the turntable between them, print up. **Do not glue the turntable.**"
: Stell das Unterteil auf und klebe auf jede Ecke ein Polster. Leg die Drehscheibe dazwischen, den Druck nach oben. **Die Drehscheibe nicht ankleben.**
From the side: Von der Seite
Board: Spielplan
? "Push the split pin through board, turntable and tray, and spread it loosely. Set the arrow slot over the tray's slot. Glue the board to the **pads only**."
: Stecke die Klammer durch Spielplan, Drehscheibe und Unterteil und biege sie locker auf. Der Pfeilschlitz liegt über dem unteren Schlitz. Klebe den Plan **nur auf die Polster**.
? "Fold it in half, and glue it shut round a used matchstick. Let the match stick out of the handle by 5 mm."
: Falte ihn in der Mitte und klebe ihn um ein abgebranntes Streichholz zu. Es ragt 5 mm aus dem Stiel.
One push: Einmal schieben
? "Put the match into the hole at the tail of the arrow slot, and slide it along until it stops. After the game, lift the tray to get the Pups back."
: Stecke das Streichholz in das Loch am Anfang des Pfeilschlitzes und schiebe es bis zum Anschlag. Heb nach dem Spiel das Unterteil an, dann hast du die Pupse wieder.
The five-minute flat version: Die flache Fassung in fünf Minuten
? "It needs no tray, turntable or plunger. Cut out the flat board, its twelve windows and the flat disc. Pin the disc under the board with the split pin."
: Sie braucht weder Unterteil noch Drehscheibe oder Pömpel. Schneide den flachen Plan, seine zwölf Fenster und die flache Scheibe aus. Hefte die Scheibe mit der Klammer darunter.
shut: zu
open: offen
One push in the flat version: Einmal schieben in der flachen Fassung
? "Turn the disc's rim along the arrow, to the next dot. Then look under each monster and its Pups. On an open toilet, the Pups has dropped: put it aside."
: "Dreh den Rand der Scheibe in Pfeilrichtung bis zum nächsten Punkt. Schau dann unter jedes Monster und seinen Pups. Ist das Klo offen, ist der Pups gefallen: Leg ihn beiseite."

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
"{name} stays put, and the symbol die does nothing.": "{name} bleibt stehen, und der Symbolwürfel zählt nicht."
"{name} is already on {colour}, and may stay or change.": "{name} sitzt schon auf {colour} und darf bleiben oder wechseln."
"{name} pushes {other} off.": "{name} schubst {other} herunter."
"{name} takes its Pups along to the middle.": "{name} nimmt seinen Pups mit in die Mitte."
"{name} sits on the {toilet}.": "{name} setzt sich auf das {toilet}."
"{name} keeps its Pups.": "{name} behält seinen Pups."
"{name} takes a Pups from the supply.": "{name} nimmt einen Pups aus dem Vorrat."
The symbol die is blank, so the turn ends.: Der Symbolwürfel zeigt nichts, also endet der Zug.
"The arrow: one push of the plunger moves the turntable on.": "Der Pfeil: Der Pömpel schiebt die Drehscheibe einmal weiter."
"{name}'s Pups drops, and the monster goes to the middle.": "{name}s Pups fällt, und das Monster geht in die Mitte."
"{name} is next.": "{name} ist dran."
"{name} chooses chip {number}.": "{name} wählt Chip {number}."
It shows a full roll, and stays face up.: Er zeigt eine volle Rolle und bleibt offen liegen.
It shows an empty roll, and stays face up.: Er zeigt eine leere Rolle und bleibt offen liegen.
Another Pups dropped on this push, so nobody has won yet.: Bei diesem Schub ist noch ein Pups gefallen, also hat noch niemand gewonnen.
"{names} found their last rolls on the same push, and all win.": "{names} haben ihre letzten Rollen beim selben Schub gefunden und gewinnen gemeinsam."
"{name} has found every roll, and wins.": "{name} hat alle Rollen gefunden und gewinnt."

# Prompts
"{name}: choose your monster.": "{name}: Wähle dein Monster."
Spin the turntable, and tap the position that it stops at.: Dreh die Drehscheibe und tippe an, in welcher Stellung sie hält.
"{name}: roll both dice, and tap what they show.": "{name}: Wirf beide Würfel und tippe an, was sie zeigen."
"{name} has rolled {colour}: tap a closed toilet of that colour.": "{name} hat {colour} gewürfelt: Tippe auf ein geschlossenes Klo in dieser Farbe."
"{name}: your Pups has dropped! Tap a chip to turn it.": "{name}: Dein Pups ist gefallen! Tippe auf einen Chip, um ihn umzudrehen."
"{name}: turn that chip over, and tap what it shows.": "{name}: Dreh den Chip um und tippe an, was er zeigt."

# Moves and refusals
"Play {name}": "{name} spielen"
"Sit on the {toilet}": "Auf das {toilet} setzen"
"Turn chip {number}": "Chip {number} umdrehen"
"{name} has been picked already.": "{name} ist schon vergeben."
"The {toilet} is not {colour}.": "Das {toilet} hat nicht die Farbe {colour}."
"The {toilet} is open.": "Das {toilet} ist offen."
"Chip {number} is face up already.": "Chip {number} liegt schon offen."

# Diagrams
"{name}'s {thing}": "{thing} von {name}"
