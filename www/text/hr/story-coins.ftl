## A step’s message is its title. Only `done` may say what the reader is to find out, and each of its lines is a paragraph.

story-coins-play = Iza zastora
    .lead = Tri novčića daju zbroj 3, 4, 5 ili 6. Trag 0 znači da je paran, a trag 1 da je neparan.
    .done = Nakon svakog traga od četiri zbroja ostaju samo dva. Je li važno koji od njih odabereš?

story-coins-guess = Što misliš?
    .lead = Trag 0 kaže da je zbroj paran, dakle 4 ili 6. Koji je zbroj vjerojatniji?
    .four = Zbroj 4
    .six = Zbroj 6
    .equal = Jednako su vjerojatni
    .four-reply = Misliš, dakle, da novčići mogu dati zbroj 4 na više načina.
    .six-reply = Za zbroj 6 na sva tri novčića mora pasti 2. Je li jednako teško dobiti zbroj 4?
    .equal-reply = Moguća su dva zbroja pa to zvuči razumno. No je li oba jednako lako dobiti s tri novčića?
    .done = Zapamti svoj odgovor. Sada ćemo ga provjeriti u stotinama rundi.

story-coins-pile = Neka baca računalo
    .lead = Baci tri novčića mnogo puta i usporedi hrpe iznad zbrojeva 4 i 6.
    .done = Zbroj 4 pada otprilike tri puta češće od zbroja 6. Isto vrijedi za zbrojeve 5 i 3. Zašto baš tri puta?

story-coins-cases = Pogledaj sve ishode
    .lead = Ishod je jedan način na koji novčići mogu pasti. Ishoda ima 2 × 2 × 2 = 8 i svi su jednako vjerojatni. Koji zbroj daje svaki od njih?
    .done =
        Zbrojevi redom imaju 1, 3, 3 i 1 ishod. Uz trag 0 odaberi zbroj 4. Uz trag 1 odaberi zbroj 5.
        Tako pobjeđuješ u 6 od 8 ishoda pa je vjerojatnost pogotka 3/4.
story-first-coin = Prvi novčić pokazuje { $value }
story-coins-group = Zbroj { $sum }: trag { $hint }, odgovor { $answer }

story-coins-many = Hrpa novčića
    .lead = Postaju li vjerojatnosti zbrojeva ujednačenije kad je novčića više? Pomakni klizač na 20 ili više novčića.
    .done =
        Naprotiv, razlikuju se još mnogo više. Zato nikad ne broji svaki zbroj samo jednom. Prebroji njegove ishode.
        Ti brojevi čine redak Pascalova trokuta, u kojem je svaki broj zbroj dvaju brojeva iznad njega: 1 1, zatim 1 2 1, zatim 1 3 3 1 i tako dalje.
story-coins-hill = Broj ishoda sa srednjim zbrojem { $sum } iznosi { $outcomes }. Najmanji zbroj, { $lowest }, ima samo jedan ishod.

story-coins-table = Složi brojeve u tablicu
    .lead = Svaki zbroj ima svoj trag i odgovor pa njegovi ishodi idu u jedno polje. Povećavaj broj novčića dok dva broja ne padnu u isto polje.
    .done = Brojevi u istom polju zbrajaju se. Trag ti otkriva redak, a ti biraš stupac. Zato odaberi stupac s najvećim brojem u tom retku.

story-coins-formula = Izračunaj vjerojatnost
    .lead = Ovo je 16 ishoda bacanja četiriju novčića. Uz svaki trag biraš najbolji odgovor. Kolika je vjerojatnost da pobijediš?
    .done = Iz svakog retka uzmi najveći broj, zbroji te brojeve i rezultat podijeli brojem svih ishoda. Ako je najveći broj u dvama poljima, uzmi samo jedno.

story-coins-contest = Pitanje s natjecanja
    .lead = Bacamo 7 novčića. Trag je ostatak pri dijeljenju brojem 3, a odgovor ostatak pri dijeljenju brojem 4. Kolika je vjerojatnost pogotka uz najbolje odgovore?
    .done = Sedam novčića daje 128 ishoda. Robot može ispuniti ovu tablicu za bilo koje brojeve, a zatim u njoj potražiti odgovor za svaki trag.
