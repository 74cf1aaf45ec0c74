<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>bogie</name>
    <message>
        <source>Show this help.</source>
        <translation>Zeigt diese Hilfe.</translation>
    </message>
    <message>
        <source>Usage: %1</source>
        <translation>Aufruf: %1</translation>
    </message>
    <message>
        <source>usage: %1</source>
        <translation>Aufruf: %1</translation>
    </message>
    <message>
        <source>%1 is required</source>
        <translation>%1 ist erforderlich</translation>
    </message>
    <message>
        <source>--%1 takes NAME=VALUE, not “%2”</source>
        <translation>--%1 erwartet NAME=VALUE, nicht „%2“</translation>
    </message>
    <message>
        <source>--%1 takes a number, not “%2”</source>
        <translation>--%1 erwartet eine Zahl, nicht „%2“</translation>
    </message>
    <message>
        <source>--%1 takes a positive number, not “%2”</source>
        <translation>--%1 erwartet eine positive Zahl, nicht „%2“</translation>
    </message>
    <message>
        <source>--%1 takes LOW,HIGH</source>
        <translation>--%1 erwartet LOW,HIGH</translation>
    </message>
    <message>
        <source>--decimal takes point or comma</source>
        <translation>--decimal erwartet point oder comma</translation>
    </message>
    <message>
        <source>The sample rate of files that state none.</source>
        <translation>Die Abtastrate für Dateien, die keine angeben.</translation>
    </message>
    <message>
        <source>The sample rate, whatever the files state.</source>
        <translation>Die Abtastrate, unabhängig von der Angabe in den Dateien.</translation>
    </message>
    <message>
        <source>The decimal mark of a text file that could be read either way.</source>
        <translation>Das Dezimalzeichen einer mehrdeutigen Textdatei.</translation>
    </message>
    <message>
        <source>Print one JSON object.</source>
        <translation>Gibt ein JSON-Objekt aus.</translation>
    </message>
    <message>
        <source>The models to train; by default the two fast ones and the six networks.</source>
        <translation>Die zu trainierenden Modelle; standardmäßig die zwei schnellen und die sechs Netze.</translation>
    </message>
    <message>
        <source>The training fractions; by default 0.05,0.1,0.3,0.5,0.8.</source>
        <translation>Die Trainingsanteile; standardmäßig 0.05,0.1,0.3,0.5,0.8.</translation>
    </message>
    <message>
        <source>Repeats of each run.</source>
        <translation>Wiederholungen jedes Laufs.</translation>
    </message>
    <message>
        <source>How the networks are trained.</source>
        <translation>Wie die Netze trainiert werden.</translation>
    </message>
    <message>
        <source>time, random, within:COLUMN, by:COLUMN, each:COLUMN or pick:COLUMN=A,B/C,D.</source>
        <translation>time, random, within:COLUMN, by:COLUMN, each:COLUMN oder pick:COLUMN=A,B/C,D.</translation>
    </message>
    <message>
        <source>The column that holds the classes.</source>
        <translation>Die Spalte mit den Klassen.</translation>
    </message>
    <message>
        <source>Takes only recordings with one of these values.</source>
        <translation>Nimmt nur Aufzeichnungen mit einem dieser Werte.</translation>
    </message>
    <message>
        <source>Adds white noise to the test windows.</source>
        <translation>Überlagert die Testfenster mit weißem Rauschen.</translation>
    </message>
    <message>
        <source>The length of a window; by default 0.1.</source>
        <translation>Die Länge eines Fensters; standardmäßig 0.1.</translation>
    </message>
    <message>
        <source>The channels, by name or role.</source>
        <translation>Die Kanäle, nach Name oder Rolle.</translation>
    </message>
    <message>
        <source>Overrides a setting of the recipe, as in epochs=30.</source>
        <translation>Überschreibt eine Einstellung des Rezepts, etwa epochs=30.</translation>
    </message>
    <message>
        <source>Also tests at noise levels from -10 to 10 dB.</source>
        <translation>Testet auch bei Rauschabständen von -10 bis 10 dB.</translation>
    </message>
    <message>
        <source>Also runs the fast models on a stricter split.</source>
        <translation>Führt die schnellen Modelle auch mit strengerer Aufteilung aus.</translation>
    </message>
    <message>
        <source>Trains on shuffled labels, as a control.</source>
        <translation>Trainiert zur Kontrolle mit zufällig vertauschten Labels.</translation>
    </message>
    <message>
        <source>Starts from a study of the papers; &quot;list&quot; names those that fit.</source>
        <translation>Geht von einer Studie der Publikationen aus; &quot;list&quot; nennt die passenden.</translation>
    </message>
    <message>
        <source>Starts from a study file.</source>
        <translation>Geht von einer Studiendatei aus.</translation>
    </message>
    <message>
        <source>Writes the study file, and does not run it.</source>
        <translation>Schreibt die Studiendatei, ohne sie auszuführen.</translation>
    </message>
    <message>
        <source>Saves the first model at the largest fraction, for diagnose.</source>
        <translation>Speichert das erste Modell beim größten Anteil, für diagnose.</translation>
    </message>
    <message>
        <source>Fine-tunes a saved model, with its windows and channels.</source>
        <translation>Trainiert ein gespeichertes Modell nach, mit dessen Fenstern und Kanälen.</translation>
    </message>
    <message>
        <source>Writes the study&apos;s tables and figures.</source>
        <translation>Schreibt die Tabellen und Abbildungen der Studie.</translation>
    </message>
    <message>
        <source>no preset “%1” fits this project; --preset list names those that do</source>
        <translation>keine Vorlage „%1“ passt zu diesem Projekt; --preset list nennt die passenden</translation>
    </message>
    <message>
        <source>%1 windows of %2 classes; %3 runs; about %4</source>
        <translation>%1 Fenster aus %2 Klassen; %3 Läufe; etwa %4</translation>
    </message>
    <message>
        <source>%1: trained in %2</source>
        <translation>%1: trainiert in %2</translation>
    </message>
    <message>
        <source>Saved %1 as %2.</source>
        <translation>%1 als %2 gespeichert.</translation>
    </message>
    <message>
        <source>The speed of the bearing&apos;s shaft, within 2%.</source>
        <translation>Die Drehzahl der Welle des Lagers, auf 2% genau.</translation>
    </message>
    <message>
        <source>A name, or orders as bpfo=…,bpfi=…,bsf=…,ftf=….</source>
        <translation>Ein Name oder Ordnungen als bpfo=…,bpfi=…,bsf=…,ftf=….</translation>
    </message>
    <message>
        <source>Of a gear on that shaft.</source>
        <translation>Eines Zahnrads auf dieser Welle.</translation>
    </message>
    <message>
        <source>By name or role; by default the main one.</source>
        <translation>Nach Name oder Rolle; standardmäßig der Hauptkanal.</translation>
    </message>
    <message>
        <source>Judges by a saved model, not by fault frequencies.</source>
        <translation>Urteilt mit einem gespeicherten Modell statt nach Schadensfrequenzen.</translation>
    </message>
    <message>
        <source>Writes the verdicts and their evidence.</source>
        <translation>Schreibt die Befunde und ihre Belege.</translation>
    </message>
    <message>
        <source>%1 holds no recordings</source>
        <translation>%1 enthält keine Aufzeichnungen</translation>
    </message>
    <message>
        <source>The model file.</source>
        <translation>Die Modelldatei.</translation>
    </message>
    <message>
        <source>How many to simulate; by default 300.</source>
        <translation>Wie viele simuliert werden; standardmäßig 300.</translation>
    </message>
    <message>
        <source>By default 1.</source>
        <translation>Standardmäßig 1.</translation>
    </message>
    <message>
        <source>%1 is from %2 to %3</source>
        <translation>%1 muss zwischen %2 und %3 liegen</translation>
    </message>
    <message>
        <source>A table with a row for each recording.</source>
        <translation>Eine Tabelle mit einer Zeile je Aufzeichnung.</translation>
    </message>
    <message>
        <source>Derives columns from each path, as in {label}_{rpm}.mat.</source>
        <translation>Leitet Spalten aus jedem Pfad ab, etwa {label}_{rpm}.mat.</translation>
    </message>
    <message>
        <source>Gives every recording a value.</source>
        <translation>Gibt jeder Aufzeichnung einen Wert.</translation>
    </message>
    <message>
        <source>Takes only the files of these components.</source>
        <translation>Nimmt nur die Dateien dieser Komponenten.</translation>
    </message>
    <message>
        <source>Takes only these channels.</source>
        <translation>Nimmt nur diese Kanäle.</translation>
    </message>
    <message>
        <source>Replays saved settings.</source>
        <translation>Wendet gespeicherte Einstellungen an.</translation>
    </message>
    <message>
        <source>Saves these settings.</source>
        <translation>Speichert diese Einstellungen.</translation>
    </message>
    <message>
        <source>name the files or folders to import, or a --manifest</source>
        <translation>nennen Sie die zu importierenden Dateien oder Ordner oder ein --manifest</translation>
    </message>
    <message>
        <source>nothing to import: no recording was found, or none is of the chosen components</source>
        <translation>nichts zu importieren: keine Aufzeichnung gefunden, oder keine gehört zu den gewählten Komponenten</translation>
    </message>
    <message>
        <source>%1 imported, %2 updated, %3 already present, %4 failed</source>
        <translation>%1 importiert, %2 aktualisiert, %3 bereits vorhanden, %4 fehlgeschlagen</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>Kanal</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>Rate (Hz)</source>
        <translation>Rate (Hz)</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Abtastwerte</translation>
    </message>
    <message>
        <source>RMS</source>
        <translation>RMS</translation>
    </message>
    <message>
        <source>The figure, as .png, .tiff, .pdf or .svg, or its data as .csv.</source>
        <translation>Die Abbildung als .png, .tiff, .pdf oder .svg oder ihre Daten als .csv.</translation>
    </message>
    <message>
        <source>Of the figure, from 40 to 600.</source>
        <translation>Der Abbildung, von 40 bis 600.</translation>
    </message>
    <message>
        <source>Of the figure, from 25 to 900.</source>
        <translation>Der Abbildung, von 25 bis 900.</translation>
    </message>
    <message>
        <source>Of an image, from 72 to 1200; by default 192.</source>
        <translation>Eines Bildes, von 72 bis 1200; standardmäßig 192.</translation>
    </message>
    <message>
        <source>The font&apos;s family.</source>
        <translation>Die Schriftfamilie.</translation>
    </message>
    <message>
        <source>From 5 to 24; by default 9.</source>
        <translation>Von 5 bis 24; standardmäßig 9.</translation>
    </message>
    <message>
        <source>Without colours.</source>
        <translation>Ohne Farben.</translation>
    </message>
    <message>
        <source>By name or role. Repeat it to overlay channels.</source>
        <translation>Nach Name oder Rolle. Mehrfach angeben, um Kanäle zu überlagern.</translation>
    </message>
    <message>
        <source>The region, in seconds.</source>
        <translation>Der Ausschnitt in Sekunden.</translation>
    </message>
    <message>
        <source>The frequencies to show.</source>
        <translation>Die anzuzeigenden Frequenzen.</translation>
    </message>
    <message>
        <source>The envelope&apos;s band; by default the kurtogram&apos;s.</source>
        <translation>Das Band der Hüllkurve; standardmäßig das des Kurtogramms.</translation>
    </message>
    <message>
        <source>A band-pass; 0 leaves an edge open.</source>
        <translation>Ein Bandpass; 0 lässt eine Grenze offen.</translation>
    </message>
    <message>
        <source>Removes offset and trend.</source>
        <translation>Entfernt Offset und Trend.</translation>
    </message>
    <message>
        <source>Spectra in decibels.</source>
        <translation>Spektren in Dezibel.</translation>
    </message>
    <message>
        <source>Maps in linear amplitude.</source>
        <translation>Karten mit linearer Amplitude.</translation>
    </message>
    <message>
        <source>The frequency axis.</source>
        <translation>Die Frequenzachse.</translation>
    </message>
    <message>
        <source>Of the spectrogram.</source>
        <translation>Des Spektrogramms.</translation>
    </message>
    <message>
        <source>Of its frames, from 0 to 0.95.</source>
        <translation>Seiner Blöcke, von 0 bis 0.95.</translation>
    </message>
    <message>
        <source>Of an averaged spectrum.</source>
        <translation>Eines gemittelten Spektrums.</translation>
    </message>
    <message>
        <source>Of the Morlet wavelet.</source>
        <translation>Des Morlet-Wavelets.</translation>
    </message>
    <message>
        <source>The shaft&apos;s speed, for markers and orders.</source>
        <translation>Die Wellendrehzahl, für Marker und Ordnungen.</translation>
    </message>
    <message>
        <source>For markers.</source>
        <translation>Für Marker.</translation>
    </message>
    <message>
        <source>Of the gear on the shaft, for the mesh marker.</source>
        <translation>Des Zahnrads auf der Welle, für den Zahneingriffsmarker.</translation>
    </message>
    <message>
        <source>A channel of pulses, or of speed if its unit is rpm.</source>
        <translation>Ein Kanal mit Impulsen oder, bei der Einheit rpm, mit der Drehzahl.</translation>
    </message>
    <message>
        <source>Of the tachometer, a turn.</source>
        <translation>Des Drehzahlgebers, je Umdrehung.</translation>
    </message>
    <message>
        <source>The highest order to show.</source>
        <translation>Die höchste anzuzeigende Ordnung.</translation>
    </message>
    <message>
        <source>Of the network&apos;s input.</source>
        <translation>Der Eingabe des Netzes.</translation>
    </message>
    <message>
        <source>--taper takes %1, and --axis takes log or linear</source>
        <translation>--taper erwartet %1, und --axis erwartet log oder linear</translation>
    </message>
    <message>
        <source>--time takes FROM,TO with FROM first</source>
        <translation>--time erwartet FROM,TO, wobei FROM vor TO liegt</translation>
    </message>
    <message>
        <source>The report, as .pdf or .html.</source>
        <translation>Der Bericht als .pdf oder .html.</translation>
    </message>
    <message>
        <source>Writes its figures and tables as files of their own.</source>
        <translation>Schreibt seine Abbildungen und Tabellen als eigene Dateien.</translation>
    </message>
    <message>
        <source>Covers the whole project, whatever is pinned.</source>
        <translation>Umfasst das ganze Projekt, unabhängig vom Angehefteten.</translation>
    </message>
    <message>
        <source>Of the report.</source>
        <translation>Des Berichts.</translation>
    </message>
    <message>
        <source>the languages are %1</source>
        <translation>die Sprachen sind %1</translation>
    </message>
    <message>
        <source>A name, orders as bpfo=…,bpfi=…,bsf=…,ftf=…, or elements=…,diameter=…,pitch=… in mm.</source>
        <translation>Ein Name, Ordnungen als bpfo=…,bpfi=…,bsf=…,ftf=… oder elements=…,diameter=…,pitch=… in mm.</translation>
    </message>
    <message>
        <source>healthy, inner, outer, ball or cage, or several joined by +.</source>
        <translation>healthy, inner, outer, ball oder cage, oder mehrere mit + verbunden.</translation>
    </message>
    <message>
        <source>The shaft&apos;s speed; by default 900.</source>
        <translation>Die Wellendrehzahl; standardmäßig 900.</translation>
    </message>
    <message>
        <source>Ramps the speed to this.</source>
        <translation>Fährt die Drehzahl als Rampe auf diesen Wert.</translation>
    </message>
    <message>
        <source>By default 2.</source>
        <translation>Standardmäßig 2.</translation>
    </message>
    <message>
        <source>By default 64000.</source>
        <translation>Standardmäßig 64000.</translation>
    </message>
    <message>
        <source>Of the defect; by default 0.5.</source>
        <translation>Des Schadens; standardmäßig 0.5.</translation>
    </message>
    <message>
        <source>By default 0.1.</source>
        <translation>Standardmäßig 0.1.</translation>
    </message>
    <message>
        <source>From the direction of the load.</source>
        <translation>Von der Lastrichtung aus.</translation>
    </message>
    <message>
        <source>Radial; by default 1000.</source>
        <translation>Radial; standardmäßig 1000.</translation>
    </message>
    <message>
        <source>Radial; by default 1.</source>
        <translation>Radial; standardmäßig 1.</translation>
    </message>
    <message>
        <source>RMS; by default 10.</source>
        <translation>RMS; standardmäßig 10.</translation>
    </message>
    <message>
        <source>Of the cage, from 0 to 0.2.</source>
        <translation>Des Käfigs, von 0 bis 0.2.</translation>
    </message>
    <message>
        <source>Adds white noise.</source>
        <translation>Fügt weißes Rauschen hinzu.</translation>
    </message>
    <message>
        <source>The signal, as .csv, .wav or .h5.</source>
        <translation>Das Signal als .csv, .wav oder .h5.</translation>
    </message>
    <message>
        <source>Adds recordings to a project instead. Fault, width, rpm and load may then be lists, for a sweep.</source>
        <translation>Fügt stattdessen einem Projekt Aufzeichnungen hinzu. --fault, --width, --rpm und --load dürfen dann Listen sein, für eine Serie.</translation>
    </message>
    <message>
        <source>Adds the bearing to your catalogue under this name.</source>
        <translation>Nimmt das Lager unter diesem Namen in Ihren Katalog auf.</translation>
    </message>
    <message>
        <source>a sweep goes into a --project, not one file</source>
        <translation>eine Serie gehört in ein --project, nicht in eine Datei</translation>
    </message>
    <message>
        <source>lists a file&apos;s channels</source>
        <translation>listet die Kanäle einer Datei auf</translation>
    </message>
    <message>
        <source>brings recordings into a project</source>
        <translation>importiert Aufzeichnungen in ein Projekt</translation>
    </message>
    <message>
        <source>trains and tests models on a project</source>
        <translation>trainiert und testet Modelle an einem Projekt</translation>
    </message>
    <message>
        <source>draws a view of a file</source>
        <translation>zeichnet eine Ansicht einer Datei</translation>
    </message>
    <message>
        <source>simulates a bearing</source>
        <translation>simuliert ein Lager</translation>
    </message>
    <message>
        <source>says what is wrong with a recording, and why</source>
        <translation>nennt den Schaden in einer Aufzeichnung und begründet ihn</translation>
    </message>
    <message>
        <source>trains a model on simulated machines</source>
        <translation>trainiert ein Modell an simulierten Maschinen</translation>
    </message>
    <message>
        <source>writes a project&apos;s report</source>
        <translation>schreibt den Bericht eines Projekts</translation>
    </message>
    <message>
        <source>fills a project with the simulated bogie</source>
        <translation>füllt ein Projekt mit dem simulierten Drehgestell</translation>
    </message>
    <message>
        <source>Usage: bogiescope [PROJECT | FILE... | FOLDER]   opens the window</source>
        <translation>Aufruf: bogiescope [PROJEKT | DATEI... | ORDNER]   öffnet das Fenster</translation>
    </message>
    <message>
        <source>       bogiescope COMMAND [--help]</source>
        <translation>        bogiescope BEFEHL [--help]</translation>
    </message>
    <message>
        <source>“%1” is neither a command nor an existing file or folder</source>
        <translation>„%1“ ist weder ein Befehl noch eine vorhandene Datei oder ein Ordner</translation>
    </message>
    <message>
        <source>the window needs a display; the commands do not</source>
        <translation>das Fenster benötigt eine grafische Anzeige; die Befehle nicht</translation>
    </message>
    <message>
        <source>cannot store its samples: %1</source>
        <translation>ihre Abtastwerte können nicht gespeichert werden: %1</translation>
    </message>
    <message>
        <source>reading it takes more than the 1 GB of memory that one file is allowed</source>
        <translation>das Lesen benötigt mehr als die je Datei erlaubten 1 GB Arbeitsspeicher</translation>
    </message>
    <message>
        <source>cancelled</source>
        <translation>abgebrochen</translation>
    </message>
    <message>
        <source>there is not enough memory</source>
        <translation>der Arbeitsspeicher reicht nicht aus</translation>
    </message>
    <message>
        <source>cannot write %1: %2</source>
        <translation>%1 kann nicht geschrieben werden: %2</translation>
    </message>
    <message>
        <source>cannot read %1: %2</source>
        <translation>%1 kann nicht gelesen werden: %2</translation>
    </message>
    <message>
        <source>cannot create the folder %1: %2</source>
        <translation>der Ordner %1 kann nicht angelegt werden: %2</translation>
    </message>
    <message>
        <source>%1 has format version %2, and this Bogiescope reads up to %3; update Bogiescope</source>
        <translation>%1 hat die Formatversion %2, dieses Bogiescope liest nur bis %3; aktualisieren Sie Bogiescope</translation>
    </message>
    <message>
        <source>%1 is damaged or was not written by Bogiescope</source>
        <translation>%1 ist beschädigt oder stammt nicht von Bogiescope</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 h</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 und %2 weitere</translation>
    </message>
    <message>
        <source>%1 Hz (order %2)</source>
        <translation>%1 Hz (Ordnung %2)</translation>
    </message>
    <message>
        <source>No bearing is given, and the envelope spectrum has no clear line apart from those of the shaft.</source>
        <translation>Es ist kein Lager angegeben, und das Hüllkurvenspektrum zeigt außer denen der Welle keine deutliche Linie.</translation>
    </message>
    <message>
        <source>No bearing is given, so no fault is named. The strongest line families that are not synchronous with the shaft lie at %1.</source>
        <translation>Es ist kein Lager angegeben, daher wird kein Schaden benannt. Die stärksten nicht drehzahlsynchronen Linienfamilien liegen bei %1.</translation>
    </message>
    <message>
        <source>The envelope spectrum shows the lines of both the %1, at %2, and the %3, at %4, and neither leads. The bearing is probably damaged.</source>
        <translation>Das Hüllkurvenspektrum zeigt Linien sowohl vom %1, bei %2, als auch vom %3, bei %4, und keine überwiegt. Das Lager ist wahrscheinlich beschädigt.</translation>
    </message>
    <message>
        <source>The line at %1 fits a fault of the %2, but cannot be told from the mains at %3 Hz. Record again at another speed.</source>
        <translation>Die Linie bei %1 passt zu einem Schaden am %2, ist aber nicht von der Netzstörung bei %3 Hz zu unterscheiden. Messen Sie erneut bei anderer Drehzahl.</translation>
    </message>
    <message>
        <source>A fault of the %1: the envelope of the band from %2 to %3 Hz repeats at %4, where %5 is expected, and stands %6 standard deviations above the noise. Clear harmonics: %7.</source>
        <translation>Ein Schaden am %1: Die Hüllkurve des Bandes von %2 bis %3 Hz wiederholt sich mit %4, bei erwarteten %5, und liegt %6 Standardabweichungen über dem Rauschen. Deutliche Harmonische: %7.</translation>
    </message>
    <message>
        <source>The vibration swells once a turn of the cage, at %1. A damaged rolling element or cage does that, but no line tells which.</source>
        <translation>Die Schwingung schwillt einmal je Käfigumdrehung an, mit %1. Ursache kann ein beschädigter Wälzkörper oder Käfig sein, doch keine Linie zeigt, welcher von beiden.</translation>
    </message>
    <message>
        <source>A faint line at %1 fits a fault of the %2, but a sound bearing or noise could give it. Record for longer, or again later.</source>
        <translation>Eine schwache Linie bei %1 passt zu einem Schaden am %2, könnte aber auch von einem intakten Lager oder von Rauschen stammen. Messen Sie länger oder später erneut.</translation>
    </message>
    <message>
        <source>The envelope repeats at %1, which is no line of this bearing or shaft. Check the speed and the bearing, and those nearby.</source>
        <translation>Die Hüllkurve wiederholt sich mit %1, was keine Linie dieses Lagers oder dieser Welle ist. Prüfen Sie die Drehzahl, das Lager und die benachbarten Lager.</translation>
    </message>
    <message>
        <source>The vibration holds impacts, but they do not repeat at any line of this bearing. A damaged rolling element, dirt or a loose part does that.</source>
        <translation>Die Schwingung enthält Stöße, die sich aber mit keiner Frequenz dieses Lagers wiederholen. Ursache kann ein beschädigter Wälzkörper, Schmutz oder ein loses Teil sein.</translation>
    </message>
    <message>
        <source>No sign of a bearing fault: in none of the bands does a line of the races, the rolling elements or the cage rise clearly above the noise.</source>
        <translation>Kein Anzeichen eines Lagerschadens: In keinem Band ragt eine Linie der Ringe, der Wälzkörper oder des Käfigs deutlich aus dem Rauschen.</translation>
    </message>
    <message>
        <source>The channel is constant. Check the sensor.</source>
        <translation>Der Kanal ist konstant. Prüfen Sie den Sensor.</translation>
    </message>
    <message>
        <source>The recording spans %1 turns of the shaft, and a verdict needs %2 or more.</source>
        <translation>Die Aufzeichnung umfasst %1 Wellenumdrehungen, ein Befund erfordert mindestens %2.</translation>
    </message>
    <message>
        <source>At this speed a verdict needs a rate of %1 Hz or more, and 256 samples.</source>
        <translation>Bei dieser Drehzahl erfordert ein Befund eine Abtastrate von mindestens %1 Hz und 256 Abtastwerte.</translation>
    </message>
    <message>
        <source>inner race</source>
        <translation>Innenring</translation>
    </message>
    <message>
        <source>outer race</source>
        <translation>Außenring</translation>
    </message>
    <message>
        <source>rolling element</source>
        <translation>Wälzkörper</translation>
    </message>
    <message>
        <source>cage</source>
        <translation>Käfig</translation>
    </message>
    <message>
        <source>the speed is from 1 to 200000 rpm</source>
        <translation>die Drehzahl muss zwischen 1 und 200000 rpm liegen</translation>
    </message>
    <message>
        <source>a spectrum needs at least 8 samples</source>
        <translation>ein Spektrum benötigt mindestens 8 Abtastwerte</translation>
    </message>
    <message>
        <source>The negative sequence of the currents at %1 Hz is %2% of the positive one.</source>
        <translation>Das Gegensystem der Ströme bei %1 Hz beträgt %2% des Mitsystems.</translation>
    </message>
    <message>
        <source>Above 5%, that points to shorted turns or an unbalanced supply.</source>
        <translation>Über 5% deutet das auf einen Windungsschluss oder eine unsymmetrische Speisung hin.</translation>
    </message>
    <message>
        <source>Broken rotor bars cannot be judged: that needs the motor&apos;s exact speed under load, and a recording longer than %1 periods of twice the slip frequency.</source>
        <translation>Läuferstabbrüche lassen sich nicht beurteilen: Dazu sind die genaue Motordrehzahl unter Last und eine Aufzeichnung von mehr als %1 Perioden der doppelten Schlupffrequenz nötig.</translation>
    </message>
    <message>
        <source>The sidebands %1 Hz beside the supply, at twice the slip, lie at %2 dB.</source>
        <translation>Die Seitenbänder %1 Hz neben der Speisefrequenz, beim doppelten Schlupf, liegen bei %2 dB.</translation>
    </message>
    <message>
        <source>Above −45 dB, that points to broken rotor bars.</source>
        <translation>Über −45 dB deutet das auf gebrochene Läuferstäbe hin.</translation>
    </message>
    <message>
        <source>The gear mesh lies above half the sample rate.</source>
        <translation>Die Zahneingriffsfrequenz liegt über der halben Abtastrate.</translation>
    </message>
    <message>
        <source>No gear mesh stands out near %1 Hz.</source>
        <translation>Nahe %1 Hz tritt kein Zahneingriff hervor.</translation>
    </message>
    <message>
        <source>The first three pairs of sidebands of the gear mesh at %1 Hz add up to %2 times its amplitude.</source>
        <translation>Die ersten drei Seitenbandpaare des Zahneingriffs bei %1 Hz ergeben zusammen das %2-Fache seiner Amplitude.</translation>
    </message>
    <message>
        <source>Above 1, that points to a damaged or eccentric gear.</source>
        <translation>Über 1 deutet das auf ein beschädigtes oder exzentrisches Zahnrad hin.</translation>
    </message>
    <message>
        <source>The envelope repeats sharply once a turn, %1 standard deviations above the noise, as with a damaged tooth, a rub or a defect that turns with the shaft.</source>
        <translation>Die Hüllkurve wiederholt sich ausgeprägt einmal je Umdrehung, %1 Standardabweichungen über dem Rauschen, wie bei einem Zahnschaden, Anstreifen oder einem mit der Welle umlaufenden Schaden.</translation>
    </message>
    <message>
        <source>There is no impact once a turn.</source>
        <translation>Es tritt kein Stoß einmal je Umdrehung auf.</translation>
    </message>
    <message>
        <source>the filter passes nothing: its lower edge must lie below its upper edge and below %1 Hz</source>
        <translation>das Filter lässt nichts durch: seine untere Grenze muss unter der oberen und unter %1 Hz liegen</translation>
    </message>
    <message>
        <source>a kurtogram needs at least 512 samples</source>
        <translation>ein Kurtogramm benötigt mindestens 512 Abtastwerte</translation>
    </message>
    <message>
        <source>the tachometer channel shows less than one turn of the shaft</source>
        <translation>der Drehzahlkanal zeigt weniger als eine Wellenumdrehung</translation>
    </message>
    <message>
        <source>resampling failed: %1</source>
        <translation>die Neuabtastung ist fehlgeschlagen: %1</translation>
    </message>
    <message>
        <source>the band from %1 to %2 Hz is too narrow or lies above half the sample rate</source>
        <translation>das Band von %1 bis %2 Hz ist zu schmal oder liegt über der halben Abtastrate</translation>
    </message>
    <message>
        <source>text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>complex, such as a spectrum</source>
        <translation>komplex, etwa ein Spektrum</translation>
    </message>
    <message>
        <source>logical</source>
        <translation>logisch</translation>
    </message>
    <message>
        <source>sparse</source>
        <translation>dünn besetzt</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>leer</translation>
    </message>
    <message>
        <source>a MATLAB table or object; save its columns as plain arrays, or use writetable</source>
        <translation>eine Tabelle oder ein Objekt von MATLAB; speichern Sie die Spalten als einfache Arrays oder mit writetable</translation>
    </message>
    <message>
        <source>an array</source>
        <translation>ein Array</translation>
    </message>
    <message>
        <source>a single number</source>
        <translation>eine einzelne Zahl</translation>
    </message>
    <message>
        <source>%1 dimensions; save it as samples × channels</source>
        <translation>%1 Dimensionen; speichern Sie es als Abtastwerte × Kanäle</translation>
    </message>
    <message>
        <source>%1 × %2, too wide for a set of channels</source>
        <translation>%1 × %2, zu breit für einen Satz Kanäle</translation>
    </message>
    <message>
        <source>stored in another file; import that one</source>
        <translation>in einer anderen Datei gespeichert; importieren Sie jene</translation>
    </message>
    <message>
        <source>not numbers</source>
        <translation>keine Zahlen</translation>
    </message>
    <message>
        <source>declared but never written</source>
        <translation>deklariert, aber nie geschrieben</translation>
    </message>
    <message>
        <source>the MAT file is damaged (%1)</source>
        <translation>die MAT-Datei ist beschädigt (%1)</translation>
    </message>
    <message>
        <source>the MAT file is damaged or cut short</source>
        <translation>die MAT-Datei ist beschädigt oder unvollständig</translation>
    </message>
    <message>
        <source>variable %1</source>
        <translation>Variable %1</translation>
    </message>
    <message>
        <source>the NumPy header is damaged</source>
        <translation>der NumPy-Header ist beschädigt</translation>
    </message>
    <message>
        <source>not real numbers; save a plain numeric array</source>
        <translation>keine reellen Zahlen; speichern Sie ein einfaches numerisches Array</translation>
    </message>
    <message>
        <source>it is a ZIP archive; unpack it and import the folder</source>
        <translation>sie ist ein ZIP-Archiv; entpacken Sie es und importieren Sie den Ordner</translation>
    </message>
    <message>
        <source>a spectrum; export the time history instead</source>
        <translation>ein Spektrum; exportieren Sie stattdessen das Zeitsignal</translation>
    </message>
    <message>
        <source>neither linear nor polynomial in its scaling; export it scaled</source>
        <translation>weder linear noch polynomial skaliert; exportieren Sie die skalierten Werte</translation>
    </message>
    <message>
        <source>the last segment is cut off; the samples before the cut were read</source>
        <translation>das letzte Segment ist abgeschnitten; die Abtastwerte davor wurden gelesen</translation>
    </message>
    <message>
        <source>the TDMS metadata is damaged, or declares more than the file holds</source>
        <translation>die TDMS-Metadaten sind beschädigt oder geben mehr an, als die Datei enthält</translation>
    </message>
    <message>
        <source>it uses TDMS data type %1, which cannot be read</source>
        <translation>sie verwendet den nicht lesbaren TDMS-Datentyp %1</translation>
    </message>
    <message>
        <source>it is only the index of a TDMS file; import the .tdms file beside it</source>
        <translation>sie ist nur der Index einer TDMS-Datei; importieren Sie die zugehörige .tdms-Datei</translation>
    </message>
    <message>
        <source>it has more than %1 channels</source>
        <translation>sie hat mehr als %1 Kanäle</translation>
    </message>
    <message>
        <source>the WAV file is damaged (%1)</source>
        <translation>die WAV-Datei ist beschädigt (%1)</translation>
    </message>
    <message>
        <source>it is not a regular file</source>
        <translation>sie ist keine reguläre Datei</translation>
    </message>
    <message>
        <source>the compressed data is damaged or cut short (%1)</source>
        <translation>die komprimierten Daten sind beschädigt oder unvollständig (%1)</translation>
    </message>
    <message>
        <source>it declares or expands to more than %1 times its size; if it is sound, save it uncompressed</source>
        <translation>sie ergibt laut Angabe oder entpackt mehr als das %1-Fache ihrer Größe; falls sie intakt ist, speichern Sie sie unkomprimiert</translation>
    </message>
    <message>
        <source>the file is cut short: it declares more than it holds</source>
        <translation>die Datei ist unvollständig: sie gibt mehr an, als sie enthält</translation>
    </message>
    <message>
        <source>the HDF5 data is damaged or of a kind that cannot be read (%1)</source>
        <translation>die HDF5-Daten sind beschädigt oder von nicht lesbarer Art (%1)</translation>
    </message>
    <message>
        <source>it holds a spectrum, not a time signal; export the time history instead</source>
        <translation>sie enthält ein Spektrum, kein Zeitsignal; exportieren Sie stattdessen das Zeitsignal</translation>
    </message>
    <message>
        <source>sample %1</source>
        <translation>Abtastwert %1</translation>
    </message>
    <message>
        <source>row %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>it nests deeper than %1 levels</source>
        <translation>sie ist tiefer als %1 Ebenen verschachtelt</translation>
    </message>
    <message>
        <source>it has more than %1 variables</source>
        <translation>sie hat mehr als %1 Variablen</translation>
    </message>
    <message>
        <source>one column was taken as time, but it states no unit, and its step of %1 could be seconds or milliseconds</source>
        <translation>eine Spalte wurde als Zeit gedeutet, nennt aber keine Einheit, und ihr Schritt von %1 kann Sekunden oder Millisekunden bedeuten</translation>
    </message>
    <message>
        <source>%1 has no number at %2; windows that touch a gap stay out of studies</source>
        <translation>%1 hat keine Zahl bei %2; Fenster, die eine Lücke berühren, gehen nicht in Studien ein</translation>
    </message>
    <message>
        <source>the file states %1 Hz, but the times of %2 give %3 Hz, which was used</source>
        <translation>die Datei gibt %1 Hz an, doch die Zeiten von %2 ergeben %3 Hz; dieser Wert wurde verwendet</translation>
    </message>
    <message>
        <source>time is uneven at %1; windows that touch a jump stay out of studies</source>
        <translation>die Zeit ist bei %1 ungleichmäßig; Fenster, die einen Sprung berühren, gehen nicht in Studien ein</translation>
    </message>
    <message>
        <source>%1 is constant</source>
        <translation>%1 ist konstant</translation>
    </message>
    <message>
        <source>%1 is clipped: it rests on its extreme value</source>
        <translation>%1 ist übersteuert: das Signal verharrt auf seinem Extremwert</translation>
    </message>
    <message>
        <source>%1 is a duplicate of %2</source>
        <translation>%1 ist ein Duplikat von %2</translation>
    </message>
    <message>
        <source>only %1 values</source>
        <translation>nur %1 Werte</translation>
    </message>
    <message>
        <source>it has no channel “%1”; it has %2</source>
        <translation>sie hat keinen Kanal „%1“, sondern %2</translation>
    </message>
    <message>
        <source>it holds no samples</source>
        <translation>sie enthält keine Abtastwerte</translation>
    </message>
    <message>
        <source>it holds no time signal, only %1</source>
        <translation>sie enthält kein Zeitsignal, nur %1</translation>
    </message>
    <message>
        <source>not read as signals: %1</source>
        <translation>nicht als Signale gelesen: %1</translation>
    </message>
    <message>
        <source>the file also holds variables that are not of CWRU record %1, and those were left out</source>
        <translation>die Datei enthält auch Variablen, die nicht zum CWRU-Datensatz %1 gehören; sie wurden ausgelassen</translation>
    </message>
    <message>
        <source>it is a workbook; save the sheet that holds the signal as CSV</source>
        <translation>sie ist eine Arbeitsmappe; speichern Sie das Blatt mit dem Signal als CSV</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>die Datei ist leer</translation>
    </message>
    <message>
        <source>it is damaged or not in a format that Bogiescope reads; export it as CSV, MAT, HDF5, NPY, WAV, TDMS or UFF</source>
        <translation>sie ist beschädigt oder hat kein Format, das Bogiescope liest; exportieren Sie sie als CSV, MAT, HDF5, NPY, WAV, TDMS oder UFF</translation>
    </message>
    <message>
        <source>the rate is known to be %1 Hz, so the given %2 Hz was not used; --force-rate or an edit overrides it</source>
        <translation>die Abtastrate ist mit %1 Hz bekannt, daher wurden die angegebenen %2 Hz nicht verwendet; --force-rate oder eine Bearbeitung überschreibt sie</translation>
    </message>
    <message>
        <source>row %1 has the wrong number of cells and counts as a gap</source>
        <translation>Zeile %1 hat die falsche Zahl von Zellen und gilt als Lücke</translation>
    </message>
    <message>
        <source>row %1 holds text, not samples; no window of a study crosses it</source>
        <translation>Zeile %1 enthält Text statt Abtastwerten; kein Fenster einer Studie reicht darüber hinweg</translation>
    </message>
    <message>
        <source>row %1 has only empty cells, so samples may be missing; no window of a study crosses it</source>
        <translation>Zeile %1 hat nur leere Zellen, daher fehlen womöglich Abtastwerte; kein Fenster einer Studie reicht darüber hinweg</translation>
    </message>
    <message>
        <source>row %1 is empty and was passed over; if a sample is missing there, write NaN</source>
        <translation>Zeile %1 ist leer und wurde übergangen; falls dort ein Abtastwert fehlt, schreiben Sie NaN</translation>
    </message>
    <message>
        <source>row %1, “%2”, could be two whole numbers or one with a decimal comma; add a header row or state the decimal mark (--decimal)</source>
        <translation>Zeile %1, „%2“, kann zwei ganze Zahlen oder eine mit Dezimalkomma bedeuten; ergänzen Sie eine Kopfzeile oder geben Sie das Dezimalzeichen an (--decimal)</translation>
    </message>
    <message>
        <source>it holds no columns of numbers</source>
        <translation>sie enthält keine Zahlenspalten</translation>
    </message>
    <message>
        <source>it has more than %1 columns; save it with a column for each channel</source>
        <translation>sie hat mehr als %1 Spalten; speichern Sie sie mit einer Spalte je Kanal</translation>
    </message>
    <message>
        <source>column %1</source>
        <translation>Spalte %1</translation>
    </message>
    <message>
        <source>the LabVIEW header has no X_Value row, which names the channels</source>
        <translation>dem LabVIEW-Header fehlt die Zeile X_Value, die die Kanäle benennt</translation>
    </message>
    <message>
        <source>it is larger than 64 MB</source>
        <translation>sie ist größer als 64 MB</translation>
    </message>
    <message>
        <source>row %1 opens a quotation mark and never closes it</source>
        <translation>Zeile %1 öffnet ein Anführungszeichen, ohne es zu schließen</translation>
    </message>
    <message>
        <source>no row has a column named “%1”</source>
        <translation>keine Zeile hat eine Spalte namens „%1“</translation>
    </message>
    <message>
        <source>the file is cut short, or the header of a function is damaged</source>
        <translation>die Datei ist unvollständig, oder der Header einer Funktion ist beschädigt</translation>
    </message>
    <message>
        <source>a spectrum or other function, not a time signal; export the time history instead</source>
        <translation>ein Spektrum oder eine andere Funktion, kein Zeitsignal; exportieren Sie stattdessen das Zeitsignal</translation>
    </message>
    <message>
        <source>its numbers are not in IEEE form; export it as ASCII</source>
        <translation>ihre Zahlen liegen nicht im IEEE-Format vor; exportieren Sie sie als ASCII</translation>
    </message>
    <message>
        <source>the file is cut short: %1 declares %2 points and holds fewer</source>
        <translation>die Datei ist unvollständig: %1 gibt %2 Punkte an, enthält aber weniger</translation>
    </message>
    <message>
        <source>WAV holds only whole sample rates; use CSV or HDF5</source>
        <translation>WAV erlaubt nur ganzzahlige Abtastraten; verwenden Sie CSV oder HDF5</translation>
    </message>
    <message>
        <source>%1 differs from %2 in rate or length; export them apart</source>
        <translation>%1 weicht in Abtastrate oder Länge von %2 ab; exportieren Sie sie getrennt</translation>
    </message>
    <message>
        <source>cannot write %1: a signal is saved as .csv, .wav or .h5</source>
        <translation>%1 kann nicht geschrieben werden: ein Signal wird als .csv, .wav oder .h5 gespeichert</translation>
    </message>
    <message>
        <source>cannot start %1: %2</source>
        <translation>%1 kann nicht gestartet werden: %2</translation>
    </message>
    <message>
        <source>its worker process crashed or was killed, perhaps by a damaged file or for lack of memory</source>
        <translation>der Arbeitsprozess ist abgestürzt oder wurde beendet, vielleicht wegen einer beschädigten Datei oder aus Speichermangel</translation>
    </message>
    <message>
        <source>its worker process ended without a result</source>
        <translation>der Arbeitsprozess endete ohne Ergebnis</translation>
    </message>
    <message>
        <source>its worker process made no progress for %1 s and was stopped</source>
        <translation>der Arbeitsprozess kam %1 s lang nicht voran und wurde beendet</translation>
    </message>
    <message>
        <source>“%1” is no part of a bearing; write NAME=NUMBER with %2</source>
        <translation>„%1“ ist keine Lagergröße; schreiben Sie NAME=ZAHL mit %2</translation>
    </message>
    <message>
        <source>these orders fit no bearing: BPFI must exceed BPFO, and their sum is the number of elements</source>
        <translation>diese Ordnungen passen zu keinem Lager: BPFI muss größer als BPFO sein, und ihre Summe ist die Zahl der Wälzkörper</translation>
    </message>
    <message>
        <source>these orders fit no bearing: FTF would be %1</source>
        <translation>diese Ordnungen passen zu keinem Lager: FTF wäre %1</translation>
    </message>
    <message>
        <source>these orders fit no bearing: BSF is at most %1, so %2 may be twice the spin frequency</source>
        <translation>diese Ordnungen passen zu keinem Lager: BSF ist höchstens %1, daher ist %2 vielleicht die doppelte Wälzkörperdrehfrequenz</translation>
    </message>
    <message>
        <source>a bearing has from 3 to 100 rolling elements</source>
        <translation>ein Lager hat 3 bis 100 Wälzkörper</translation>
    </message>
    <message>
        <source>a bearing needs an element diameter, a pitch diameter and a contact angle below 80°</source>
        <translation>ein Lager benötigt einen Wälzkörperdurchmesser, einen Teilkreisdurchmesser und einen Druckwinkel unter 80°</translation>
    </message>
    <message>
        <source>%1 elements of %2 mm do not fit on a pitch circle of %3 mm</source>
        <translation>%1 Wälzkörper mit %2 mm passen nicht auf einen Teilkreis von %3 mm</translation>
    </message>
    <message>
        <source>%1 rollers of %2 mm, pitch %3 mm, %4°</source>
        <translation>%1 Rollen mit %2 mm, Teilkreis %3 mm, %4°</translation>
    </message>
    <message>
        <source>%1 balls of %2 mm, pitch %3 mm, %4°</source>
        <translation>%1 Kugeln mit %2 mm, Teilkreis %3 mm, %4°</translation>
    </message>
    <message>
        <source>%1 (geometry derived from its orders)</source>
        <translation>%1 (Geometrie aus den Ordnungen abgeleitet)</translation>
    </message>
    <message>
        <source>the catalogue has no bearing “%1”; choose from %2, or give orders as bpfo=3.585,bpfi=5.415,bsf=2.357,ftf=0.398</source>
        <translation>der Katalog enthält kein Lager „%1“; wählen Sie aus %2 oder geben Sie Ordnungen an, etwa bpfo=3.585,bpfi=5.415,bsf=2.357,ftf=0.398</translation>
    </message>
    <message>
        <source>a bearing needs a name without “=” that no built-in bearing has</source>
        <translation>ein Lager benötigt einen Namen ohne „=“, den kein mitgeliefertes Lager trägt</translation>
    </message>
    <message>
        <source>shaft</source>
        <translation>Welle</translation>
    </message>
    <message>
        <source>mesh</source>
        <translation>Zahneingriff</translation>
    </message>
    <message>
        <source>the fault is healthy, inner, outer, ball or cage, or several joined by +; not “%1”</source>
        <translation>der Schaden ist healthy, inner, outer, ball oder cage, oder mehrere mit + verbunden; nicht „%1“</translation>
    </message>
    <message>
        <source>the speed is from 1 to 30000 rpm</source>
        <translation>die Drehzahl muss zwischen 1 und 30000 rpm liegen</translation>
    </message>
    <message>
        <source>the rate is from 100 Hz to 1 MHz</source>
        <translation>die Abtastrate muss zwischen 100 Hz und 1 MHz liegen</translation>
    </message>
    <message>
        <source>a simulation gives from 16 to 100 million samples, and lasts at most an hour</source>
        <translation>eine Simulation liefert 16 bis 100 Millionen Abtastwerte und dauert höchstens eine Stunde</translation>
    </message>
    <message>
        <source>the load is from 0 to 1000 kN</source>
        <translation>die Last muss zwischen 0 und 1000 kN liegen</translation>
    </message>
    <message>
        <source>the clearance is at most a twentieth of the element&apos;s diameter</source>
        <translation>die Lagerluft beträgt höchstens ein Zwanzigstel des Wälzkörperdurchmessers</translation>
    </message>
    <message>
        <source>the slip is from 0 to 20%</source>
        <translation>der Schlupf muss zwischen 0 und 20% liegen</translation>
    </message>
    <message>
        <source>the roughness is from 0 to 10 µm</source>
        <translation>die Rauheit muss zwischen 0 und 10 µm liegen</translation>
    </message>
    <message>
        <source>the SNR is from −100 to 100 dB</source>
        <translation>das SNR muss zwischen −100 und 100 dB liegen</translation>
    </message>
    <message>
        <source>the material needs a positive modulus, a Poisson&apos;s ratio up to 0.5 and a groove conformity above 0.5</source>
        <translation>der Werkstoff benötigt einen positiven E-Modul, eine Querkontraktionszahl bis 0.5 und eine Schmiegung über 0.5</translation>
    </message>
    <message>
        <source>a defect needs a depth, and a width below the element&apos;s diameter of %1 mm</source>
        <translation>ein Schaden benötigt eine Tiefe und eine Breite unter dem Wälzkörperdurchmesser von %1 mm</translation>
    </message>
    <message>
        <source>the simulation diverged: its parts are too stiff or light for the step, or the load is too high</source>
        <translation>die Simulation ist divergiert: die Teile sind für die Schrittweite zu steif oder zu leicht, oder die Last ist zu hoch</translation>
    </message>
    <message>
        <source>another program has held the project %1 for too long</source>
        <translation>ein anderes Programm sperrt das Projekt %1 schon zu lange</translation>
    </message>
    <message>
        <source>cannot write to %1: the disk is full or the folder is read-only</source>
        <translation>in %1 kann nicht geschrieben werden: der Datenträger ist voll oder der Ordner schreibgeschützt</translation>
    </message>
    <message>
        <source>%1 is a link, and a project writes only inside its own folder</source>
        <translation>%1 ist eine Verknüpfung, und ein Projekt schreibt nur in seinen eigenen Ordner</translation>
    </message>
    <message>
        <source>%1 is not a Bogiescope project; importing into it creates one</source>
        <translation>%1 ist kein Bogiescope-Projekt; ein Import dorthin legt eines an</translation>
    </message>
    <message>
        <source>the project %1 is damaged: “%2” is not a name that it could have stored</source>
        <translation>das Projekt %1 ist beschädigt: „%2“ ist kein Name, den es gespeichert haben könnte</translation>
    </message>
    <message>
        <source>%1 has no sample rate yet; enter it on the Recordings page</source>
        <translation>%1 hat noch keine Abtastrate; tragen Sie sie auf der Seite Aufzeichnungen ein</translation>
    </message>
    <message>
        <source>cannot read the stored samples of %1 (%2): %3; import the file again</source>
        <translation>die gespeicherten Abtastwerte von %1 (%2) sind nicht lesbar: %3; importieren Sie die Datei erneut</translation>
    </message>
    <message>
        <source>it has another length than the project records</source>
        <translation>die Länge weicht von der im Projekt vermerkten ab</translation>
    </message>
    <message>
        <source>Envelope spectrum</source>
        <translation>Hüllkurvenspektrum</translation>
    </message>
    <message>
        <source>%1 to %2 Hz, whitened; shaft at %3 rpm</source>
        <translation>%1 bis %2 Hz, geweißt; Welle mit %3 rpm</translation>
    </message>
    <message>
        <source>Order of the shaft</source>
        <translation>Ordnung der Welle</translation>
    </message>
    <message>
        <source>Modulation (%)</source>
        <translation>Modulation (%)</translation>
    </message>
    <message>
        <source>Envelope</source>
        <translation>Hüllkurve</translation>
    </message>
    <message>
        <source>Noise floor</source>
        <translation>Grundrauschen</translation>
    </message>
    <message>
        <source>Verdicts of the windows</source>
        <translation>Befunde der Fenster</translation>
    </message>
    <message>
        <source>Time (s)</source>
        <translation>Zeit (s)</translation>
    </message>
    <message>
        <source>Probability (%)</source>
        <translation>Wahrscheinlichkeit (%)</translation>
    </message>
    <message>
        <source>Likeness to the training data</source>
        <translation>Ähnlichkeit mit den Trainingsdaten</translation>
    </message>
    <message>
        <source>Frequency (Hz)</source>
        <translation>Frequenz (Hz)</translation>
    </message>
    <message>
        <source>Relative level (dB)</source>
        <translation>Relativer Pegel (dB)</translation>
    </message>
    <message>
        <source>This recording</source>
        <translation>Diese Aufzeichnung</translation>
    </message>
    <message>
        <source>Nearest training recording</source>
        <translation>Ähnlichste Trainingsaufzeichnung</translation>
    </message>
    <message>
        <source>inconclusive</source>
        <translation>nicht eindeutig</translation>
    </message>
    <message>
        <source>healthy</source>
        <translation>intakt</translation>
    </message>
    <message>
        <source>Recording</source>
        <translation>Aufzeichnung</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Befund</translation>
    </message>
    <message>
        <source>Confidence (%)</source>
        <translation>Konfidenz (%)</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Begründung</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>fehlgeschlagen</translation>
    </message>
    <message>
        <source>Start (s)</source>
        <translation>Beginn (s)</translation>
    </message>
    <message>
        <source>A family is clear from %1 standard deviations above the noise.</source>
        <translation>Eine Familie gilt ab %1 Standardabweichungen über dem Rauschen als deutlich.</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>Familie</translation>
    </message>
    <message>
        <source>Expected (Hz)</source>
        <translation>Erwartet (Hz)</translation>
    </message>
    <message>
        <source>Found (Hz)</source>
        <translation>Gefunden (Hz)</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Ordnung</translation>
    </message>
    <message>
        <source>Deviations</source>
        <translation>Standardabw.</translation>
    </message>
    <message>
        <source>Band (Hz)</source>
        <translation>Band (Hz)</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>unbekannt</translation>
    </message>
    <message>
        <source>Data and working conditions</source>
        <translation>Daten und Betriebszustände</translation>
    </message>
    <message>
        <source>Recordings: %1, of which simulated: %2. Working conditions: %3.</source>
        <translation>Aufzeichnungen: %1, davon simuliert: %2. Betriebszustände: %3.</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Label</translation>
    </message>
    <message>
        <source>Recordings</source>
        <translation>Aufzeichnungen</translation>
    </message>
    <message>
        <source>Conditions</source>
        <translation>Zustände</translation>
    </message>
    <message>
        <source>Duration (s)</source>
        <translation>Dauer (s)</translation>
    </message>
    <message>
        <source>The recordings by label.</source>
        <translation>Die Aufzeichnungen nach Label.</translation>
    </message>
    <message>
        <source>Example signals</source>
        <translation>Beispielsignale</translation>
    </message>
    <message>
        <source>%1 of the first recording of some labels.</source>
        <translation>%1 der jeweils ersten Aufzeichnung einiger Labels.</translation>
    </message>
    <message>
        <source>%1 windows of %2 s at %3 Hz, in %4 classes, train and test with the recipe “%5”; %6.</source>
        <translation>%1 Fenster von %2 s bei %3 Hz in %4 Klassen dienen zum Training und Test mit dem Rezept „%5“; %6.</translation>
    </message>
    <message>
        <source>Outdated: the recordings or their labels have changed since this study.</source>
        <translation>Veraltet: Die Aufzeichnungen oder ihre Labels wurden seit dieser Studie geändert.</translation>
    </message>
    <message>
        <source>Some runs have not finished.</source>
        <translation>Einige Läufe sind nicht abgeschlossen.</translation>
    </message>
    <message>
        <source>Comparison: %1</source>
        <translation>Vergleich: %1</translation>
    </message>
    <message>
        <source>at %1% for training; %2.</source>
        <translation>bei %1% Trainingsanteil; %2.</translation>
    </message>
    <message>
        <source>Confusion matrices %1</source>
        <translation>Konfusionsmatrizen %1</translation>
    </message>
    <message>
        <source>t-SNE of the test windows&apos; features %1</source>
        <translation>t-SNE der Merkmale der Testfenster %1</translation>
    </message>
    <message>
        <source>Diagnoses</source>
        <translation>Diagnosen</translation>
    </message>
    <message>
        <source>%1 of the %2 recordings with a known speed and bearing were judged by their fault frequencies, without training and without their labels.</source>
        <translation>%1 der %2 Aufzeichnungen mit bekannter Drehzahl und bekanntem Lager wurden nach ihren Schadensfrequenzen beurteilt, ohne Training und ohne ihre Labels.</translation>
    </message>
    <message>
        <source>Verdicts by fault frequencies.</source>
        <translation>Befunde nach Schadensfrequenzen.</translation>
    </message>
    <message>
        <source>Reproducing these results</source>
        <translation>Reproduktion dieser Ergebnisse</translation>
    </message>
    <message>
        <source>Hash of the samples (XXH3)</source>
        <translation>Hash der Abtastwerte (XXH3)</translation>
    </message>
    <message>
        <source>The inputs.</source>
        <translation>Die Eingangsdaten.</translation>
    </message>
    <message>
        <source>Report on %1</source>
        <translation>Bericht zu %1</translation>
    </message>
    <message>
        <source>the project has no recordings; import some first</source>
        <translation>das Projekt hat keine Aufzeichnungen; importieren Sie zuerst welche</translation>
    </message>
    <message>
        <source>a pinned figure or table is damaged; remove it on the Report page</source>
        <translation>eine angeheftete Abbildung oder Tabelle ist beschädigt; entfernen Sie sie auf der Seite Bericht</translation>
    </message>
    <message>
        <source>mean of %1 segments</source>
        <translation>Mittel aus %1 Segmenten</translation>
    </message>
    <message>
        <source>the chosen frequencies lie above half the sample rate</source>
        <translation>die gewählten Frequenzen liegen über der halben Abtastrate</translation>
    </message>
    <message>
        <source>bearing %1 is not in the catalogue</source>
        <translation>das Lager %1 ist nicht im Katalog</translation>
    </message>
    <message>
        <source>%1 to %2 Hz</source>
        <translation>%1 bis %2 Hz</translation>
    </message>
    <message>
        <source>Amplitude</source>
        <translation>Amplitude</translation>
    </message>
    <message>
        <source>PSD</source>
        <translation>PSD</translation>
    </message>
    <message>
        <source>band %1</source>
        <translation>Band %1</translation>
    </message>
    <message>
        <source>band %1, proposed by the kurtogram</source>
        <translation>Band %1, vom Kurtogramm vorgeschlagen</translation>
    </message>
    <message>
        <source>Bandwidth (Hz)</source>
        <translation>Bandbreite (Hz)</translation>
    </message>
    <message>
        <source>Spectral kurtosis</source>
        <translation>Spektrale Kurtosis</translation>
    </message>
    <message>
        <source>of its middle %1 s</source>
        <translation>aus den mittleren %1 s</translation>
    </message>
    <message>
        <source>proposes %1, kurtosis %2</source>
        <translation>schlägt %1 vor, Kurtosis %2</translation>
    </message>
    <message>
        <source>Quefrency (ms)</source>
        <translation>Quefrenz (ms)</translation>
    </message>
    <message>
        <source>Cepstrum (Np)</source>
        <translation>Cepstrum (Np)</translation>
    </message>
    <message>
        <source>the region has gaps, bridged with its mean</source>
        <translation>der Ausschnitt hat Lücken, mit seinem Mittelwert überbrückt</translation>
    </message>
    <message>
        <source>gap</source>
        <translation>Lücke</translation>
    </message>
    <message>
        <source>%1 ends at %2 s, before this region</source>
        <translation>%1 endet bei %2 s, vor diesem Ausschnitt</translation>
    </message>
    <message>
        <source>unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>%1 (file units)</source>
        <translation>%1 (Dateieinheiten)</translation>
    </message>
    <message>
        <source>%1 (dB re 1 %2)</source>
        <translation>%1 (dB re 1 %2)</translation>
    </message>
    <message>
        <source>%1 to %2 s</source>
        <translation>%1 bis %2 s</translation>
    </message>
    <message>
        <source>filtered %1 to %2 Hz</source>
        <translation>gefiltert %1 bis %2 Hz</translation>
    </message>
    <message>
        <source>detrended</source>
        <translation>trendbereinigt</translation>
    </message>
    <message>
        <source>sharpening…</source>
        <translation>wird verfeinert…</translation>
    </message>
    <message>
        <source>acceleration</source>
        <translation>Beschleunigung</translation>
    </message>
    <message>
        <source>Simulated. The speed changes, so the lines smear; theory is for the mean speed.</source>
        <translation>Simuliert. Die Drehzahl ändert sich, daher verschmieren die Linien; die Theorie gilt für die mittlere Drehzahl.</translation>
    </message>
    <message>
        <source>Simulated: the strongest envelope line within 5% of theory, for each seeded defect.</source>
        <translation>Simuliert: für jeden eingebrachten Schaden die stärkste Hüllkurvenlinie innerhalb von 5% um den Theoriewert.</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Linie</translation>
    </message>
    <message>
        <source>Theory (Hz)</source>
        <translation>Theorie (Hz)</translation>
    </message>
    <message>
        <source>Simulated (Hz)</source>
        <translation>Simuliert (Hz)</translation>
    </message>
    <message>
        <source>Error (%)</source>
        <translation>Fehler (%)</translation>
    </message>
    <message>
        <source>no clear line</source>
        <translation>keine deutliche Linie</translation>
    </message>
    <message>
        <source>Accuracy (%)</source>
        <translation>Genauigkeit (%)</translation>
    </message>
    <message>
        <source>%1, raw input</source>
        <translation>%1, Roheingabe</translation>
    </message>
    <message>
        <source>%1, after the BiLSTM</source>
        <translation>%1, nach dem BiLSTM</translation>
    </message>
    <message>
        <source>%1, after attention</source>
        <translation>%1, nach der Attention</translation>
    </message>
    <message>
        <source>Accuracy at %1%</source>
        <translation>Genauigkeit bei %1%</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Genauigkeit</translation>
    </message>
    <message>
        <source>Training fraction (%)</source>
        <translation>Trainingsanteil (%)</translation>
    </message>
    <message>
        <source>Accuracy in noise at %1%</source>
        <translation>Genauigkeit mit Rauschen bei %1%</translation>
    </message>
    <message>
        <source>SNR of the test windows (dB)</source>
        <translation>SNR der Testfenster (dB)</translation>
    </message>
    <message>
        <source>Training loss</source>
        <translation>Trainingsverlust</translation>
    </message>
    <message>
        <source>Epoch</source>
        <translation>Epoche</translation>
    </message>
    <message>
        <source>Cross-entropy</source>
        <translation>Kreuzentropie</translation>
    </message>
    <message>
        <source>Training loss at %1%</source>
        <translation>Trainingsverlust bei %1%</translation>
    </message>
    <message>
        <source>Kernel size and filters</source>
        <translation>Kernelgröße und Filter</translation>
    </message>
    <message>
        <source>Filters</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Kernel size</source>
        <translation>Kernelgröße</translation>
    </message>
    <message>
        <source>Predicted class</source>
        <translation>Vorhergesagte Klasse</translation>
    </message>
    <message>
        <source>True class</source>
        <translation>Wahre Klasse</translation>
    </message>
    <message>
        <source>Test windows</source>
        <translation>Testfenster</translation>
    </message>
    <message>
        <source>all but %1</source>
        <translation>alle außer %1</translation>
    </message>
    <message>
        <source>Tested on %1</source>
        <translation>Getestet auf %1</translation>
    </message>
    <message>
        <source>Trained on</source>
        <translation>Trainiert auf</translation>
    </message>
    <message>
        <source>Windows at %1%</source>
        <translation>Fenster bei %1%</translation>
    </message>
    <message>
        <source>unused</source>
        <translation>ungenutzt</translation>
    </message>
    <message>
        <source>training</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>test</source>
        <translation>Test</translation>
    </message>
    <message>
        <source>the stored features of this run are damaged</source>
        <translation>die gespeicherten Merkmale dieses Laufs sind beschädigt</translation>
    </message>
    <message>
        <source>%1 at %2%</source>
        <translation>%1 bei %2%</translation>
    </message>
    <message>
        <source>t-SNE 1</source>
        <translation>t-SNE 1</translation>
    </message>
    <message>
        <source>t-SNE 2</source>
        <translation>t-SNE 2</translation>
    </message>
    <message>
        <source>%1 reads a list of values, not an image; choose a network</source>
        <translation>%1 liest eine Werteliste, kein Bild; wählen Sie ein Netz</translation>
    </message>
    <message>
        <source>%1 has no attention layer</source>
        <translation>%1 hat keine Attention-Schicht</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>Saliency</source>
        <translation>Salienz</translation>
    </message>
    <message>
        <source>Attention</source>
        <translation>Attention</translation>
    </message>
    <message>
        <source>Input value</source>
        <translation>Eingabewert</translation>
    </message>
    <message>
        <source>Share of the peak</source>
        <translation>Anteil am Maximum</translation>
    </message>
    <message>
        <source>%1, one class</source>
        <translation>%1, eine Klasse</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>%1: accuracy (%) by training fraction; %2.</source>
        <translation>%1: Genauigkeit (%) nach Trainingsanteil; %2.</translation>
    </message>
    <message>
        <source>%1: accuracy (%); %2.</source>
        <translation>%1: Genauigkeit (%); %2.</translation>
    </message>
    <message>
        <source>Mean ± deviation of %1 runs.</source>
        <translation>Mittelwert ± Standardabweichung aus %1 Läufen.</translation>
    </message>
    <message>
        <source>tested at %1 dB</source>
        <translation>getestet bei %1 dB</translation>
    </message>
    <message>
        <source>trained on shuffled labels</source>
        <translation>mit zufällig vertauschten Labels trainiert</translation>
    </message>
    <message>
        <source>In brackets: as published in Sensors 25(10) 2967, with a random split.</source>
        <translation>In Klammern: wie in Sensors 25(10) 2967 veröffentlicht, mit zufälliger Aufteilung.</translation>
    </message>
    <message>
        <source>%1 at %2; %3. The interval resamples recordings, and p is a paired test over recordings against %4.</source>
        <translation>%1 bei %2; %3. Das Intervall beruht auf Resampling der Aufzeichnungen, p auf einem gepaarten Test über die Aufzeichnungen gegen %4.</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>95%-Intervall</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>Training (s)</source>
        <translation>Training (s)</translation>
    </message>
    <message>
        <source>Test (ms a window)</source>
        <translation>Test (ms je Fenster)</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>%1 at %2: accuracy (%) by %3; %4.</source>
        <translation>%1 bei %2: Genauigkeit (%) nach %3; %4.</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>Precision (%)</source>
        <translation>Präzision (%)</translation>
    </message>
    <message>
        <source>Recall (%)</source>
        <translation>Recall (%)</translation>
    </message>
    <message>
        <source>F1 (%)</source>
        <translation>F1 (%)</translation>
    </message>
    <message>
        <source>Misclassified test windows of %1: %2; %3.</source>
        <translation>Falsch klassifizierte Testfenster von %1: %2; %3.</translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation>Vorhergesagt</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>Windows of %1 s by class, and those that train at each fraction.</source>
        <translation>Fenster von %1 s nach Klasse, und die Trainingsfenster je Anteil.</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>cannot write %1: a table is saved as .csv, .xlsx, .md or .tex</source>
        <translation>%1 kann nicht geschrieben werden: eine Tabelle wird als .csv, .xlsx, .md oder .tex gespeichert</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Abbildung</translation>
    </message>
    <message>
        <source>Series</source>
        <translation>Datenreihe</translation>
    </message>
    <message>
        <source>Deviation</source>
        <translation>Abweichung</translation>
    </message>
    <message>
        <source>the chosen frequencies lie outside %1 to %2 Hz</source>
        <translation>die gewählten Frequenzen liegen außerhalb von %1 bis %2 Hz</translation>
    </message>
    <message>
        <source>%1, %2 samples, %3 Hz</source>
        <translation>%1, %2 Abtastwerte, %3 Hz</translation>
    </message>
    <message>
        <source>Morlet, ω₀ = %1</source>
        <translation>Morlet, ω₀ = %1</translation>
    </message>
    <message>
        <source>an order map needs at least two turns of the shaft</source>
        <translation>eine Ordnungskarte benötigt mindestens zwei Wellenumdrehungen</translation>
    </message>
    <message>
        <source>%1 turns a frame</source>
        <translation>%1 Umdrehungen je Block</translation>
    </message>
    <message>
        <source>a window of %1 s does not fit this recording</source>
        <translation>ein Fenster von %1 s passt nicht in diese Aufzeichnung</translation>
    </message>
    <message>
        <source>128 × 128, as in a one-channel study</source>
        <translation>128 × 128, wie in einer einkanaligen Studie</translation>
    </message>
    <message>
        <source>orders need the shaft&apos;s speed: give the recording an rpm, or choose a tachometer channel</source>
        <translation>Ordnungen benötigen die Wellendrehzahl: tragen Sie für die Aufzeichnung rpm ein oder wählen Sie einen Drehzahlkanal</translation>
    </message>
    <message>
        <source>Peak</source>
        <translation>Spitzenwert</translation>
    </message>
    <message>
        <source>Crest factor</source>
        <translation>Crestfaktor</translation>
    </message>
    <message>
        <source>Kurtosis</source>
        <translation>Kurtosis</translation>
    </message>
    <message>
        <source>Velocity 10–1000 Hz (mm/s)</source>
        <translation>Schwinggeschw. 10–1000 Hz (mm/s)</translation>
    </message>
    <message>
        <source>Waveform</source>
        <translation>Zeitsignal</translation>
    </message>
    <message>
        <source>The samples against time.</source>
        <translation>Die Abtastwerte über der Zeit.</translation>
    </message>
    <message>
        <source>Spectrogram</source>
        <translation>Spektrogramm</translation>
    </message>
    <message>
        <source>Short-time Fourier transform: which frequencies are present when.</source>
        <translation>Kurzzeit-Fourier-Transformation: welche Frequenzen wann auftreten.</translation>
    </message>
    <message>
        <source>Scalogram</source>
        <translation>Skalogramm</translation>
    </message>
    <message>
        <source>Morlet wavelet transform: sharp in time at high frequencies, where impacts ring.</source>
        <translation>Morlet-Wavelet-Transformation: zeitlich scharf bei hohen Frequenzen, wo Stöße ausschwingen.</translation>
    </message>
    <message>
        <source>Order map</source>
        <translation>Ordnungskarte</translation>
    </message>
    <message>
        <source>A spectrogram in multiples of the shaft speed, in which a run-up gives straight lines.</source>
        <translation>Ein Spektrogramm in Vielfachen der Wellendrehzahl, in dem ein Hochlauf gerade Linien ergibt.</translation>
    </message>
    <message>
        <source>Spectrum</source>
        <translation>Spektrum</translation>
    </message>
    <message>
        <source>The peak amplitude of each tone.</source>
        <translation>Die Spitzenamplitude jedes Tons.</translation>
    </message>
    <message>
        <source>Welch&apos;s power spectral density, for broadband vibration. Drag the band to choose what the envelope demodulates.</source>
        <translation>Spektrale Leistungsdichte nach Welch, für breitbandige Schwingungen. Ziehen Sie das Band, um zu wählen, was die Hüllkurve demoduliert.</translation>
    </message>
    <message>
        <source>How often impacts repeat within a band, which names the faulty part.</source>
        <translation>Wie oft sich Stöße in einem Band wiederholen; das verrät das schadhafte Teil.</translation>
    </message>
    <message>
        <source>Kurtogram</source>
        <translation>Kurtogramm</translation>
    </message>
    <message>
        <source>How impulsive each band is. Its best band is the envelope&apos;s, unless you choose another.</source>
        <translation>Wie stoßhaltig jedes Band ist. Das beste Band gilt für die Hüllkurve, sofern Sie kein anderes wählen.</translation>
    </message>
    <message>
        <source>Cepstrum</source>
        <translation>Cepstrum</translation>
    </message>
    <message>
        <source>A family of harmonics or sidebands as one peak, at the period of their spacing.</source>
        <translation>Eine Familie von Harmonischen oder Seitenbändern als eine Spitze, bei der Periode ihres Abstands.</translation>
    </message>
    <message>
        <source>Order spectrum</source>
        <translation>Ordnungsspektrum</translation>
    </message>
    <message>
        <source>The spectrum in multiples of the shaft speed.</source>
        <translation>Das Spektrum in Vielfachen der Wellendrehzahl.</translation>
    </message>
    <message>
        <source>What the network sees</source>
        <translation>Was das Netz sieht</translation>
    </message>
    <message>
        <source>The image that the networks get for the first window of the region.</source>
        <translation>Das Bild, das die Netze für das erste Fenster des Ausschnitts erhalten.</translation>
    </message>
    <message>
        <source>there is no view “%1”; the views are %2</source>
        <translation>es gibt keine Ansicht „%1“; die Ansichten sind %2</translation>
    </message>
    <message>
        <source>a frame has from 16 to 65536 samples</source>
        <translation>ein Block hat 16 bis 65536 Abtastwerte</translation>
    </message>
    <message>
        <source>the overlap is from 0 to 0.95</source>
        <translation>die Überlappung muss zwischen 0 und 0.95 liegen</translation>
    </message>
    <message>
        <source>the wavelet&apos;s ω₀ is from 4 to 64</source>
        <translation>ω₀ des Wavelets muss zwischen 4 und 64 liegen</translation>
    </message>
    <message>
        <source>a view setting is out of range</source>
        <translation>eine Ansichtseinstellung liegt außerhalb des zulässigen Bereichs</translation>
    </message>
    <message>
        <source>a band&apos;s lower edge must lie below its upper edge</source>
        <translation>die untere Grenze eines Bandes muss unter der oberen liegen</translation>
    </message>
    <message>
        <source>%1 must be a positive number without a thousands separator, not “%2”</source>
        <translation>%1 muss eine positive Zahl ohne Tausendertrennzeichen sein, nicht „%2“</translation>
    </message>
    <message>
        <source>%1 has no channel “%2”; it has %3</source>
        <translation>%1 hat keinen Kanal „%2“, sondern %3</translation>
    </message>
    <message>
        <source>%1 (simulated)</source>
        <translation>%1 (simuliert)</translation>
    </message>
    <message>
        <source>the record of %1 is damaged: it lists no channel</source>
        <translation>der Eintrag zu %1 ist beschädigt: er nennt keinen Kanal</translation>
    </message>
    <message>
        <source>the model on fault orders needs each recording&apos;s rpm and bearing, and %1 lacks one</source>
        <translation>das Modell auf Schadensordnungen benötigt rpm und bearing jeder Aufzeichnung, und bei %1 fehlt eines davon</translation>
    </message>
    <message>
        <source>the class “%1” is too small: none of its recordings has two windows of %2 s, one to train on and one to test; choose a shorter window or another split</source>
        <translation>die Klasse „%1“ ist zu klein: keine ihrer Aufzeichnungen hat zwei Fenster von %2 s, eines zum Trainieren und eines zum Testen; wählen Sie ein kürzeres Fenster oder eine andere Aufteilung</translation>
    </message>
    <message>
        <source>the class “%1” is too small: it needs two windows of %2 s, one to train on and one to test; choose a shorter window</source>
        <translation>die Klasse „%1“ ist zu klein: sie benötigt zwei Fenster von %2 s, eines zum Trainieren und eines zum Testen; wählen Sie ein kürzeres Fenster</translation>
    </message>
    <message>
        <source>Left out because one window cannot be split by time: %1.</source>
        <translation>Ausgelassen, da sich ein einzelnes Fenster nicht zeitlich aufteilen lässt: %1.</translation>
    </message>
    <message>
        <source>no recording has a column “%1”</source>
        <translation>keine Aufzeichnung hat eine Spalte „%1“</translation>
    </message>
    <message>
        <source>holding out by “%1” needs two values or more in that column, and the chosen recordings have %2</source>
        <translation>das Zurückhalten nach „%1“ erfordert mindestens zwei Werte in dieser Spalte, die gewählten Aufzeichnungen haben %2</translation>
    </message>
    <message>
        <source>no recording has %1 “%2”; the values are %3</source>
        <translation>keine Aufzeichnung hat %1 „%2“; die Werte sind %3</translation>
    </message>
    <message>
        <source>Recordings without a %1 are never tested; they train in every turn.</source>
        <translation>Aufzeichnungen ohne %1 werden nie getestet; sie dienen in jedem Durchgang dem Training.</translation>
    </message>
    <message>
        <source>Some recordings hold the same samples; test windows that repeat training samples are left out.</source>
        <translation>Einige Aufzeichnungen enthalten dieselben Abtastwerte; Testfenster, die Trainingswerte wiederholen, werden ausgelassen.</translation>
    </message>
    <message>
        <source>the split leaves too few windows to train or test on (%1)</source>
        <translation>die Aufteilung lässt zu wenige Fenster zum Trainieren oder Testen übrig (%1)</translation>
    </message>
    <message>
        <source>In the turn of %1, %2 is tested but missing from training; its windows count as errors.</source>
        <translation>Im Durchgang für %1 wird %2 getestet, fehlt aber im Training; diese Fenster zählen als Fehler.</translation>
    </message>
    <message>
        <source>%1 is not a model file; save one from a comparison</source>
        <translation>%1 ist keine Modelldatei; speichern Sie eine aus einem Vergleich</translation>
    </message>
    <message>
        <source>the model file %1 is damaged or cut short</source>
        <translation>die Modelldatei %1 ist beschädigt oder unvollständig</translation>
    </message>
    <message>
        <source>%1, trained on “%2”: %3. It scored %4% on %5 held-out windows, %6.</source>
        <translation>%1, trainiert auf „%2“: %3. Es erreichte %4% auf %5 zurückgehaltenen Fenstern, %6.</translation>
    </message>
    <message>
        <source>%1: only the convolutional networks on scalograms take KERNELxFILTERS, and the kernel is odd</source>
        <translation>%1: nur die Faltungsnetze auf Skalogrammen akzeptieren KERNELxFILTERS, und die Kernelgröße muss ungerade sein</translation>
    </message>
    <message>
        <source>there is no model “%1”; the models are %2</source>
        <translation>es gibt kein Modell „%1“; die Modelle sind %2</translation>
    </message>
    <message>
        <source>Motor</source>
        <translation>Motor</translation>
    </message>
    <message>
        <source>Gearbox</source>
        <translation>Getriebe</translation>
    </message>
    <message>
        <source>Axle box</source>
        <translation>Radsatzlager</translation>
    </message>
    <message>
        <source>Whole drivetrain, 19 classes</source>
        <translation>Ganzer Antriebsstrang, 19 Klassen</translation>
    </message>
    <message>
        <source>Motor, vibration and current</source>
        <translation>Motor, Schwingung und Strom</translation>
    </message>
    <message>
        <source>Six networks at five fractions</source>
        <translation>Sechs Netze bei fünf Anteilen</translation>
    </message>
    <message>
        <source>Ablation A–D</source>
        <translation>Ablation A–D</translation>
    </message>
    <message>
        <source>Ablation A–D, %1</source>
        <translation>Ablation A–D, %1</translation>
    </message>
    <message>
        <source>CNN-Attention-BiLSTM and its variants, by load</source>
        <translation>CNN-Attention-BiLSTM und Varianten, nach Last</translation>
    </message>
    <message>
        <source>CNN-Attention-BiLSTM, kernel size × filters</source>
        <translation>CNN-Attention-BiLSTM, Kernelgröße × Filter</translation>
    </message>
    <message>
        <source>Epochs</source>
        <translation>Epochen</translation>
    </message>
    <message>
        <source>Batch size</source>
        <translation>Batchgröße</translation>
    </message>
    <message>
        <source>Learning rate</source>
        <translation>Lernrate</translation>
    </message>
    <message>
        <source>Weight decay</source>
        <translation>Weight Decay</translation>
    </message>
    <message>
        <source>Early stopping after (epochs)</source>
        <translation>Early Stopping nach (Epochen)</translation>
    </message>
    <message>
        <source>Shift of crops (windows)</source>
        <translation>Versatz der Ausschnitte (Fenster)</translation>
    </message>
    <message>
        <source>Share of copies with noise</source>
        <translation>Anteil verrauschter Kopien</translation>
    </message>
    <message>
        <source>Channel gain (± dB)</source>
        <translation>Kanalverstärkung (± dB)</translation>
    </message>
    <message>
        <source>Speed change (± share)</source>
        <translation>Drehzahländerung (± Anteil)</translation>
    </message>
    <message>
        <source>the recipe is tuned or paper, not “%1”</source>
        <translation>das Rezept ist tuned oder paper, nicht „%1“</translation>
    </message>
    <message>
        <source>%1 is a whole number from %2 to %3</source>
        <translation>%1 muss eine ganze Zahl von %2 bis %3 sein</translation>
    </message>
    <message>
        <source>there is no setting “%1”; the settings are %2</source>
        <translation>es gibt keine Einstellung „%1“; die Einstellungen sind %2</translation>
    </message>
    <message>
        <source>the split is time, random, within:COLUMN, by:COLUMN, each:COLUMN or pick:COLUMN=A,B/C,D, not “%1”</source>
        <translation>die Aufteilung ist time, random, within:COLUMN, by:COLUMN, each:COLUMN oder pick:COLUMN=A,B/C,D, nicht „%1“</translation>
    </message>
    <message>
        <source>split by time: training and test share recordings, but no sample</source>
        <translation>zeitlich aufgeteilt: Training und Test teilen Aufzeichnungen, aber keinen Abtastwert</translation>
    </message>
    <message>
        <source>split at random: training and test are neighbouring windows of the same recordings</source>
        <translation>zufällig aufgeteilt: Training und Test sind benachbarte Fenster derselben Aufzeichnungen</translation>
    </message>
    <message>
        <source>split by time within each %1: training and test share recordings, but no sample</source>
        <translation>zeitlich aufgeteilt je %1: Training und Test teilen Aufzeichnungen, aber keinen Abtastwert</translation>
    </message>
    <message>
        <source>each %1 held out in turn: training and test share no recording and no %1</source>
        <translation>jeder Wert von %1 reihum zurückgehalten: Training und Test teilen keine Aufzeichnung und keinen Wert von %1</translation>
    </message>
    <message>
        <source>trained on each %1 in turn and tested on the others: no recording is shared</source>
        <translation>reihum auf jedem Wert von %1 trainiert und auf den übrigen getestet: keine gemeinsame Aufzeichnung</translation>
    </message>
    <message>
        <source>trained on %1 %2 and tested on %3: no recording is shared</source>
        <translation>trainiert auf %1 %2 und getestet auf %3: keine gemeinsame Aufzeichnung</translation>
    </message>
    <message>
        <source>choose at least one model and one training fraction</source>
        <translation>wählen Sie mindestens ein Modell und einen Trainingsanteil</translation>
    </message>
    <message>
        <source>a training fraction lies above 0 and below 1, and may be 1 when whole recordings are held out; not %1</source>
        <translation>ein Trainingsanteil liegt über 0 und unter 1 und darf 1 sein, wenn ganze Aufzeichnungen zurückgehalten werden; nicht %1</translation>
    </message>
    <message>
        <source>the number of seeds is from 1 to 100</source>
        <translation>die Zahl der Seeds muss zwischen 1 und 100 liegen</translation>
    </message>
    <message>
        <source>a window lasts more than 0 and at most 60 s</source>
        <translation>ein Fenster dauert mehr als 0 und höchstens 60 s</translation>
    </message>
    <message>
        <source>pick at least one %1 for training and one for testing</source>
        <translation>wählen Sie mindestens je einen Wert von %1 für Training und Test</translation>
    </message>
    <message>
        <source>%1 cannot be picked for both training and testing</source>
        <translation>%1 kann nicht zugleich für Training und Test gewählt werden</translation>
    </message>
    <message>
        <source>early stopping needs two training windows a recording or more; raise the fraction</source>
        <translation>für Early Stopping sind mindestens zwei Trainingsfenster je Aufzeichnung nötig; erhöhen Sie den Anteil</translation>
    </message>
    <message>
        <source>All recordings</source>
        <translation>Alle Aufzeichnungen</translation>
    </message>
    <message>
        <source>the stored study is damaged</source>
        <translation>die gespeicherte Studie ist beschädigt</translation>
    </message>
    <message>
        <source>fine-tuning trains only the saved model</source>
        <translation>beim Nachtrainieren wird nur das gespeicherte Modell trainiert</translation>
    </message>
    <message>
        <source>no recording meets all the filters</source>
        <translation>keine Aufzeichnung erfüllt alle Filter</translation>
    </message>
    <message>
        <source>no chosen recording has a value in the column “%1”; fill it in, or import with a manifest</source>
        <translation>keine gewählte Aufzeichnung hat einen Wert in der Spalte „%1“; füllen Sie sie aus oder importieren Sie mit einem Manifest</translation>
    </message>
    <message>
        <source>Left out for lack of a %1: %2.</source>
        <translation>Ausgelassen, da %1 fehlt: %2.</translation>
    </message>
    <message>
        <source>These have no channel %1, so their main channel stands in: %2.</source>
        <translation>Diese haben keinen Kanal %1, daher wird ihr Hauptkanal verwendet: %2.</translation>
    </message>
    <message>
        <source>the model needs %1 Hz or more, and %2 has %3 Hz, which lacks the upper frequencies</source>
        <translation>das Modell benötigt mindestens %1 Hz, und %2 hat %3 Hz, sodass die oberen Frequenzen fehlen</translation>
    </message>
    <message>
        <source>a study holds at most %1 windows; choose longer windows or fewer recordings</source>
        <translation>eine Studie umfasst höchstens %1 Fenster; wählen Sie längere Fenster oder weniger Aufzeichnungen</translation>
    </message>
    <message>
        <source>the recordings have no channel in common; fill in each one&apos;s “channel” column, or give their channels the same roles</source>
        <translation>die Aufzeichnungen haben keinen gemeinsamen Kanal; füllen Sie jeweils die Spalte „channel“ aus oder geben Sie ihren Kanälen dieselben Rollen</translation>
    </message>
    <message>
        <source>The rates range from %1 to %2 Hz, so all are resampled to %1 Hz.</source>
        <translation>Die Abtastraten reichen von %1 bis %2 Hz, daher werden alle auf %1 Hz umgerechnet.</translation>
    </message>
    <message>
        <source>a window of %1 s holds %2 samples at %3 Hz, and it needs from 32 to 4 million</source>
        <translation>ein Fenster von %1 s enthält %2 Abtastwerte bei %3 Hz, nötig sind 32 bis 4 Millionen</translation>
    </message>
    <message>
        <source>a comparison needs two classes or more, and all chosen recordings are “%1”</source>
        <translation>ein Vergleich benötigt mindestens zwei Klassen, und alle gewählten Aufzeichnungen sind „%1“</translation>
    </message>
    <message>
        <source>Windows left out because they touch a gap: %1.</source>
        <translation>Ausgelassene Fenster, die eine Lücke berühren: %1.</translation>
    </message>
    <message>
        <source>Too short for one window: %1.</source>
        <translation>Zu kurz für ein Fenster: %1.</translation>
    </message>
    <message>
        <source>the model needs %1 s without a gap</source>
        <translation>das Modell benötigt %1 s ohne Lücke</translation>
    </message>
    <message>
        <source>%1 has changed since this study was planned</source>
        <translation>%1 wurde seit der Planung dieser Studie geändert</translation>
    </message>
    <message>
        <source>the model reads the channels %1; choose as many</source>
        <translation>das Modell liest die Kanäle %1; wählen Sie ebenso viele</translation>
    </message>
    <message>
        <source>it needs about %1 GB of memory and %2 GB is free; choose a smaller batch</source>
        <translation>es werden etwa %1 GB Arbeitsspeicher benötigt, frei sind %2 GB; wählen Sie eine kleinere Batchgröße</translation>
    </message>
    <message>
        <source>%1; about %2 left</source>
        <translation>%1; noch etwa %2</translation>
    </message>
    <message>
        <source>A bearing is judged by its vibration, and this is a current.</source>
        <translation>Ein Lager wird nach seiner Schwingung beurteilt, dies ist aber ein Strom.</translation>
    </message>
    <message>
        <source>the speed is unknown; give the rpm, or choose a trained model</source>
        <translation>die Drehzahl ist unbekannt; geben Sie rpm an oder wählen Sie ein trainiertes Modell</translation>
    </message>
    <message>
        <source>Its distance from the training recordings of “%1” is %2 times what that class allows.</source>
        <translation>Ihr Abstand zu den Trainingsaufzeichnungen von „%1“ beträgt das %2-Fache des für diese Klasse Zulässigen.</translation>
    </message>
    <message>
        <source>The recording is unlike those that %1 was trained on, so its guess of “%2” does not count. It may be another machine, fault or working condition, or noise.</source>
        <translation>Die Aufzeichnung ähnelt nicht denen, mit denen %1 trainiert wurde, daher zählt die Vermutung „%2“ nicht. Es kann sich um eine andere Maschine, einen anderen Schaden oder Betriebszustand oder um Rauschen handeln.</translation>
    </message>
    <message>
        <source>%1 does not settle on a class: the likeliest, “%2”, has %3%. The timeline shows whether the state changes.</source>
        <translation>%1 legt sich auf keine Klasse fest: Die wahrscheinlichste, „%2“, hat %3%. Der Zeitverlauf zeigt, ob sich der Zustand ändert.</translation>
    </message>
    <message>
        <source>%1 names “%2”, with a mean probability of %3% over %4 windows, and the recording is like its training recordings of that class.</source>
        <translation>%1 nennt „%2“, mit einer mittleren Wahrscheinlichkeit von %3% über %4 Fenster, und die Aufzeichnung ähnelt den Trainingsaufzeichnungen dieser Klasse.</translation>
    </message>
    <message>
        <source>The model was trained on simulated data.</source>
        <translation>Das Modell wurde mit simulierten Daten trainiert.</translation>
    </message>
    <message>
        <source>the stated rate of %1 Hz replaces the file&apos;s own %2 Hz</source>
        <translation>die angegebene Abtastrate von %1 Hz ersetzt die %2 Hz der Datei</translation>
    </message>
    <message>
        <source>it holds the same samples as %1, which is described differently</source>
        <translation>sie enthält dieselben Abtastwerte wie %1, ist aber anders beschrieben</translation>
    </message>
    <message>
        <source>the project also keeps other samples from an earlier import of this file</source>
        <translation>das Projekt enthält auch andere Abtastwerte aus einem früheren Import dieser Datei</translation>
    </message>
    <message>
        <source>its path does not fit the pattern %1</source>
        <translation>ihr Pfad passt nicht zum Muster %1</translation>
    </message>
    <message>
        <source>%1 holds more than %2 recordings; import it in parts</source>
        <translation>%1 enthält mehr als %2 Aufzeichnungen; importieren Sie in Teilen</translation>
    </message>
    <message>
        <source>two columns are named “%1”</source>
        <translation>zwei Spalten heißen „%1“</translation>
    </message>
    <message>
        <source>it lists no recordings</source>
        <translation>es sind keine Aufzeichnungen aufgeführt</translation>
    </message>
    <message>
        <source>%1, row %2</source>
        <translation>%1, Zeile %2</translation>
    </message>
    <message>
        <source>the row has no path</source>
        <translation>die Zeile hat keinen Pfad</translation>
    </message>
    <message>
        <source>%1: the point in the %2 “%3” could mark decimals or thousands; write it without one</source>
        <translation>%1: der Punkt in %2 „%3“ kann Dezimal- oder Tausendertrennzeichen sein; schreiben Sie den Wert ohne Punkt</translation>
    </message>
    <message>
        <source>%1 has more cells than the header</source>
        <translation>%1 hat mehr Zellen als die Kopfzeile</translation>
    </message>
    <message>
        <source>the folder holds no recordings</source>
        <translation>der Ordner enthält keine Aufzeichnungen</translation>
    </message>
    <message>
        <source>its start and end leave nothing of its %1 s</source>
        <translation>mit diesem Anfang und Ende bleibt von ihren %1 s nichts übrig</translation>
    </message>
    <message>
        <source>the file states no sample rate; give it with --rate, or in a manifest&apos;s rate column</source>
        <translation>die Datei gibt keine Abtastrate an; geben Sie sie mit --rate oder in der Spalte rate eines Manifests an</translation>
    </message>
    <message>
        <source>%1 held out</source>
        <translation>%1 zurückgehalten</translation>
    </message>
    <message>
        <source>trained on %1</source>
        <translation>trainiert auf %1</translation>
    </message>
    <message>
        <source>%1, seed %2</source>
        <translation>%1, Seed %2</translation>
    </message>
    <message>
        <source>a sweep holds at most 10000 recordings</source>
        <translation>eine Serie umfasst höchstens 10000 Aufzeichnungen</translation>
    </message>
    <message>
        <source>Random machines</source>
        <translation>Zufällige Maschinen</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>Speichern unter</translation>
    </message>
    <message>
        <source>(none)</source>
        <translation>(keine)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>Pin to the report</source>
        <translation>An Bericht anheften</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Speichern unter…</translation>
    </message>
    <message>
        <source>Copy table</source>
        <translation>Tabelle kopieren</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Export…</translation>
    </message>
    <message>
        <source>CSV table (*.csv)</source>
        <translation>CSV-Tabelle (*.csv)</translation>
    </message>
    <message>
        <source>Excel workbook (*.xlsx)</source>
        <translation>Excel-Arbeitsmappe (*.xlsx)</translation>
    </message>
    <message>
        <source>Markdown (*.md)</source>
        <translation>Markdown (*.md)</translation>
    </message>
    <message>
        <source>LaTeX (*.tex)</source>
        <translation>LaTeX (*.tex)</translation>
    </message>
    <message>
        <source>Remove recordings</source>
        <translation>Aufzeichnungen entfernen</translation>
    </message>
    <message>
        <source>Saving the project</source>
        <translation>Projekt wird gespeichert</translation>
    </message>
    <message>
        <source>This run has not finished yet.</source>
        <translation>Dieser Lauf ist noch nicht abgeschlossen.</translation>
    </message>
    <message>
        <source>Confusion and t-SNE</source>
        <translation>Konfusion und t-SNE</translation>
    </message>
    <message>
        <source>All t-SNE</source>
        <translation>Alle t-SNE</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Modelle</translation>
    </message>
    <message>
        <source>Breakdown</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Aufteilung</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>Rauschen</translation>
    </message>
    <message>
        <source>Tick “Also test from −10 to 10 dB” and start the study again.</source>
        <translation>Aktivieren Sie „Auch bei −10 bis 10 dB testen“ und starten Sie die Studie erneut.</translation>
    </message>
    <message>
        <source>Each point is a test window. Click one to open it in Explore.</source>
        <translation>Jeder Punkt ist ein Testfenster. Ein Klick öffnet es auf der Seite Analyse.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Export</translation>
    </message>
    <message>
        <source>Export as one figure…</source>
        <translation>Als eine Abbildung exportieren…</translation>
    </message>
    <message>
        <source>First test window of %1</source>
        <translation>Erstes Testfenster von %1</translation>
    </message>
    <message>
        <source>%1 · %2 models · %3 · %4 runs</source>
        <translation>%1 · %2 Modelle · %3 · %4 Läufe</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>Plan</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Load…</source>
        <translation>Laden…</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Speichern…</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Save model…</source>
        <translation>Modell speichern…</translation>
    </message>
    <message>
        <source>Export all…</source>
        <translation>Alles exportieren…</translation>
    </message>
    <message>
        <source>The study cannot start as it is.</source>
        <translation>Die Studie kann so nicht starten.</translation>
    </message>
    <message>
        <source>about %1</source>
        <translation>etwa %1</translation>
    </message>
    <message>
        <source>all finished already</source>
        <translation>alle bereits abgeschlossen</translation>
    </message>
    <message>
        <source>%1 windows in %2 classes; %3 runs, %4.</source>
        <translation>%1 Fenster in %2 Klassen; %3 Läufe, %4.</translation>
    </message>
    <message>
        <source>A study that cannot be read</source>
        <translation>Eine nicht lesbare Studie</translation>
    </message>
    <message>
        <source>Export the tables and figures into</source>
        <translation>Tabellen und Abbildungen exportieren nach</translation>
    </message>
    <message>
        <source>Save %1</source>
        <translation>%1 speichern</translation>
    </message>
    <message>
        <source>Study file (*.json)</source>
        <translation>Studiendatei (*.json)</translation>
    </message>
    <message>
        <source>Load a study</source>
        <translation>Studie laden</translation>
    </message>
    <message>
        <source>Adapts a saved model to this machine, from a few labelled seconds.</source>
        <translation>Passt ein gespeichertes Modell mit wenigen gelabelten Sekunden an diese Maschine an.</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>Vorlage</translation>
    </message>
    <message>
        <source>The papers&apos; studies, as far as these recordings can serve them.</source>
        <translation>Die Studien der Publikationen, soweit diese Aufzeichnungen dafür geeignet sind.</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Daten</translation>
    </message>
    <message>
        <source>Component</source>
        <translation>Komponente</translation>
    </message>
    <message>
        <source>The working conditions that take part.</source>
        <translation>Die einbezogenen Betriebszustände.</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>Kanäle</translation>
    </message>
    <message>
        <source>Each is one plane of the networks&apos; input.</source>
        <translation>Jeder ist eine Ebene der Eingabe der Netze.</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Klassen</translation>
    </message>
    <message>
        <source>The column whose values the models must tell apart.</source>
        <translation>Die Spalte, deren Werte die Modelle unterscheiden sollen.</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Fenster</translation>
    </message>
    <message>
        <source>Recordings are cut into windows of this length, which do not overlap.</source>
        <translation>Aufzeichnungen werden in nicht überlappende Fenster dieser Länge zerlegt.</translation>
    </message>
    <message>
        <source>By time</source>
        <translation>Zeitlich</translation>
    </message>
    <message>
        <source>At random, as the papers</source>
        <translation>Zufällig, wie publiziert</translation>
    </message>
    <message>
        <source>By time, within each</source>
        <translation>Zeitlich, je Wert</translation>
    </message>
    <message>
        <source>Hold out each in turn</source>
        <translation>Reihum zurückhalten</translation>
    </message>
    <message>
        <source>Train on each in turn</source>
        <translation>Reihum trainieren</translation>
    </message>
    <message>
        <source>Pick by hand</source>
        <translation>Von Hand wählen</translation>
    </message>
    <message>
        <source>Also test from −10 to 10 dB</source>
        <translation>Auch bei −10 bis 10 dB testen</translation>
    </message>
    <message>
        <source>Check with a stricter split</source>
        <translation>Strenger aufgeteilt prüfen</translation>
    </message>
    <message>
        <source>Where the data allows, the fast models also run with whole conditions, specimens or rigs held out.</source>
        <translation>Wo die Daten es erlauben, laufen die schnellen Modelle auch mit ganzen zurückgehaltenen Betriebszuständen, Prüflingen oder Prüfständen.</translation>
    </message>
    <message>
        <source>Training and test</source>
        <translation>Training und Test</translation>
    </message>
    <message>
        <source>Fractions (%)</source>
        <translation>Anteile (%)</translation>
    </message>
    <message>
        <source>The shares of the windows to train on, with spaces between.</source>
        <translation>Die Anteile der Fenster für das Training, durch Leerzeichen getrennt.</translation>
    </message>
    <message>
        <source>No sample is ever in both a training and a test window. Holding recordings out shows what a model is worth on a machine that it has not seen.</source>
        <translation>Kein Abtastwert liegt je zugleich in einem Trainings- und einem Testfenster. Zurückgehaltene Aufzeichnungen zeigen, was ein Modell an einer ihm unbekannten Maschine leistet.</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Spalte</translation>
    </message>
    <message>
        <source>Train on</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>Test on</source>
        <translation>Test</translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>Runs with different seeds, reported as mean ± deviation.</source>
        <translation>Läufe mit verschiedenen Seeds, angegeben als Mittelwert ± Standardabweichung.</translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation>Rezept</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Ändern…</translation>
    </message>
    <message>
        <source>Tuned gives every network the same care. Paper is Adam at 0.0001 with batches of 128.</source>
        <translation>Mit tuned wird jedes Netz gleich sorgfältig trainiert. paper steht für Adam mit 0.0001 und Batches von 128.</translation>
    </message>
    <message>
        <source>Test noise</source>
        <translation>Testrauschen</translation>
    </message>
    <message>
        <source>White noise at this SNR on the test windows only.</source>
        <translation>Weißes Rauschen mit diesem SNR, nur auf den Testfenstern.</translation>
    </message>
    <message>
        <source>The default study</source>
        <translation>Standardstudie</translation>
    </message>
    <message>
        <source>Fine-tune a saved model…</source>
        <translation>Modell nachtrainieren…</translation>
    </message>
    <message>
        <source>Fine-tuning %1  ✕</source>
        <translation>Nachtraining von %1  ✕</translation>
    </message>
    <message>
        <source>Only %1  ✕</source>
        <translation>Nur %1  ✕</translation>
    </message>
    <message>
        <source>each one&apos;s main channel</source>
        <translation>jeweils der Hauptkanal</translation>
    </message>
    <message>
        <source>write the fractions as percentages, such as 5 10 30</source>
        <translation>geben Sie die Anteile in Prozent an, etwa 5 10 30</translation>
    </message>
    <message>
        <source>Choose a model</source>
        <translation>Modell wählen</translation>
    </message>
    <message>
        <source>For the networks. An empty field keeps the recipe&apos;s own value.</source>
        <translation>Für die Netze. Ein leeres Feld behält den Wert des Rezepts.</translation>
    </message>
    <message>
        <source>Show the paper&apos;s figures</source>
        <translation>Publizierte Werte zeigen</translation>
    </message>
    <message>
        <source>Selected</source>
        <translation>Auswahl</translation>
    </message>
    <message>
        <source>All listed</source>
        <translation>Ganze Liste</translation>
    </message>
    <message>
        <source>Files…</source>
        <translation>Dateien…</translation>
    </message>
    <message>
        <source>Diagnose files</source>
        <translation>Dateien diagnostizieren</translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation>Ordner…</translation>
    </message>
    <message>
        <source>Diagnose a folder</source>
        <translation>Ordner diagnostizieren</translation>
    </message>
    <message>
        <source>Copy the text</source>
        <translation>Text kopieren</translation>
    </message>
    <message>
        <source>Select a recording on the left, or choose files or a folder.</source>
        <translation>Wählen Sie links eine Aufzeichnung oder wählen Sie Dateien oder einen Ordner.</translation>
    </message>
    <message>
        <source>Click Selected to diagnose these %1 recordings.</source>
        <translation>Klicken Sie auf „Auswahl“, um diese %1 Aufzeichnungen zu diagnostizieren.</translation>
    </message>
    <message>
        <source>Choose the files or the folder again to diagnose them with these settings.</source>
        <translation>Wählen Sie die Dateien oder den Ordner erneut, um sie mit diesen Einstellungen zu diagnostizieren.</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>Wird berechnet…</translation>
    </message>
    <message>
        <source>Diagnose</source>
        <translation>Diagnose</translation>
    </message>
    <message>
        <source>there is no recording to diagnose</source>
        <translation>es gibt keine Aufzeichnung für die Diagnose</translation>
    </message>
    <message>
        <source>%1 (confidence %2%)</source>
        <translation>%1 (Konfidenz %2%)</translation>
    </message>
    <message>
        <source>Trained model (*.bogiemodel)</source>
        <translation>Trainiertes Modell (*.bogiemodel)</translation>
    </message>
    <message>
        <source>Fault frequencies</source>
        <translation>Schadensfrequenzen</translation>
    </message>
    <message>
        <source>A trained model</source>
        <translation>Trainiertes Modell</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>as recorded</source>
        <translation>wie erfasst</translation>
    </message>
    <message>
        <source>Judge by</source>
        <translation>Methode</translation>
    </message>
    <message>
        <source>Fault frequencies need no training data, only the speed and the bearing. A model knows the machine that it was trained on; save one on the Compare page.</source>
        <translation>Schadensfrequenzen benötigen keine Trainingsdaten, nur Drehzahl und Lager. Ein Modell kennt die Maschine, an der es trainiert wurde; speichern Sie eines auf der Seite Vergleich.</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>Maschine</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Drehzahl</translation>
    </message>
    <message>
        <source>Bearing</source>
        <translation>Lager</translation>
    </message>
    <message>
        <source>Gear teeth</source>
        <translation>Zähnezahl</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>Abtastrate</translation>
    </message>
    <message>
        <source>choose a model file; the Compare page saves one from any result</source>
        <translation>wählen Sie eine Modelldatei; die Seite Vergleich speichert eine aus jedem Ergebnis</translation>
    </message>
    <message>
        <source>Overlay</source>
        <translation>Überlagert</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>Nebeneinander</translation>
    </message>
    <message>
        <source>Views</source>
        <translation>Ansichten</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>Galerie</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Vor</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Alles</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>Früher</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Später</translation>
    </message>
    <message>
        <source>Zoom to the region</source>
        <translation>Auf Ausschnitt zoomen</translation>
    </message>
    <message>
        <source>Clear the region and cursors</source>
        <translation>Ausschnitt und Cursor aufheben</translation>
    </message>
    <message>
        <source>Drag pans</source>
        <translation>Schieben</translation>
    </message>
    <message>
        <source>Drag zooms</source>
        <translation>Zoomen</translation>
    </message>
    <message>
        <source>Drag selects</source>
        <translation>Markieren</translation>
    </message>
    <message>
        <source>Ctrl or the right button always zooms to a box, and Shift always selects a region or band. The wheel zooms, and a double click fits.</source>
        <translation>Strg oder die rechte Maustaste zoomt stets auf ein Rechteck, Umschalt markiert stets einen Ausschnitt oder ein Band. Das Mausrad zoomt, ein Doppelklick zeigt alles.</translation>
    </message>
    <message>
        <source>Cursor</source>
        <translation>Cursor</translation>
    </message>
    <message>
        <source>Harmonics</source>
        <translation>Harmonische</translation>
    </message>
    <message>
        <source>Sidebands</source>
        <translation>Seitenbänder</translation>
    </message>
    <message>
        <source>A click places the cursor on the nearest peak. For sidebands, click the carrier and then its neighbour.</source>
        <translation>Ein Klick setzt den Cursor auf die nächste Spitze. Für Seitenbänder klicken Sie auf den Träger und dann auf seinen Nachbarn.</translation>
    </message>
    <message>
        <source>How several recordings are shown. Ctrl+click in the list to add one.</source>
        <translation>Wie mehrere Aufzeichnungen gezeigt werden. Strg+Klick in der Liste fügt eine hinzu.</translation>
    </message>
    <message>
        <source>Note…</source>
        <translation>Notiz…</translation>
    </message>
    <message>
        <source>Export region…</source>
        <translation>Ausschnitt exportieren…</translation>
    </message>
    <message>
        <source>Choose a recording on the left, or drop files on the window.</source>
        <translation>Wählen Sie links eine Aufzeichnung oder ziehen Sie Dateien auf das Fenster.</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>Region: %1 to %2 s. Esc clears it.</source>
        <translation>Ausschnitt: %1 bis %2 s. Esc hebt ihn auf.</translation>
    </message>
    <message>
        <source>Leave empty to remove the note</source>
        <translation>Leer lassen, um die Notiz zu entfernen</translation>
    </message>
    <message>
        <source>Note on the region</source>
        <translation>Notiz zum Ausschnitt</translation>
    </message>
    <message>
        <source>Edit note</source>
        <translation>Notiz bearbeiten</translation>
    </message>
    <message>
        <source>WAV sound (*.wav)</source>
        <translation>WAV-Audio (*.wav)</translation>
    </message>
    <message>
        <source>HDF5 file (*.h5)</source>
        <translation>HDF5-Datei (*.h5)</translation>
    </message>
    <message>
        <source>Export region</source>
        <translation>Ausschnitt exportieren</translation>
    </message>
    <message>
        <source>The first listed recording of each class and condition. Click one to open it.</source>
        <translation>Die erste aufgeführte Aufzeichnung je Klasse und Betriebszustand. Ein Klick öffnet sie.</translation>
    </message>
    <message>
        <source>%1
(simulated)</source>
        <translation>%1
(simuliert)</translation>
    </message>
    <message>
        <source>%1, spaced %2</source>
        <translation>%1, Abstand %2</translation>
    </message>
    <message>
        <source>Flat top</source>
        <translation>Flat-Top</translation>
    </message>
    <message>
        <source>Rectangular</source>
        <translation>Rechteck</translation>
    </message>
    <message>
        <source>auto</source>
        <translation>auto</translation>
    </message>
    <message>
        <source>Signal</source>
        <translation>Signal</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>open</source>
        <translation>offen</translation>
    </message>
    <message>
        <source>A zero-phase band-pass for all views. The stored data does not change.</source>
        <translation>Ein nullphasiger Bandpass für alle Ansichten. Die gespeicherten Daten bleiben unverändert.</translation>
    </message>
    <message>
        <source>Remove offset and trend</source>
        <translation>Offset und Trend entfernen</translation>
    </message>
    <message>
        <source>Frequency</source>
        <translation>Frequenz</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Bereich</translation>
    </message>
    <message>
        <source>The frequencies that spectra and maps show.</source>
        <translation>Die Frequenzen, die Spektren und Karten zeigen.</translation>
    </message>
    <message>
        <source>Taper</source>
        <translation>Fensterung</translation>
    </message>
    <message>
        <source>Logarithmic frequency</source>
        <translation>Logarithmische Frequenz</translation>
    </message>
    <message>
        <source>For the spectra and the spectrogram.</source>
        <translation>Für die Spektren und das Spektrogramm.</translation>
    </message>
    <message>
        <source>Spectra</source>
        <translation>Spektren</translation>
    </message>
    <message>
        <source>Segment</source>
        <translation>Segment</translation>
    </message>
    <message>
        <source>samples</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>Shorter segments average more and resolve less.</source>
        <translation>Kürzere Segmente mitteln stärker und lösen gröber auf.</translation>
    </message>
    <message>
        <source>The band to demodulate. You can also drag it on the spectrum, the PSD or the kurtogram.</source>
        <translation>Das zu demodulierende Band. Sie können es auch im Spektrum, in der PSD oder im Kurtogramm ziehen.</translation>
    </message>
    <message>
        <source>Decibels</source>
        <translation>Dezibel</translation>
    </message>
    <message>
        <source>Mark fault frequencies</source>
        <translation>Schadensfrequenzen zeigen</translation>
    </message>
    <message>
        <source>From the recording&apos;s rpm, bearing and teeth columns.</source>
        <translation>Aus den Spalten rpm, bearing und teeth der Aufzeichnung.</translation>
    </message>
    <message>
        <source>Maps</source>
        <translation>Karten</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Block</translation>
    </message>
    <message>
        <source>Of the spectrogram. Longer is finer in frequency and coarser in time.</source>
        <translation>Des Spektrogramms. Länger ist feiner in der Frequenz und gröber in der Zeit.</translation>
    </message>
    <message>
        <source>Overlap</source>
        <translation>Überlappung</translation>
    </message>
    <message>
        <source>The least share by which the spectrogram&apos;s frames overlap.</source>
        <translation>Der Mindestanteil, um den sich die Blöcke des Spektrogramms überlappen.</translation>
    </message>
    <message>
        <source>Morlet ω₀</source>
        <translation>Morlet ω₀</translation>
    </message>
    <message>
        <source>Higher is finer in frequency and coarser in time.</source>
        <translation>Höher ist feiner in der Frequenz und gröber in der Zeit.</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Farben</translation>
    </message>
    <message>
        <source>How far below the peak the colours reach.</source>
        <translation>Wie weit die Farben unter das Maximum reichen.</translation>
    </message>
    <message>
        <source>Linear amplitude</source>
        <translation>Lineare Amplitude</translation>
    </message>
    <message>
        <source>Linear scalogram axis</source>
        <translation>Lineare Skalogrammachse</translation>
    </message>
    <message>
        <source>Cone of influence</source>
        <translation>Einflusskegel</translation>
    </message>
    <message>
        <source>Outside the dashed lines, the wavelet reaches past the ends of the recording.</source>
        <translation>Außerhalb der gestrichelten Linien reicht das Wavelet über die Enden der Aufzeichnung hinaus.</translation>
    </message>
    <message>
        <source>The window of “What the network sees”.</source>
        <translation>Das Fenster für „Was das Netz sieht“.</translation>
    </message>
    <message>
        <source>Orders</source>
        <translation>Ordnungen</translation>
    </message>
    <message>
        <source>Pulses</source>
        <translation>Impulse</translation>
    </message>
    <message>
        <source>a turn</source>
        <translation>je Umdr.</translation>
    </message>
    <message>
        <source>Of the tachometer.</source>
        <translation>Des Drehzahlgebers.</translation>
    </message>
    <message>
        <source>Up to</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>The highest order shown.</source>
        <translation>Die höchste angezeigte Ordnung.</translation>
    </message>
    <message>
        <source>The recording&apos;s rpm</source>
        <translation>rpm der Aufzeichnung</translation>
    </message>
    <message>
        <source>to suit</source>
        <translation>passend</translation>
    </message>
    <message>
        <source>Colour-blind safe</source>
        <translation>Farbenblind-tauglich</translation>
    </message>
    <message>
        <source>Greyscale</source>
        <translation>Graustufen</translation>
    </message>
    <message>
        <source>With titles</source>
        <translation>Mit Titeln</translation>
    </message>
    <message>
        <source>Export the figure</source>
        <translation>Abbildung exportieren</translation>
    </message>
    <message>
        <source>Copy to the clipboard</source>
        <translation>In die Zwischenablage</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>One column</source>
        <translation>Einspaltig</translation>
    </message>
    <message>
        <source>Two columns</source>
        <translation>Zweispaltig</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Font</source>
        <translation>Schrift</translation>
    </message>
    <message>
        <source>Font size</source>
        <translation>Schriftgröße</translation>
    </message>
    <message>
        <source>Resolution</source>
        <translation>Auflösung</translation>
    </message>
    <message>
        <source>Of PNG and TIFF. PDF and SVG keep text and lines as they are.</source>
        <translation>Für PNG und TIFF. PDF und SVG erhalten Text und Linien unverändert.</translation>
    </message>
    <message>
        <source>%1 × %2 mm</source>
        <translation>%1 × %2 mm</translation>
    </message>
    <message>
        <source>PNG image (*.png)</source>
        <translation>PNG-Bild (*.png)</translation>
    </message>
    <message>
        <source>TIFF image (*.tiff)</source>
        <translation>TIFF-Bild (*.tiff)</translation>
    </message>
    <message>
        <source>PDF document (*.pdf)</source>
        <translation>PDF-Dokument (*.pdf)</translation>
    </message>
    <message>
        <source>SVG drawing (*.svg)</source>
        <translation>SVG-Grafik (*.svg)</translation>
    </message>
    <message>
        <source>The data as a CSV table (*.csv)</source>
        <translation>Die Daten als CSV-Tabelle (*.csv)</translation>
    </message>
    <message>
        <source>an image holds at most 250 million pixels; lower the resolution or the size</source>
        <translation>ein Bild hat höchstens 250 Millionen Pixel; verringern Sie die Auflösung oder die Größe</translation>
    </message>
    <message>
        <source>cannot write %1: a figure is saved as .png, .tiff, .pdf or .svg, and its data as .csv</source>
        <translation>%1 kann nicht geschrieben werden: eine Abbildung wird als .png, .tiff, .pdf oder .svg gespeichert, ihre Daten als .csv</translation>
    </message>
    <message>
        <source>“%1” is not a positive number</source>
        <translation>„%1“ ist keine positive Zahl</translation>
    </message>
    <message>
        <source>channel</source>
        <translation>Kanal</translation>
    </message>
    <message>
        <source>role</source>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>rate (Hz)</source>
        <translation>Rate (Hz)</translation>
    </message>
    <message>
        <source>sensitivity</source>
        <translation>Empfindlichkeit</translation>
    </message>
    <message>
        <source>flags</source>
        <translation>Hinweise</translation>
    </message>
    <message>
        <source>Studies match channels across recordings by role.</source>
        <translation>Studien ordnen die Kanäle verschiedener Aufzeichnungen nach ihrer Rolle zu.</translation>
    </message>
    <message>
        <source>The file&apos;s value for one unit: 0.1 for a sensor of 100 mV/g recorded in volts. The stored data does not change.</source>
        <translation>Der Wert in der Datei für eine Einheit: 0.1 für einen in Volt aufgezeichneten Sensor mit 100 mV/g. Die gespeicherten Daten bleiben unverändert.</translation>
    </message>
    <message>
        <source>gaps: %1</source>
        <translation>Lücken: %1</translation>
    </message>
    <message>
        <source>Edit channel</source>
        <translation>Kanal bearbeiten</translation>
    </message>
    <message>
        <source>each channel of %1 needs a role of its own</source>
        <translation>jeder Kanal von %1 benötigt eine eigene Rolle</translation>
    </message>
    <message>
        <source>Files to import: %1. Click one to see what it holds.</source>
        <translation>Zu importierende Dateien: %1. Ein Klick auf eine Datei zeigt ihren Inhalt.</translation>
    </message>
    <message>
        <source>file</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>problem</source>
        <translation>Problem</translation>
    </message>
    <message>
        <source>first values</source>
        <translation>erste Werte</translation>
    </message>
    <message>
        <source>not stated</source>
        <translation>nicht angegeben</translation>
    </message>
    <message>
        <source>ask if missing</source>
        <translation>bei Bedarf fragen</translation>
    </message>
    <message>
        <source>As each file shows</source>
        <translation>Je nach Datei</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>Punkt</translation>
    </message>
    <message>
        <source>Comma</source>
        <translation>Komma</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Import recordings</source>
        <translation>Aufzeichnungen importieren</translation>
    </message>
    <message>
        <source>For example {label}_{rpm}.mat, or {label}/* to label by folder</source>
        <translation>Etwa {label}_{rpm}.mat, oder {label}/* für Labels nach Ordner</translation>
    </message>
    <message>
        <source>All, or names and roles with commas between</source>
        <translation>Alle, oder Namen und Rollen, durch Kommas getrennt</translation>
    </message>
    <message>
        <source>Columns from the path</source>
        <translation>Spalten aus dem Pfad</translation>
    </message>
    <message>
        <source>Each {name} becomes a column, and * matches anything within a name.</source>
        <translation>Jedes {name} wird zu einer Spalte, und * steht für beliebige Zeichen innerhalb eines Namens.</translation>
    </message>
    <message>
        <source>Components</source>
        <translation>Komponenten</translation>
    </message>
    <message>
        <source>Sample rate</source>
        <translation>Abtastrate</translation>
    </message>
    <message>
        <source>Only for files that state none.</source>
        <translation>Nur für Dateien, die keine angeben.</translation>
    </message>
    <message>
        <source>Decimal mark</source>
        <translation>Dezimalzeichen</translation>
    </message>
    <message>
        <source>Only needed for a text file that could be read either way.</source>
        <translation>Nur für eine mehrdeutige Textdatei nötig.</translation>
    </message>
    <message>
        <source>Load recipe…</source>
        <translation>Rezept laden…</translation>
    </message>
    <message>
        <source>Save recipe…</source>
        <translation>Rezept speichern…</translation>
    </message>
    <message>
        <source>Listing the files…</source>
        <translation>Dateien werden aufgelistet…</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>This file cannot be imported: %1.</source>
        <translation>Diese Datei kann nicht importiert werden: %1.</translation>
    </message>
    <message>
        <source>Import recipe (*.json)</source>
        <translation>Importrezept (*.json)</translation>
    </message>
    <message>
        <source>Load recipe</source>
        <translation>Rezept laden</translation>
    </message>
    <message>
        <source>These files state no sample rate: %1. If their rates differ, cancel and enter them in the table.</source>
        <translation>Diese Dateien geben keine Abtastrate an: %1. Falls ihre Raten verschieden sind, brechen Sie ab und tragen Sie sie in der Tabelle ein.</translation>
    </message>
    <message>
        <source>Sample rate (Hz)</source>
        <translation>Abtastrate (Hz)</translation>
    </message>
    <message>
        <source>Set rate</source>
        <translation>Rate festlegen</translation>
    </message>
    <message>
        <source>%1 imported; these %2 could not be read:</source>
        <translation>%1 importiert; diese %2 konnten nicht gelesen werden:</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>Ursache</translation>
    </message>
    <message>
        <source>Not imported: %1</source>
        <translation>Nicht importiert: %1</translation>
    </message>
    <message>
        <source>Search recordings</source>
        <translation>Aufzeichnungen suchen</translation>
    </message>
    <message>
        <source>All components</source>
        <translation>Alle Komponenten</translation>
    </message>
    <message>
        <source>All labels</source>
        <translation>Alle Labels</translation>
    </message>
    <message>
        <source>All conditions</source>
        <translation>Alle Zustände</translation>
    </message>
    <message>
        <source>needs a sample rate</source>
        <translation>Abtastrate fehlt</translation>
    </message>
    <message>
        <source>recording</source>
        <translation>Aufzeichnung</translation>
    </message>
    <message>
        <source>channels</source>
        <translation>Kanäle</translation>
    </message>
    <message>
        <source>length (s)</source>
        <translation>Länge (s)</translation>
    </message>
    <message>
        <source>remarks</source>
        <translation>Bemerkungen</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Import…</translation>
    </message>
    <message>
        <source>Set a column…</source>
        <translation>Spalte setzen…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Export manifest…</source>
        <translation>Manifest exportieren…</translation>
    </message>
    <message>
        <source>Columns and channels</source>
        <translation>Spalten und Kanäle</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Statistik</translation>
    </message>
    <message>
        <source>Drop files, folders or a manifest on the window.</source>
        <translation>Ziehen Sie Dateien, Ordner oder ein Manifest auf das Fenster.</translation>
    </message>
    <message>
        <source>Recordings: %1. Type in a cell to change it in all selected rows.</source>
        <translation>Aufzeichnungen: %1. Eine Eingabe in einer Zelle gilt für alle ausgewählten Zeilen.</translation>
    </message>
    <message>
        <source>a column needs a name, other than “path”</source>
        <translation>eine Spalte benötigt einen Namen, der nicht „path“ lautet</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>%1 setzen</translation>
    </message>
    <message>
        <source>Type a new name to add a column.</source>
        <translation>Ein neuer Name fügt eine Spalte hinzu.</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Set a column of %1 recordings</source>
        <translation>Spalte für %1 Aufzeichnungen setzen</translation>
    </message>
    <message>
        <source>Export manifest</source>
        <translation>Manifest exportieren</translation>
    </message>
    <message>
        <source>Of whole, unfiltered channels. Velocity needs a unit of acceleration.</source>
        <translation>Für ganze, ungefilterte Kanäle. Die Schwinggeschwindigkeit erfordert eine Beschleunigungseinheit.</translation>
    </message>
    <message>
        <source>Working out the velocities…</source>
        <translation>Schwinggeschwindigkeiten werden berechnet…</translation>
    </message>
    <message>
        <source>Table %1. %2</source>
        <translation>Tabelle %1. %2</translation>
    </message>
    <message>
        <source>Figure %1. %2</source>
        <translation>Abbildung %1. %2</translation>
    </message>
    <message>
        <source>cannot write %1: a report is saved as .pdf or .html</source>
        <translation>%1 kann nicht geschrieben werden: ein Bericht wird als .pdf oder .html gespeichert</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>Beschriftung</translation>
    </message>
    <message>
        <source>Pinned figures and tables</source>
        <translation>Angeheftete Abbildungen und Tabellen</translation>
    </message>
    <message>
        <source>Combine as lettered panels</source>
        <translation>Als Teilbilder kombinieren</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Auf</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Ab</translation>
    </message>
    <message>
        <source>Write the report…</source>
        <translation>Bericht erstellen…</translation>
    </message>
    <message>
        <source>Web page (*.html)</source>
        <translation>Webseite (*.html)</translation>
    </message>
    <message>
        <source>Export all figures…</source>
        <translation>Abbildungen exportieren…</translation>
    </message>
    <message>
        <source>The report will cover the whole project.</source>
        <translation>Der Bericht umfasst das ganze Projekt.</translation>
    </message>
    <message>
        <source>The report will hold these, and how to reproduce them.</source>
        <translation>Der Bericht enthält diese Einträge und Angaben zu ihrer Reproduktion.</translation>
    </message>
    <message>
        <source>Nothing is pinned, so “Write the report” gives a complete one: data, comparisons and diagnoses.
To choose yourself, use “Export…” on any figure or table and pin it.</source>
        <translation>Nichts ist angeheftet, daher liefert „Bericht erstellen“ einen vollständigen Bericht: Daten, Vergleiche und Diagnosen.
Um selbst auszuwählen, heften Sie Abbildungen oder Tabellen über „Export…“ an.</translation>
    </message>
    <message>
        <source>Edit a caption</source>
        <translation>Beschriftung bearbeiten</translation>
    </message>
    <message>
        <source>Reorder the report</source>
        <translation>Bericht umordnen</translation>
    </message>
    <message>
        <source>Remove from the report</source>
        <translation>Aus dem Bericht entfernen</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Bericht</translation>
    </message>
    <message>
        <source>Written: %1</source>
        <translation>Geschrieben: %1</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Design</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;New project…</source>
        <translation>&amp;Neues Projekt…</translation>
    </message>
    <message>
        <source>&amp;Open project…</source>
        <translation>Projekt ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open the &amp;demo</source>
        <translation>&amp;Demo öffnen</translation>
    </message>
    <message>
        <source>&amp;Import files or a manifest…</source>
        <translation>Dateien oder Manifest &amp;importieren…</translation>
    </message>
    <message>
        <source>Import a &amp;folder…</source>
        <translation>&amp;Ordner importieren…</translation>
    </message>
    <message>
        <source>Import a folder</source>
        <translation>Ordner importieren</translation>
    </message>
    <message>
        <source>&amp;Close project</source>
        <translation>Projekt &amp;schließen</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Handbuch</translation>
    </message>
    <message>
        <source>&amp;About</source>
        <translation>&amp;Info</translation>
    </message>
    <message>
        <source>About Bogiescope</source>
        <translation>Über Bogiescope</translation>
    </message>
    <message>
        <source>Bogiescope %1
Free software under the GNU GPL, version 3 or later.</source>
        <translation>Bogiescope %1
Freie Software unter der GNU GPL, Version 3 oder neuer.</translation>
    </message>
    <message>
        <source>The German and Chinese texts are model-translated.</source>
        <translation>Die deutschen und chinesischen Texte wurden von einem Sprachmodell übersetzt.</translation>
    </message>
    <message>
        <source>%1 does not exist</source>
        <translation>%1 existiert nicht</translation>
    </message>
    <message>
        <source>Jobs are running</source>
        <translation>Aufgaben laufen noch</translation>
    </message>
    <message>
        <source>Name the new project&apos;s folder</source>
        <translation>Ordner des neuen Projekts benennen</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Anlegen</translation>
    </message>
    <message>
        <source>Open a project</source>
        <translation>Projekt öffnen</translation>
    </message>
    <message>
        <source>%1 is not a Bogiescope project; use Import to bring in its recordings</source>
        <translation>%1 ist kein Bogiescope-Projekt; übernehmen Sie die Aufzeichnungen mit „Importieren“</translation>
    </message>
    <message>
        <source>Recordings and manifests (%1);;All files (*)</source>
        <translation>Aufzeichnungen und Manifeste (%1);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Simulating the demo bogie</source>
        <translation>Demo-Drehgestell wird simuliert</translation>
    </message>
    <message>
        <source>Cannot open</source>
        <translation>Öffnen nicht möglich</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Handbuch</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>Simulate</source>
        <translation>Simulation</translation>
    </message>
    <message>
        <source>that recording is no longer in the project</source>
        <translation>diese Aufzeichnung ist nicht mehr im Projekt</translation>
    </message>
    <message>
        <source>Recent projects</source>
        <translation>Zuletzt geöffnete Projekte</translation>
    </message>
    <message>
        <source>Diagnose faults in motors, gearboxes and axle boxes from bench recordings.</source>
        <translation>Diagnostizieren Sie Schäden an Motoren, Getrieben und Radsatzlagern anhand von Prüfstandsaufzeichnungen.</translation>
    </message>
    <message>
        <source>Open the demo bogie</source>
        <translation>Demo-Drehgestell öffnen</translation>
    </message>
    <message>
        <source>Simulated: 19 states in nine working conditions.</source>
        <translation>Simuliert: 19 Maschinenzustände in neun Betriebszuständen.</translation>
    </message>
    <message>
        <source>Import recordings…</source>
        <translation>Aufzeichnungen importieren…</translation>
    </message>
    <message>
        <source>Or drop files, a folder or a manifest on this window.</source>
        <translation>Oder ziehen Sie Dateien, einen Ordner oder ein Manifest auf dieses Fenster.</translation>
    </message>
    <message>
        <source>New project…</source>
        <translation>Neues Projekt…</translation>
    </message>
    <message>
        <source>An empty project in a folder of your choice.</source>
        <translation>Ein leeres Projekt in einem Ordner Ihrer Wahl.</translation>
    </message>
    <message>
        <source>Open a project…</source>
        <translation>Projekt öffnen…</translation>
    </message>
    <message>
        <source>With its recordings, studies and results.</source>
        <translation>Mit seinen Aufzeichnungen, Studien und Ergebnissen.</translation>
    </message>
    <message>
        <source>%1: write numbers with spaces between</source>
        <translation>%1: geben Sie Zahlen durch Leerzeichen getrennt an</translation>
    </message>
    <message>
        <source>Add to project</source>
        <translation>Ins Projekt</translation>
    </message>
    <message>
        <source>Sweep…</source>
        <translation>Serie…</translation>
    </message>
    <message>
        <source>Nothing to show for these parameters.</source>
        <translation>Für diese Parameter gibt es nichts anzuzeigen.</translation>
    </message>
    <message>
        <source>%1: %2. Contact stiffness %3 N/m^%4.</source>
        <translation>%1: %2. Kontaktsteifigkeit %3 N/m^%4.</translation>
    </message>
    <message>
        <source>Faults</source>
        <translation>Schäden</translation>
    </message>
    <message>
        <source>Widths (mm)</source>
        <translation>Breiten (mm)</translation>
    </message>
    <message>
        <source>Speeds (rpm)</source>
        <translation>Drehzahlen (rpm)</translation>
    </message>
    <message>
        <source>Loads (N)</source>
        <translation>Lasten (N)</translation>
    </message>
    <message>
        <source>Each combination becomes a labelled recording, marked as simulated. The other parameters stay as on the page.</source>
        <translation>Jede Kombination wird zu einer gelabelten, als simuliert gekennzeichneten Aufzeichnung. Die übrigen Parameter bleiben wie auf der Seite.</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Serie</translation>
    </message>
    <message>
        <source>Inner race</source>
        <translation>Innenring</translation>
    </message>
    <message>
        <source>Outer race</source>
        <translation>Außenring</translation>
    </message>
    <message>
        <source>Rolling element</source>
        <translation>Wälzkörper</translation>
    </message>
    <message>
        <source>Cage</source>
        <translation>Käfig</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Neu…</translation>
    </message>
    <message>
        <source>Clearance</source>
        <translation>Lagerluft</translation>
    </message>
    <message>
        <source>Radial. A negative clearance is a preload.</source>
        <translation>Radial. Eine negative Lagerluft ist eine Vorspannung.</translation>
    </message>
    <message>
        <source>Roughness</source>
        <translation>Rauheit</translation>
    </message>
    <message>
        <source>RMS, of the tracks. It gives a healthy bearing its broadband vibration.</source>
        <translation>RMS der Laufbahnen. Sie erzeugt die breitbandige Schwingung eines intakten Lagers.</translation>
    </message>
    <message>
        <source>Modulus</source>
        <translation>E-Modul</translation>
    </message>
    <message>
        <source>Young&apos;s modulus of the rings and elements.</source>
        <translation>Elastizitätsmodul der Ringe und Wälzkörper.</translation>
    </message>
    <message>
        <source>Defects</source>
        <translation>Schäden</translation>
    </message>
    <message>
        <source>Along the track.</source>
        <translation>Entlang der Laufbahn.</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Tiefe</translation>
    </message>
    <message>
        <source>An element sinks no deeper than the width lets it.</source>
        <translation>Ein Wälzkörper sinkt nur so tief ein, wie die Breite es zulässt.</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>From the direction of the load, at the start.</source>
        <translation>Von der Lastrichtung aus, zu Beginn.</translation>
    </message>
    <message>
        <source>Operation</source>
        <translation>Betrieb</translation>
    </message>
    <message>
        <source>Ramp to</source>
        <translation>Rampe bis</translation>
    </message>
    <message>
        <source>steady</source>
        <translation>konstant</translation>
    </message>
    <message>
        <source>Radial load</source>
        <translation>Radiallast</translation>
    </message>
    <message>
        <source>Cage slip</source>
        <translation>Käfigschlupf</translation>
    </message>
    <message>
        <source>How far the cage lags, on average. It wanders by half as much.</source>
        <translation>Wie weit der Käfig im Mittel nacheilt. Der Wert schwankt um die Hälfte davon.</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>Noise (SNR)</source>
        <translation>Rauschen (SNR)</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Its geometry</source>
        <translation>Geometrie</translation>
    </message>
    <message>
        <source>Elements in a row</source>
        <translation>Wälzkörper je Reihe</translation>
    </message>
    <message>
        <source>Element diameter</source>
        <translation>Wälzkörper-Ø</translation>
    </message>
    <message>
        <source>Pitch diameter</source>
        <translation>Teilkreis-Ø</translation>
    </message>
    <message>
        <source>Contact angle</source>
        <translation>Druckwinkel</translation>
    </message>
    <message>
        <source>Roller length, unless balls</source>
        <translation>Rollenlänge (nicht bei Kugeln)</translation>
    </message>
    <message>
        <source>Or its orders, from which a geometry is derived</source>
        <translation>Oder Ordnungen, aus denen die Geometrie abgeleitet wird</translation>
    </message>
    <message>
        <source>Add a bearing</source>
        <translation>Lager hinzufügen</translation>
    </message>
    <message>
        <source>What trains the networks; auto takes a GPU if there is one.</source>
        <translation>Womit die Netze trainiert werden; auto nimmt eine GPU, falls vorhanden.</translation>
    </message>
    <message>
        <source>This machine, or a Slurm cluster that shares the project&apos;s folder.</source>
        <translation>Dieser Rechner oder ein Slurm-Cluster, der den Projektordner teilt.</translation>
    </message>
    <message>
        <source>Slurm: the partition.</source>
        <translation>Slurm: die Partition.</translation>
    </message>
    <message>
        <source>Slurm: the account.</source>
        <translation>Slurm: das Konto.</translation>
    </message>
    <message>
        <source>Slurm: the GPUs of a task, as 1 or a100:1.</source>
        <translation>Slurm: die GPUs einer Aufgabe, etwa 1 oder a100:1.</translation>
    </message>
    <message>
        <source>Slurm: the memory of a task, as 8G; by default an estimate.</source>
        <translation>Slurm: der Speicher einer Aufgabe, etwa 8G; standardmäßig geschätzt.</translation>
    </message>
    <message>
        <source>Slurm: the time limit of a task, as 1:30:00.</source>
        <translation>Slurm: das Zeitlimit einer Aufgabe, etwa 1:30:00.</translation>
    </message>
    <message>
        <source>Slurm: the most tasks in the array; by default the cluster&apos;s limit.</source>
        <translation>Slurm: die Höchstzahl der Aufgaben im Array; standardmäßig die Grenze des Clusters.</translation>
    </message>
    <message>
        <source>Slurm: submits and ends. The same command without it watches the job.</source>
        <translation>Slurm: reicht ein und endet. Derselbe Befehl ohne diese Option verfolgt den Job.</translation>
    </message>
    <message>
        <source>Slurm&apos;s options need --executor slurm</source>
        <translation>die Slurm-Optionen erfordern --executor slurm</translation>
    </message>
    <message>
        <source>--detach leaves before there is anything to save or export</source>
        <translation>--detach endet, bevor es etwas zu speichern oder zu exportieren gibt</translation>
    </message>
    <message>
        <source>Slurm has it as the job %1.</source>
        <translation>Slurm führt die Studie als Job %1.</translation>
    </message>
    <message>
        <source>it has a line longer than 1 MB; save it with a column for each channel</source>
        <translation>sie enthält eine Zeile von mehr als 1 MB; speichern Sie sie mit einer Spalte je Kanal</translation>
    </message>
    <message>
        <source>this machine is not a Slurm client</source>
        <translation>dieser Rechner ist kein Slurm-Client</translation>
    </message>
    <message>
        <source>%1 has not answered for a minute</source>
        <translation>%1 antwortet seit einer Minute nicht</translation>
    </message>
    <message>
        <source>Slurm refuses: %1</source>
        <translation>Slurm lehnt ab: %1</translation>
    </message>
    <message>
        <source>write the GPUs as 1 or a100:1, not “%1”</source>
        <translation>geben Sie die GPUs als 1 oder a100:1 an, nicht „%1“</translation>
    </message>
    <message>
        <source>write the memory as 8G or 500M, not “%1”</source>
        <translation>geben Sie den Speicher als 8G oder 500M an, nicht „%1“</translation>
    </message>
    <message>
        <source>write the time as minutes or as 1:30:00, not “%1”</source>
        <translation>geben Sie die Zeit in Minuten oder als 1:30:00 an, nicht „%1“</translation>
    </message>
    <message>
        <source>its worker process ran out of memory; close other programs, or choose a smaller batch</source>
        <translation>dem Arbeitsprozess ist der Speicher ausgegangen; schließen Sie andere Programme oder wählen Sie einen kleineren Batch</translation>
    </message>
    <message>
        <source>its cluster job ended without it (%1); the logs are in %2</source>
        <translation>der Cluster-Job endete ohne diesen Lauf (%1); die Protokolle liegen in %2</translation>
    </message>
    <message>
        <source>the device is auto, cpu or cuda, not “%1”</source>
        <translation>das Gerät ist auto, cpu oder cuda, nicht „%1“</translation>
    </message>
    <message>
        <source>the executor is local or slurm, not “%1”</source>
        <translation>die Ausführung ist local oder slurm, nicht „%1“</translation>
    </message>
    <message>
        <source>the trainer finds no GPU; it needs an NVIDIA driver and a libtorch with CUDA</source>
        <translation>der Trainer findet keine GPU; er braucht einen NVIDIA-Treiber und ein libtorch mit CUDA</translation>
    </message>
    <message>
        <source>the stored features of this run are damaged; start the study again to restore them</source>
        <translation>die gespeicherten Merkmale dieses Laufs sind beschädigt; starten Sie die Studie erneut, um sie wiederherzustellen</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>This machine</source>
        <translation>Dieser Rechner</translation>
    </message>
    <message>
        <source>A Slurm cluster</source>
        <translation>Ein Slurm-Cluster</translation>
    </message>
    <message>
        <source>GPU if there is one</source>
        <translation>GPU, falls vorhanden</translation>
    </message>
    <message>
        <source>Processor</source>
        <translation>Prozessor</translation>
    </message>
    <message>
        <source>Where to train</source>
        <translation>Wo trainiert wird</translation>
    </message>
    <message>
        <source>Run on</source>
        <translation>Ausführen auf</translation>
    </message>
    <message>
        <source>A cluster must see the project and this program under the same paths.</source>
        <translation>Ein Cluster muss das Projekt und dieses Programm unter denselben Pfaden sehen.</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Gerät</translation>
    </message>
    <message>
        <source>such as %1</source>
        <translation>etwa %1</translation>
    </message>
    <message>
        <source>For each task. An empty field takes the default.</source>
        <translation>Je Aufgabe. Ein leeres Feld nimmt den Standardwert.</translation>
    </message>
    <message>
        <source>Partition</source>
        <translation>Partition</translation>
    </message>
    <message>
        <source>Account</source>
        <translation>Konto</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPUs</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>Zeitlimit</translation>
    </message>
    <message>
        <source>Most tasks</source>
        <translation>Aufgaben höchstens</translation>
    </message>
    <message>
        <source>With more runs than tasks, each task takes several.</source>
        <translation>Bei mehr Läufen als Aufgaben übernimmt jede Aufgabe mehrere.</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Filter by %1</source>
        <translation>Filtern nach %1</translation>
    </message>
    <message>
        <source>Stop them and close the project? What has finished is kept, a study can be resumed, and one on a cluster goes on.</source>
        <translation>Abbrechen und das Projekt schließen? Fertiges bleibt erhalten, eine Studie lässt sich fortsetzen, und eine auf einem Cluster läuft weiter.</translation>
    </message>
    <message>
        <source>%1: seeds 1 to %2, study %3, trained on %4.</source>
        <translation>%1: Seeds 1 bis %2, Studie %3, trainiert auf %4.</translation>
    </message>
    <message>
        <source>%1 runs left; %2 tasks running</source>
        <translation>%1 Läufe offen; %2 Aufgaben laufen</translation>
    </message>
    <message>
        <source>a saved model brings its own network and window; leave out --models and --window</source>
        <translation>ein gespeichertes Modell bringt sein Netz und sein Fenster mit; lassen Sie --models und --window weg</translation>
    </message>
    <message>
        <source>By name or role, or as many as a model reads; by default those that may hold vibration.</source>
        <translation>Nach Name oder Rolle, oder so viele, wie ein Modell liest; standardmäßig die, die Schwingung enthalten können.</translation>
    </message>
    <message>
        <source>The envelope spectrum shows shallow lines of both races, at %1 and %2. Wavy or rough tracks give those, also in a bearing that is fit to run, and no defect stands out.</source>
        <translation>Das Hüllkurvenspektrum zeigt flache Linien beider Ringe, bei %1 und %2. Wellige oder raue Laufbahnen erzeugen sie auch in einem betriebsfähigen Lager, und kein Schaden tritt hervor.</translation>
    </message>
    <message>
        <source>The channel holds no vibration. Check the sensor.</source>
        <translation>Der Kanal enthält keine Schwingung. Prüfen Sie den Sensor.</translation>
    </message>
    <message>
        <source>Judged on %1.</source>
        <translation>Beurteilt anhand von %1.</translation>
    </message>
    <message>
        <source>A part is left out: %1.</source>
        <translation>Ein Teil fehlt: %1.</translation>
    </message>
    <message>
        <source>Made with Bogiescope %1 and Qt %2. On the processor of one machine, the same seed gives the same result.</source>
        <translation>Erstellt mit Bogiescope %1 und Qt %2. Auf dem Prozessor desselben Rechners liefert derselbe Seed dasselbe Ergebnis.</translation>
    </message>
    <message>
        <source>%1, fine-tuned from %2</source>
        <translation>%1, nachtrainiert aus %2</translation>
    </message>
    <message>
        <source>The recording itself states %1 rpm, not %2.</source>
        <translation>Die Aufzeichnung selbst nennt %1 rpm, nicht %2.</translation>
    </message>
    <message>
        <source>%1 (%2, from %3 s)</source>
        <translation>%1 (%2, ab %3 s)</translation>
    </message>
    <message>
        <source>it needs about %1 GB on a GPU, and none has as much free</source>
        <translation>der Lauf braucht etwa %1 GB auf einer GPU, und keine hat so viel frei</translation>
    </message>
</context>
</TS>
