# printkit's own words in German, model-translated. A game's table of translations may override any of them.

# The cover
Cover: Deckblatt
"{count} players": "{count} Spieler"
"1 player": "1 Spieler"
Note: Hinweis
Tip: Tipp
Important: Wichtig
Warning: Achtung
Caution: Vorsicht
"Permanent link": "Dauerhafter Link"
"{count} minutes": "{count} Minuten"
"Age {count}+": "ab {count} Jahren"
"Edition {count}": "Ausgabe {count}"
"this print is for {count}": "dieser Druck ist für {count}"
In this kit: In diesem Bausatz
Expansion: Erweiterung
Base game: Grundspiel
The base game: Das Grundspiel
"{count} to replace the base game's": "{count} als Ersatz im Grundspiel"
Any colour: Beliebige Farbe
What to print on what: Was worauf drucken
You also need: Außerdem brauchst du
Time to build: Bauzeit
"p. {pages}": "S. {pages}"
optional: optional
"{what} (optional)": "{what} (optional)"
"**{stock}** (optional)": "**{stock}** (optional)"
Pages: Seiten
Print on: Drucke auf
Whole kit: Ganze Datei
One-sided file: Einseitige Datei
Two-sided file: Zweiseitige Datei
card: Karton
paper: Papier
paper, to mount: Papier zum Aufziehen
"Print on **{paper}** at **100%** (actual size), never “fit to page”.": "Drucke auf **{paper}** mit **100 %** (tatsächliche Größe), nie „an Seite anpassen“."
Measure the ruler on a sheet.: Miss das Lineal auf einem Bogen nach.
"Pages {pages} of the whole kit carry fronts and backs.": "Die Seiten {pages} der ganzen Datei haben Vorder- und Rückseiten."
"Print them **two-sided**, flipped on the **long edge**.": "Drucke sie **beidseitig**, über die **lange Kante**."
"Print them **two-sided**, flipped on the **short edge**.": "Drucke sie **beidseitig**, über die **kurze Kante**."
The other two files hold the same sheets, without the blank pages.: Die anderen beiden Dateien enthalten dieselben Bogen ohne Leerseiten.
"Print **one-sided**.": "Drucke **einseitig**."
"Then put pages {pages} back, and print the same pages of the file of backs.": "Lege dann die Seiten {pages} wieder ein und drucke dieselben Seiten der Rückseiten-Datei."
The paper test shows which way they go in.: Der Papiertest zeigt, wie herum sie eingelegt werden.
The backs are left out.: Die Rückseiten fehlen.
"Fold pages {pages} on the dashed line, glue them, then cut.": "Seiten {pages}: an der gestrichelten Linie falten, kleben, dann schneiden."
“To mount” is ordinary paper, which you then glue to cardboard.: „Zum Aufziehen“ ist normales Papier, das du auf Pappe klebst.
"**{count} cuts, about {time}** for one person": "**{count} Schnitte, etwa {time}** allein"
"{count} min": "{count} Min."
"{count} h": "{count} Std."
"{hours} h {minutes} min": "{hours} Std. {minutes} Min."
"We allow {cut} s a cut and 1 s for each {length} mm, twice that in cardboard; {fold} s a fold, {glue} s a glued joint and {mount} min a mounted sheet.": "Wir rechnen {cut} s je Schnitt und 1 s je {length} mm, bei Pappe das Doppelte; {fold} s je Falz, {glue} s je Klebestelle und {mount} Min. je aufgezogenem Bogen."
"A circle is {count} cuts.": "Ein Kreis sind {count} Schnitte."
Drying and optional sheets are extra.: Trocknen und optionale Bogen kommen dazu.
Scissors, or a craft knife and a ruler: Schere, oder Bastelmesser und Lineal
Glue: Klebstoff
Card for the printer, 200 to 250 g/m²: Druckerkarton, 200 bis 250 g/m²
Thin cardboard, such as cereal boxes: Dünne Pappe, etwa von Müslischachteln
A split pin (paper fastener): Eine Musterbeutelklammer
Sleeves with opaque backs: Kartenhüllen mit blickdichter Rückseite
"{count} ordinary dice": "{count} normale Würfel"
One ordinary die: Einen normalen Würfel

# The steps
How to build it: So wird gebaut
Fold the sheets: Bogen falten
Mount: Aufziehen
Cut: Schneiden
Fold each sheet that has a long dashed line, print outwards, and glue it shut.: Falte jeden Bogen mit langer gestrichelter Linie, den Druck nach außen, und klebe ihn zu.
Where the footer says “to mount”, glue cardboard between the halves.: Steht unten „zum Aufziehen“, klebe Pappe dazwischen.
Then cut between the marks.: Schneide dann von Marke zu Marke.
Take the sheets marked “to mount”.: Nimm die Bogen „zum Aufziehen“.
Cut and join any tiles first.: Füge zuerst die Teilstücke zusammen.
Glue them to cardboard, and let them dry under a book.: Klebe sie auf Pappe und lass sie unter einem Buch trocknen.
"Cut straight from mark to mark: first between the blocks, then into strips, then across.": "Schneide gerade von Marke zu Marke: erst zwischen den Blöcken, dann in Streifen, dann quer."
Cut other shapes along their outlines.: Andere Formen schneidest du am Umriss aus.
Dashed lines are folds.: Gestrichelte Linien werden gefaltet.
For hexes, follow each straight line right across.: Bei Sechsecken folgst du jeder Geraden ganz durch.
Hold one up to a lamp.: Halte eine Karte gegen das Licht.
If its front shows through, use sleeves with opaque backs, or thicker card.: Scheint die Vorderseite durch, nimm blickdichte Hüllen oder dickeren Karton.
Put each card in a sleeve with an opaque back.: Stecke jede Karte in eine Hülle mit blickdichter Rückseite.
Lay a few face down.: Lege einige verdeckt hin.
If their fronts show through, print them again on thicker card.: Scheint die Vorderseite durch, drucke sie noch einmal auf dickeren Karton.
Glue these to cardboard, so that nothing shows through.: Klebe sie auf Pappe, damit nichts durchscheint.
Fold at the top, print outwards.: Oben falten, den Druck nach außen.
Fold both feet out.: Beide Füße nach außen knicken.
Glue the halves back to back, but not the feet.: Die Hälften zusammenkleben, die Füße aber nicht.
Score and crease every dashed line.: Ritze und falte jede gestrichelte Linie.
Glue the grey tabs inside, one side at a time.: Klebe die grauen Laschen innen fest, Seite für Seite.
Crease every dashed line.: Falte jede gestrichelte Linie.
Glue the grey tab inside the far side, then tuck in both lids.: Klebe die graue Lasche innen an die Gegenseite und stecke beide Deckel ein.
Fold up the four walls, and glue the grey tabs round the corners.: Falte die vier Wände hoch und klebe die grauen Laschen um die Ecken.
Pierce the centre, push a split pin through, and spread its legs.: Stich die Mitte durch, stecke eine Musterbeutelklammer hinein und biege sie auf.
Leave it loose.: Lass sie locker.
"Joining the tiles: {name}": "Teilstücke zusammenfügen: {name}"
Cut out each tile between its corner marks; its name is in the sheet's footer.: Schneide jedes Teilstück zwischen seinen Eckmarken aus; sein Name steht unten auf dem Bogen.
Start at the top left and work along each row.: Beginne oben links und arbeite Reihe für Reihe.
"Glue each tile over the {width} mm strip of the one before, up to the dotted line, so that the picture runs on.": "Klebe jedes Teilstück bis zur gepunkteten Linie auf den {width}-mm-Streifen des vorigen, sodass das Bild weiterläuft."
Cut the outer edge last.: Schneide den äußeren Rand zuletzt.
"**{tile}**: glue **{other}** over this strip, up to the line": "**{tile}**: **{other}** bis zur Linie auf diesen Streifen kleben"

# The paper test
Which way does the paper go back?: Wie herum wird das Papier wieder eingelegt?
"Front of sheet {number}": "Vorderseite von Bogen {number}"
"Back of sheet {number}": "Rückseite von Bogen {number}"
Before you print, write an X on the top sheet in the paper tray, at the end that is nearest to you.: Schreibe vor dem Drucken ein X auf das oberste Blatt im Papierfach, an das Ende, das dir am nächsten ist.
Print pages 1 and 2 of this file, one-sided.: Drucke die Seiten 1 und 2 dieser Datei, einseitig.
Put both sheets back into the tray.: Lege beide Bogen wieder ins Fach.
If your X is on a printed side, lay them blank side up.: Steht dein X auf einer bedruckten Seite, kommt die leere Seite nach oben.
If it is on a blank side, lay them printed side up.: Steht es auf einer leeren Seite, kommt die bedruckte nach oben.
The end with the X goes nearest to you again.: Das Ende mit dem X zeigt wieder zu dir.
The end with the X now goes furthest from you.: Das Ende mit dem X zeigt jetzt von dir weg.
Print pages 3 and 4, and read what they say.: Drucke die Seiten 3 und 4 und lies, was dort steht.
Is this printed over the front?: Steht dies über der Vorderseite?
Then lay the sheets the other side up.: Dann lege die Bogen mit der anderen Seite nach oben ein.
Does the other side have another number?: Hat die andere Seite eine andere Nummer?
Then put the sheets in the opposite order, or choose “reverse order” when you print the backs.: Dann lege die Bogen in umgekehrter Reihenfolge ein, oder wähle für die Rückseiten „umgekehrte Reihenfolge“.
Hold the sheet against a lamp.: Halte den Bogen gegen das Licht.
Do the two arrows point opposite ways?: Zeigen die beiden Pfeile in entgegengesetzte Richtungen?
Then put the other end in first.: Dann lege das andere Ende zuerst ein.
When all three answers are no, put the game's sheets back in the same way.: Lautet die Antwort dreimal Nein, lege die Bogen des Spiels genauso ein.

# Footers
"the back of page {front}": "Rückseite von Seite {front}"
"page {number} has no back": "Seite {number} hat keine Rückseite"
"page {number}": "Seite {number}"
"page {number}, the back of page {front}": "Seite {number}, Rückseite von Seite {front}"
"page {number} is blank, so that fronts fall on odd pages": "Seite {number} ist leer, damit Vorderseiten auf ungerade Seiten fallen"
on card: auf Karton
on paper: auf Papier
on paper, to mount: auf Papier, zum Aufziehen
fold on the dashed line, glue, then cut: an der gestrichelten Linie falten, kleben, schneiden
"{name}, tile {label}": "{name}, Teil {label}"
1 inch: 1 Zoll
Cards: Karten

# Rules pages and the rulebook
rules: Regeln
"rule {number}": "Regel {number}"
original: Original
ruling: Auslegung
addition: Ergänzung
Original rule: Originalregel
Settled at the table: Wird am Tisch geregelt
Why: Warum
Example: Beispiel
Not allowed: Nicht erlaubt
played by the rules: nach den Regeln gespielt
pieces and numbers checked: Teile und Zahlen geprüft
"{count} times": "{count}-mal"
Everyone passes left: Alle geben nach links weiter
Everyone passes right: Alle geben nach rechts weiter
The hands are swapped: Die Handkarten werden getauscht
"{count} go to {pile}": "{count} kommen auf: {pile}"
Go to the rule: Zur Regel
Close: Schließen
Back: Zurück
Next: Weiter
The position at the start.: Die Stellung am Anfang.
Step %1 of %2: Schritt %1 von %2
Overview: Überblick
Games: Spiele
Game rules: Spielregeln
In the kit: Spielmaterial
Components: Spielteile
Rulings and additions: Auslegungen und Ergänzungen
These are not the author's.: Sie stammen nicht vom Autor.
"A ruling answers a question that the original rules leave open; an addition is something that we have added or changed.": Eine Auslegung beantwortet eine Frage, die die Originalregeln offenlassen; eine Ergänzung ist etwas, das wir hinzugefügt oder geändert haben.
"{count} in the kit, {size} mm.": "{count} im Bausatz, {size} mm."
"{count} copies": "{count} Stück"
back: Rückseite
"The table, set up for {count} players": "Der Tisch, aufgebaut für {count} Spieler"
"Rulebook: {paper}": "Regelheft: {paper}"
Contents: Inhalt
Text: Text
A rule with no mark is the author's own.: Eine Regel ohne Vermerk stammt vom Autor.
our answer where the author is silent.: unsere Antwort, wo der Autor schweigt.
something that this edition adds or changes.: etwas, das diese Ausgabe hinzufügt oder ändert.
The reasons are in the appendix: Die Gründe stehen im Anhang
"Appendix: the reasons for the rulings and additions": "Anhang: die Gründe für die Auslegungen und Ergänzungen"
empty: leer
"Player {number}": "Spieler {number}"
Supply: Vorrat
Dice: Würfel
Table: Tisch
The game is over.: Das Spiel ist zu Ende.
That is not allowed now.: Das ist jetzt nicht erlaubt.
and: und
or: oder

# A game's first page, and its downloads
Print it: Drucken
Learn it: Lernen
Look up a rule: Regel nachschlagen
Play it here: Hier spielen
Paper: Papier
A4: A4
Letter: US-Letter
Ink: Tinte
Full colour: Volle Farbe
Low ink: Tintensparend
Kit: Bausatz
Full: Vollständig
Quick to build: Schnell gebaut
Full kit: Vollständiger Bausatz
Quick kit: Schneller Bausatz
Download the kit: Bausatz herunterladen
Download the rulebook: Regelheft herunterladen
"Download the expansion {name}": "Erweiterung {name} herunterladen"
Or the kit in two print jobs: Oder der Bausatz in zwei Druckaufträgen
the one-sided sheets: die einseitigen Bogen
the two-sided sheets: die zweiseitigen Bogen
"1 sheet": "1 Bogen"
"{count} sheets": "{count} Bogen"
"about {time} to build": "etwa {time} Bauzeit"
"{count} on card": "{count} auf Karton"
"{count} on paper": "{count} auf Papier"
"{count} to mount on cardboard": "{count} zum Aufziehen auf Pappe"
"{count} optional": "{count} optional"
Saved on this device: Auf diesem Gerät gespeichert
"These games are saved on this device, and work without a connection:": "Diese Spiele sind auf diesem Gerät gespeichert und gehen auch ohne Verbindung:"

# The search
Search: Suchen
"Ask a question, or give a rule's number": Stell eine Frage oder nenne eine Regelnummer
Nothing found. Try other words.: Nichts gefunden. Versuch es mit anderen Wörtern.
The search could not be loaded. Check your connection.: Die Suche konnte nicht geladen werden. Prüfe deine Verbindung.
Part of the search could not be loaded.: Ein Teil der Suche konnte nicht geladen werden.
Try again: Erneut versuchen
"Results: %1": "Treffer: %1"
Elsewhere on this site: Anderswo auf dieser Website
Card: Karte
Glossary: Glossar
Questions and answers: Fragen und Antworten

# The play page
Play: Spielen
Try it: Ausprobieren
"%1 is playing…": "%1 ist am Zug …"
"%1 on %2": "%1 auf %2"
"%1, face down": "%1, verdeckt"
"A bot would choose:": "Ein Bot würde wählen:"
A die, on side %1: Ein Würfel, auf Seite %1
A link to this position: Ein Link zu dieser Stellung
A person: Ein Mensch
An example for a rules page: Ein Beispiel für eine Regelseite
"Bot: careless": "Bot: sorglos"
"Bot: quick": "Bot: flink"
"Bot: strong": "Bot: stark"
Change who plays: Besetzung ändern
Copied: Kopiert
Copy: Kopieren
Go there: Dorthin ziehen
I am %1: Ich bin %1
New game: Neues Spiel
Pass the device to %1.: Gib das Gerät an %1 weiter.
Play again: Noch einmal spielen
Skip ahead: Vorspulen
The game could not be loaded. Check the connection, and reload.: Das Spiel ließ sich nicht laden. Prüfe die Verbindung und lade neu.
The game is over. Nobody wins.: Das Spiel ist zu Ende. Niemand gewinnt.
The game is over. Won by %1.: "Das Spiel ist zu Ende. Gewonnen: %1."
The table in words: Der Tisch in Worten
The table is set.: Der Tisch ist aufgebaut.
The usual game: Das übliche Spiel
It cannot get there in this move.: Dorthin kommt die Figur in diesem Zug nicht.
bot: Bot
A piece, enlarged: Ein Spielteil, vergrößert
Cancel: Abbrechen
Copy a link to this position: Link zu dieser Stellung kopieren
Copy moves as an example: Züge als Beispiel kopieren
Credits: Nachweise
Edition: Ausgabe
Find by name: Nach Namen suchen
From move: Von Zug
to move: bis Zug
Hint: Tipp
Loading the game…: Das Spiel wird geladen …
Log: Verlauf
Menu: Menü
Moves: Züge
Open a saved game: Gespeichertes Spiel öffnen
Players: Spieler
Read it in the rules: In den Regeln nachlesen
Redo: Wiederholen
Undo: Zurücknehmen
Save the game to a file: Spiel in einer Datei speichern
Show more of the log: Mehr vom Verlauf zeigen
Show the whole table, or the board: Den ganzen Tisch oder den Spielplan zeigen
Tap a glowing piece, then where it goes. Hold a piece to read it. Drag or pinch to look around.: Tippe auf ein leuchtendes Teil und dann auf sein Ziel. Halte ein Teil gedrückt, um es zu lesen. Zieh oder zoome, um dich umzusehen.
The table: Der Tisch
This page needs JavaScript.: Diese Seite braucht JavaScript.
Variant: Variante
Expansions: Erweiterungen
Score: Punkte
"{name}: score": "{name}: Punkte"
from {name}: von {name}
Everyone has chosen.: Alle haben gewählt.
"{name} has chosen.": "{name} hat gewählt."
"With %1": Mit %1
We play on paper, and enter our own rolls and draws: Wir spielen auf Papier und geben Würfe und gezogene Karten selbst ein
What has happened: Was bisher geschah
Whoever has this can find out what was hidden.: Wer das hat, kann herausfinden, was verdeckt war.
Your move: Dein Zug
Your pieces: Deine Spielteile
All moves: Alle Züge
Moves on the table: Züge auf dem Tisch
Scores and holdings: Punkte und Besitz
Score sheet: Wertung
Total: Gesamt
This player holds nothing.: Hier liegt nichts.
Belongs to: Gehört
Where: Wo
has chosen: hat gewählt
Lay it here: Hier anlegen
Turn it: Drehen
Set up for me: Für mich aufbauen
Rules: Regeln
"{name}: there is nothing more to do.": "{name}: Hier gibt es nichts mehr zu tun."
"{name}: choose a move.": "{name}: Wähle einen Zug."
"{name}: roll one die, and tap what it shows.": "{name}: Würfle mit einem Würfel und tippe an, was er zeigt."
"{name}: roll {count} dice, and tap the total.": "{name}: Würfle mit {count} Würfeln und tippe die Summe an."
"{name}: roll {count} dice, and tap what they show.": "{name}: Würfle mit {count} Würfeln und tippe an, was sie zeigen."
"{name}: draw from {pile}, and tap what it is.": "{name}: Zieh von „{pile}“ und tippe an, was es ist."
"{name}: draw at random, and tap what it is.": "{name}: Zieh blind und tippe an, was es ist."

# Stored games
Your games: Deine Spiele
There are none.: Es gibt keine.
Save: Speichern
Delete: Löschen
Delete this game for good?: Dieses Spiel endgültig löschen?
open now: gerade offen
finished: beendet
"move %1": Zug %1
This browser keeps them until you delete them, or clear its data.: Dieser Browser behält sie, bis du sie oder seine Daten löschst.
This browser cannot keep the game. Save it to a file before you leave.: Dieser Browser kann das Spiel nicht behalten. Speichere es in einer Datei, bevor du gehst.
The rules have changed.: Die Regeln haben sich geändert.
"From move {number} on, the game turns out differently.": "Ab Zug {number} verläuft das Spiel anders."
"Move {number} is no longer allowed, so you go on from move {other}.": "Zug {number} ist nicht mehr erlaubt, also geht es nach Zug {other} weiter."
The same moves now lead to another position or score.: Dieselben Züge führen jetzt zu einer anderen Stellung oder Wertung.
"The original, with its {count} moves, stays in Your games.": "Das Original mit seinen {count} Zügen bleibt unter „Deine Spiele“."

# Lessons
Learn to play: Spielen lernen
Lesson %1 of %2: Lektion %1 von %2
Start the lesson: Lektion beginnen
"Now:": "Jetzt:"
Well done.: Gut gemacht.
Next lesson: Nächste Lektion
Moves that are not allowed here: Züge, die hier nicht erlaubt sind
In this lesson, there was only something to watch.: In dieser Lektion gab es nur etwas zu sehen.
The aim: Das Ziel
Read it: Ansehen
First tap the piece that goes there.: Tippe zuerst auf das Teil, das dorthin soll.
Once more: Noch einmal
That was the last lesson. You are ready to play.: Das war die letzte Lektion. Jetzt kannst du spielen.
The rules allow that too, but this lesson needs the move that is marked.: Das ist auch erlaubt, aber diese Lektion braucht den markierten Zug.

# Games on paper
Correct the table: Tisch berichtigen
Run the automatic part: Automatischen Teil ausführen
Done: Fertig
Numbers: Zahlen
Whose turn it is: Wer dran ist
Add a piece: Teil hinzufügen
Take it off: Vom Tisch nehmen
"Corrected: {piece} is on {place}.": "Berichtigt: {piece} ist jetzt hier: {place}."
"Corrected: {piece} is in {place}.": "Berichtigt: {piece} ist jetzt hier: {place}."
"Corrected: {piece} is off the table.": "Berichtigt: {piece} ist vom Tisch."
"Corrected: {name} is {number}.": "Berichtigt: {name} ist {number}."
"Corrected: it is the turn of {name}.": "Berichtigt: {name} ist dran."
Nobody could move in this position.: In dieser Stellung könnte niemand ziehen.
The rules cannot go on from this position.: Von dieser Stellung aus geht es nach den Regeln nicht weiter.

# The free table
This table enforces no rules.: Dieser Tisch prüft keine Regeln.
This is a free table. It sets the game up and keeps hands secret, but it enforces no rules.: Dies ist ein freier Tisch. Er baut das Spiel auf und hält die Handkarten geheim, prüft aber keine Regeln.
Tap a piece, then where it goes, or drag it there. Hold a card to read it. Drag the table or pinch to look around.: Tippe auf ein Teil und dann auf sein Ziel, oder zieh es dorthin. Halte eine Karte gedrückt, um sie zu lesen. Zieh den Tisch oder zoome, um dich umzusehen.
tap or drag anything: tippe oder zieh, was du willst
tap where it goes: tippe auf das Ziel
How many: Wie viele
What to write: Eintrag
Less: Weniger
More: Mehr
End the turn: Zug beenden
"Hand over to {name}": "An {name} übergeben"
To each player: An alle
To the box: In die Schachtel
Box: Schachtel
Shuffle: Mischen
Everyone passes to the left: Alle geben nach links weiter
Everyone passes to the right: Alle geben nach rechts weiter
Turn it up: Aufdecken
Flip: Umdrehen
+1 counter: +1 Marke
−1 counter: −1 Marke
Roll the dice: Würfeln
Roll only this one: Nur diesen würfeln
Write: Eintragen
Cross out: Ankreuzen
Erase: Ausradieren
Add: Dazu
Take away: Abziehen
Set to this: Darauf setzen
That cannot be done.: Das geht nicht.
That cannot be written. Type a number or a short word.: Das lässt sich nicht eintragen. Gib eine Zahl oder ein kurzes Wort ein.
Give a whole number.: Gib eine ganze Zahl ein.
