## A step’s message is its title. Only `done` may say what the reader is to find out, and each of its lines is a paragraph.

story-skulls-play = Šamanova igra
    .lead = Svaki igrač ulaže jedan mamutov rep. Pobjednici dijele repove iz najpunije lubanje. Ostatak zadržava šaman, ali svakom pobjedniku mora isplatiti dva repa.
    .done = Šaman repove i prima i isplaćuje. Je li ta igra za njega dobar posao?

story-skulls-guess = Što misliš?
    .lead = Devet igrača igra cijelu večer. Koliko često šaman isplati više repova nego što zadrži?
    .often = Otprilike u polovini igara
    .sometimes = Samo ponekad
    .never = Nikad
    .often-reply = Točno je da za 1 rep svakog pobjednika isplaćuje 2 repa. No pobjednici su uvijek najmanja skupina, a on zadržava repove iz dviju lubanja.
    .sometimes-reply = Misliš, dakle, da šaman može izgubiti kad je pobjednika mnogo. Koliko ih može biti ako njihova lubanja mora biti najpraznija?
    .never-reply = Misliš, dakle, da ga pravila štite što god igrači učinili.
    .done = Zapamti svoj odgovor. Sada ćemo ga provjeriti u stotinama rundi.

story-skulls-pile = Neka igra računalo
    .lead = Šamanova je dobit ono što zadrži minus ono što isplati. Odigraj mnogo rundi s devet igrača i prati njegovu dobit.
    .done = Često je remi, to jest neriješeno, ali šaman nijednom nije izgubio. Dobit mu nikad nije bila čak ni 0. Je li imao sreće ili je gubitak nemoguć?
story-tie = Remi
story-loss = Gubitak
story-profit-axis = Svaka je točka jedna runda i stoji iznad šamanove dobiti u toj rundi.

story-skulls-cases = Pogledaj sve ishode
    .lead = Neka igraju samo tri igrača, nacrtana kao tri točke u boji. Svaki bira jednu od triju lubanja pa postoji 3 × 3 × 3 = 27 jednako vjerojatnih ishoda. Kako završava svaki od njih?
    .done = Od 27 ishoda 9 je neriješenih. U ostalih 18 ishoda u lubanjama su 0, 1 i 2 repa. Najprazniju lubanju nitko nije odabrao pa šaman ništa ne isplaćuje i zarađuje 1 rep. S tri igrača nikad ne gubi. No što ako pobjednika ima mnogo?
story-first-player = Prvi igrač bira lubanju { $skull }
story-shaman-gains = Šaman zarađuje
story-shaman-loses = Šaman gubi

story-skulls-crowd = Tisuću igrača
    .lead = Sada šaman mora platiti stotinama pobjednika. Usporedi njegovu dobit s brojevima na lubanjama.
    .done = Zadržava i isplaćuje stotine repova, a ipak mu ih nekoliko ostane. Vidiš li kako njegova dobit slijedi iz dvaju manjih brojeva?

story-skulls-formula = Izračunaj njegovu dobit
    .lead = U lubanjama je 3, 7 i 9 repova. Šaman zadržava dvije manje hrpe, a svakom pobjedniku isplaćuje 2 repa. Kolika je njegova dobit?
    .done = Označi hrpe s A, B i C, od najmanje do najveće. Šaman zadržava A + B repova, a isplaćuje 2 × A. U igri koja nije neriješena B je veći od A. Zato zarađuje svaki put:

story-skulls-contest = Pitanje s natjecanja
    .lead = H je broj igrača. Za koje se H ova igra šamanu u prosjeku isplati?
    .small = Samo za mali H
    .one-reply = Pokušaj s jednim igračem. Dvije lubanje ostaju prazne pa je u njima jednako mnogo repova. Može li ta igra ikad završiti?
    .two-reply = Pokušaj s dva igrača. U lubanjama je 2, 0 i 0 repova ili 1, 1 i 0 repova. Može li ta igra ikad završiti?
    .six-reply = Da bi itko pobijedio, treba barem šest igrača. No trebaju li šamanu pobjednici da bi zaradio?
    .small-reply = Među mnogo igrača mnogo je i pobjednika, ali njihovi repovi i repovi iz srednje lubanje uvijek su dovoljni za njihove nagrade. Pogledaj još jednom prethodni korak.
    .done =
        Odgovor je H ≥ 3. S jednim ili dva igrača svaka je runda neriješena pa igra nikad ne završava.
        S tri ili više igrača u svakoj lubanji može biti drukčiji broj repova. To se prije ili poslije dogodi i tada šaman zarađuje B − A, a to je barem 1 rep.
