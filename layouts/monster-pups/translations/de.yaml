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
This side up. Cut out every white hole.: Diese Seite nach oben. Alle weißen Löcher ausschneiden.
This side up. Fold the walls down.: Diese Seite nach oben. Wände nach unten falten.
This side up. It has no holes to cut.: Diese Seite nach oben. Hier wird kein Loch geschnitten.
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
