## Figures

experiment-script = Jedan pokus je jedan prolaz kroz petlju u retku { $line }. Ako je cijeli program jedan pokus, dodaj --loop 0.
experiment-first-run = Rezultati vrijede za prvo izvođenje ove petlje, kada je { $values }.
experiment-other-loops = Izvlači se i u drugim petljama. Želiš li neku od njih, iza --loop napiši njezin redak: { $lines }.
experiment-program = Jedan pokus je jedno izvođenje cijelog programa, a njegov je rezultat ono što program ispiše.
experiment-counted = Podatci se odnose samo na pokuse koji se računaju. Vjerojatnost da se pokus računa iznosi { $chance }.
experiment-chance = Vjerojatnost
experiment-mean = Prosjek
experiment-increase = Prosječno povećanje u jednom pokusu
experiment-mean-key = Prosjek ishoda
experiment-likeliest = Najvjerojatniji ishod
experiment-estimate = Simulacija: { $value } (95-postotni interval pouzdanosti: { $interval }; broj pokusa koji se računaju: { $counted })
experiment-between = između { $low } i { $high }
experiment-unknown = točna vrijednost nije poznata
experiment-outcome = Ishod
experiment-others = Svi ostali
experiment-nothing = (bez teksta)
experiment-exactly = približno { $rounded }, a točno { $exact }

## Notes

note-seed-ignored = Kocka zanemaruje seed() jer razmatra sve moguće ishode izvlačenja. Njezina simulacija ima vlastito sjeme.
note-prints-nothing = Program ništa ne ispisuje pa nema rezultata. Ispiši rezultat ili napiši funkciju s imenom trial koja ga vraća.
note-prints-words = Program uz broj ispisuje i riječi pa su njegovi rezultati tekstovi i nemaju prosjek. Ako želiš prosjek, ispiši samo broj.
note-decimal-comma = Python zarez shvaća kao kraj broja. { $advice }
note-one-trial = Kocka cijeli program smatra jednim pokusom. Ako petlja u retku { $line } ponavlja igru, dodaj --loop { $line }.
note-no-questions = Petlja nema rezultata jer nema varijablu u koju samo dodaje. Ne ispisuje ništa ili samo retke o tome dokle je stigla, a njih Kocka izostavlja. Broji rezultate unutar petlje, na primjer naredbom pobjede += 1.
note-trial-needs-defaults = Kocka ne može pozvati funkciju trial jer neki njezin parametar nema zadanu vrijednost. Zadaj je svakom parametru, na primjer def trial(strane=6).
note-trial-not-used = Program izvlači i izvan funkcije trial, pa Kocka izvodi cijeli program. Ako treba upotrijebiti samo trial, premjesti ostale retke ispod ovog retka: if __name__ == "__main__":
note-only-true = Pokusi vraćaju samo True ili None, a None se ne računa. Provjeri nedostaje li return False.
note-nothing-counts = Svaki pokus vraća None pa se nijedan pokus ne računa. Provjeri vraća li funkcija trial rezultat naredbom return.
note-endless = S vjerojatnošću { $chance } pokus ovdje nikad ne završava. Takvi se pokusi računaju, ali nemaju ishod pa se prosjek ne može odrediti.
note-always-endless = Svaki se pokus ovdje nastavlja bez kraja. Provjeri uvjet koji ga treba zaustaviti.
note-outcomes-not-listed = Za „{ $name }“ ne mogu se navesti svi ishodi. Previše ih je ili među njima nema ni najmanjeg ni najvećeg ishoda.
note-inexact = Točan se odgovor ne može izračunati jer program ovdje upotrebljava broj koji nije razlomak ili mu random() ne služi samo za usporedbu s točnim brojem. Igra se ipak može simulirati. Za nasumičan cijeli broj upotrijebi randint.
note-draw-too-wide = Točan se odgovor ne može izračunati jer je već u ovom jednom izvlačenju broj slučajeva veći od { $limit }. Igra se ipak može simulirati. Ako želiš točan odgovor, smanji raspon brojeva koji se izvlače.
note-too-much-work = Točan se odgovor ne može izračunati jer se ovaj dio programa izvodi predugo, a možda nikad i ne završava. Provjeri uvjet koji ga treba zaustaviti.
note-past-a-limit = Točan se odgovor ne može izračunati jer neki pokusi ovdje prekoračuju ograničenje. { $cause }
note-too-many-cases = Točan se odgovor ne može izračunati jer ovo izvlačenje daje previše različitih slučajeva. Igra se ipak može simulirati. { $advice }
experiment-advice-collection = Slučajevi se najviše razlikuju po varijabli „{ $name }“. Spremaj samo ono što je potrebno za ostatak igre, primjerice broj pojavljivanja ili posljednje bacanje.
experiment-advice-number = Slučajevi se najviše razlikuju po varijabli „{ $name }“. Ako je to brojač, samo ga povećavaj, uspoređuj sa stalnim brojevima i na kraju ga vrati. Inače smanji broj njezinih mogućih vrijednosti.
experiment-advice-printed = Slučajevi se najviše razlikuju po onome što program ispisuje, jer je sve to njegov rezultat. Ispiši samo jednom, na kraju.
experiment-advice-smaller = Pokušaj s manjim brojevima ili s manje izvlačenja u jednom pokusu.
note-unfinished = Neki pokusi ovdje nisu završili u dopuštenom broju koraka ({ $limit }) ili su prekoračili ograničenje izračuna ili poziva za jedan pokus. Njihov je broj { $unfinished } od { $trials }. Kod vjerojatnosti ulaze u ukupan broj pokusa, ali u prosjek rezultata ne ulaze.
note-stopped-early = Simulacija je bila spora pa je ranije zaustavljena. Broj izvedenih pokusa je { $trials }. Ako ih želiš više, zadaj svoj broj pokusa.
note-stopped-unfinished = Simulacija je ranije zaustavljena jer nijedan pokus nije završio. Broj izvedenih pokusa je { $trials }.

## The draws that lead to an error

experiment-draws = To se događa nakon ovih izvlačenja: { $draws }.
experiment-last-draws = To se događa nakon mnogo izvlačenja, a posljednja su ova: { $draws }.
experiment-draws-at = { $values } (redak { $line })
experiment-said = Program javlja: „{ $text }“.
