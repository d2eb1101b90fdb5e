## A step’s message is its title. Only `done` may say what the reader is to find out, and each of its lines is a paragraph.

story-dice-play = Pogodi zbroj
    .lead = Pobjeđuješ ako točno pogodiš zbroj.
    .done = Teško je pobijediti. Odlučuje li samo sreća ili su neki odgovori bolji od drugih?

story-dice-guess = Što misliš?
    .lead = U tisuću rundi moraš odabrati uvijek isti zbroj. Koji zbroj biraš?
    .equal = Svi su zbrojevi jednako dobri
    .low-reply = Za zbroj 2 na objema kockama mora pasti 1. Može li se neki zbroj dobiti na više načina?
    .six-reply = To je polovina od 12. No zbrojevi ne počinju od 0. Je li to onda zaista njihova sredina?
    .seven-reply = Misliš, dakle, da se taj zbroj može dobiti na najviše načina.
    .high-reply = Velik zbroj izgleda moćno, ali za 12 na objema kockama mora pasti 6. Može li se neki zbroj dobiti na više načina?
    .equal-reply = Na jednoj su kocki svi brojevi jednako vjerojatni. No pokušaj dvjema kockama dobiti zbroj 2, a zatim zbroj 5. Nalaziš li za oba jednako mnogo načina?
    .done = Zapamti svoj odgovor. Sada ćemo ga provjeriti u stotinama rundi.

story-dice-pile = Neka baca računalo
    .lead = Baci dvije kocke mnogo puta i gledaj kako hrpe rastu.
    .done = Hrpe čine brijeg: srednji zbrojevi padaju često, a 2 i 12 rijetko. No hrpe u sredini slične su visine pa slučajno može biti najviša i pogrešna hrpa. Siguran odgovor dobit ćemo samo brojenjem.

story-dice-cases = Pogledaj sve ishode
    .lead = Ishod je jedan način na koji dvije kocke mogu pasti. Ishoda ima 6 × 6 = 36 i svi su jednako vjerojatni. Koji ih zbroj ima najviše?
    .done =
        Zbroj 7 ima 6 od 36 ishoda pa je njegova vjerojatnost 1/6. Zbrojevi 2 i 12 imaju samo po jedan ishod.
        Uoči da su 3 + 4 i 4 + 3 dva različita ishoda.
story-first-die = Prva kocka: { $face }
story-sum = Zbroj { $sum }

story-dice-ten = Sada ti prebroji
    .lead = Tablica pokazuje zbroj za svaki ishod. Kolika je vjerojatnost da na dvjema kockama padne zbroj 10?
    .done = Taj zbroj daju ishodi 4 + 6, 5 + 5 i 6 + 4. To su 3 od 36 ishoda.

story-dice-window = Dodaj treću kocku
    .lead = Treća kocka dodaje od 1 do 6. Zato prve dvije kocke moraju dati jedan od šest zbrojeva neposredno prije zbroja koji želiš. Pomakni okvir do kraja. Koji zbrojevi imaju najviše ishoda?
    .done =
        Zbrojevi 10 i 11 imaju po 27 ishoda. U okviru je najviše ishoda kad on obuhvaća sredinu brijega.
        Istim trikom možeš prebrojiti ishode i kad dodaš četvrtu kocku, petu kocku i tako dalje.
story-sum-of-three = Zbroj triju kocaka

story-dice-many = Puna kanta kocaka
    .lead = Što se događa s vjerojatnostima kad je kocaka mnogo? Pomakni klizač na 30 ili više kocaka.
    .done = Brijeg ostaje simetričan, a vrh mu je uvijek u sredini između najmanjeg i najvećeg zbroja. Zbrojevi daleko od sredine gotovo nikad ne padaju.

story-dice-formula = Kocke s bilo kojim brojem strana
    .lead = Na natjecanju se bacaju četiri kocke s po n strana. Pronađi n za koji je najbolji odgovor 22.
    .done = Najmanji je zbroj 4, a najveći 4 × n. Najbolji je odgovor točno u sredini između njih:
story-sums-of-four = Zbrojevi idu od 4 do { $highest }, a najbolji je odgovor { $best }.

story-dice-contest = Pitanje s natjecanja
    .lead = Bacaš četiri kocke s po 6 strana, a tvoj je odgovor 14. Kolika je vjerojatnost da pobijediš? Slika prikazuje brojeve ishoda za tri kocke.
    .done = Zbroji šest brojeva u okviru. Zatim rezultat podijeli brojem svih ishoda za četiri kocke.
