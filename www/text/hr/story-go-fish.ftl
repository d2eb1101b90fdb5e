## A step’s message is its title. Only `done` may say what the reader is to find out, and each of its lines is a paragraph.

story-go-fish-play = Složi poker
    .lead = Poker čine četiri karte s istim brojem. Skupi ih prije ostalih igrača.
    .done = Kad zatražiš karte, katkad ih dobiješ, a katkad moraš izvlačiti iz špila. Kolika je vjerojatnost da ih dobiješ?

story-go-fish-guess = Što misliš?
    .lead = Imaš tri sedmice i od igrača 2 tražiš posljednju. Kolika je vjerojatnost da je ona kod njega?
    .thirtieth-reply = To je vjerojatnost da je jedna određena skrivena karta baš ta sedmica. No igrač 2 ima više od jedne karte.
    .quarter-reply = On ima 10 od 40 karata. No može li posljednja sedmica biti među tvojih 10 karata?
    .third-reply = Misliš, dakle, da sedmica može biti na tri jednako vjerojatna mjesta.
    .half-reply = Imaš dva protivnika pa to zvuči razumno. No mora li sedmica biti kod jednoga od njih?
    .done = Zapamti svoj odgovor. Sada ćemo ga provjeriti u stotinama rundi.

story-go-fish-pile = Neka dijeli računalo
    .lead = Podijeli skrivene karte mnogo puta i gledaj koliko često igrač 2 dobiva posljednju sedmicu.
    .done = Sedmica je kod njega otprilike u trećini rundi. Zašto?
story-he-has = Igrač 2 ima sedmicu
story-he-lacks = Igrač 2 nema sedmicu
story-fish-axis = Svaka je točka jedno dijeljenje karata.

story-go-fish-cases = Pogledaj sve slučajeve
    .lead = Ne vidiš 30 karata i svaka od njih s jednakom vjerojatnošću može biti posljednja sedmica. U koliko je tih slučajeva ona kod igrača 2?
    .done = Igrač 2 ima 10 od 30 skrivenih karata pa je vjerojatnost 10/30, to jest 1/3. Sedmica je u špilu jednako često kao i kod njega.

story-go-fish-hand = Pune ruke karata
    .lead = Tijekom igre igrači imaju čas više, čas manje karata. Daj igraču 2 toliko karata da sedmica sigurno bude kod njega.
    .done = Vjerojatnost je uvijek jednaka njegovu udjelu u skrivenim kartama. Zato, ako ne znaš ništa drugo, traži od igrača koji ima najviše karata.
story-cards-held = Karte igrača 2
story-unseen-cards = 30 skrivenih karata
story-his-cards = Igrač 2
story-other-cards = Igrač 3 i špil

story-go-fish-formula = Nedostaju dvije sedmice
    .lead = Sada imaš dvije sedmice. Kolika je vjerojatnost da igrač 2 ima barem jednu od preostalih dviju? Najprije nađi vjerojatnost da nema nijednu, sedmicu po sedmicu.
    .done = Prva je sedmica negdje drugdje u 20 od 30 slučajeva. Tada je druga sedmica negdje drugdje u 19 od 29 slučajeva. U svim ostalim slučajevima dobivaš kartu:

story-go-fish-rules = Razmišljaj kao program
    .lead = Na natjecanju tvoj program vidi sve karte i prati poteze. Broj na karti zove se oznaka. Predvidi tri poteza.
    .done =
        Tvojem programu trebaju ova pravila. Ako protivnik ima karte tražene oznake, predaje ih sve, a na potezu ostaje isti igrač.
        Ako ih nema, igrač koji ih je tražio izvlači gornju kartu. Ima li ona traženu oznaku, igrač ostaje na potezu. Inače je na potezu igrač od kojega je tražio karte.
        Nakon dijeljenja i nakon svakog poteza odloži svaki poker sa strane.

story-go-fish-contest = Pitanje s natjecanja
    .lead = Igrač 1 traži od igrača 2 karte s oznakom 4, a zatim od igrača 3 karte s oznakom 6. Koliko karata dobiva u prvom potezu i koliko pokera ima na kraju?
    .turn-reply = Brojiš i kartu koju izvlači u drugom potezu. Zadatak pita samo za prvi potez.
    .cards-reply = Odlaže četiri karte, ali one zajedno čine samo jedan poker.
    .held-reply = Nakon poteza ima četiri takve karte, ali dvije je već imao. Broji samo karte koje dobiva.
    .done = Igrač 2 predaje dvije karte s oznakom 4 i tako nastaje jedan poker. Tvoj program ispisuje 2, a u sljedećem retku broj pokera svakog od trojice igrača: 1 0 0.
story-fish-output = Karte: { $received }. Pokeri: { $pokers }.
