## Reading the program

error-program-too-long = Veličina programa u bajtovima je { $size }, a Kocka čita najviše { $limit }. Ostavi u njemu samo igru.
error-nested-too-deep = Zagrade, blokovi ili operatori ovdje su ugniježđeni do dubine veće od { $limit }. Podijeli izračun u nekoliko kraćih redaka.
error-python-syntax = Python na ovom mjestu ne može pročitati program. Provjeri nedostaje li zarez, zagrada ili operator u ovom ili u prethodnom retku.
error-python-character = Python ne poznaje znak „{ $found }“ ({ $code }). Možda potječe iz programa za obradu teksta. Izbriši ga i ponovno ga upiši tipkovnicom.
error-python-2-print = Ovako se print pisao u Pythonu 2. Ono što treba ispisati stavi u zagrade, primjerice: print("Bok")
error-python-indentation = Ovaj je redak pogrešno uvučen. Nakon retka koji završava dvotočkom pomakni retke koji mu pripadaju za četiri razmaka udesno i međusobno ih poravnaj.
error-python-open-text = Ovdje počinje string, ali nema završnog navodnika. Dodaj navodnik na njegov kraj.
error-python-escape = Kocka ne može pročitati ovaj kod znaka. Napiši sam znak ili njegov broj, na primjer \u2660. Obrnutu kosu crtu napiši dvaput.
error-python-open-bracket = Neka zagrada ovdje još nije zatvorena. Dodaj desnu zagradu ili zarez koji nedostaje u ovom ili u nekom prethodnom retku.
error-python-single-equals = Jedan znak jednakosti pridružuje vrijednost varijabli. Za usporedbu dviju vrijednosti napiši dva znaka: ==
error-python-colon = Ovaj redak mora završavati dvotočkom. Dodaj je.
error-python-decimal-comma = Python to čita kao dva broja. { $advice }
experiment-decimal-comma = Ako je { $found } jedan decimalni broj, napiši ga s točkom: { $number }
error-outside-loop = Naredbe break i continue rade samo unutar petlje. Provjeri kako je ovaj redak uvučen.
error-outside-function = Naredba return radi samo unutar funkcije. Provjeri kako je ovaj redak uvučen ili upotrijebi print.

## What is outside the language

error-no-class = Kocka ne podržava klase ni objekte s atributima. Spremaj vrijednosti u varijable, n-torke ili rječnik i piši obične funkcije.
error-no-try = Kocka ne podržava try i except. Poseban slučaj provjeri naredbom if.
error-no-match = Kocka ne podržava match. Slučajeve zapiši pomoću if, elif i else.
error-no-yield = Kocka ne podržava yield. Spremi elemente u listu i vrati tu listu.
error-no-decorator = Kocka ne podržava dekoratore ni async. Izostavi taj dio.
error-no-stars = Kocka ne podržava *args ni **. Imenuj svaki parametar ili funkciji predaj jednu listu ili rječnik.
error-no-files = Program u Kocki ne može otvarati datoteke ni upotrebljavati with. Upiši podatke u sam program, a rezultat ispiši ili vrati.
error-no-eval = Kocka ne podržava { $name }. Za učitavanje cijelog broja napiši int(input()). Za učitavanje riječi napiši input().
error-python-2-range = Funkcija xrange pripada Pythonu 2. Napiši range.
error-not-in-language = Kocka ne podržava ovaj dio Pythona. Zapiši to pomoću brojeva, stringova, lista, skupova, rječnika, petlji i funkcija.
error-foreign-module = Kocka ne podržava „{ $name }“ pa se to ne može upotrijebiti u pokusu. { $advice }
experiment-advice-members = Provjeri je li točno napisano. Iz modula { $module } Kocka ima samo ovo: { $known }.
experiment-advice-modules = Izostavi to ili taj dio zapiši u običnom Pythonu. Kocka ima module random, math, collections i fractions.

## Errors while it runs

error-unknown-name = Ime „{ $name }“ ovdje nema vrijednost. { $advice }
experiment-advice-capital = U Pythonu se piše velikim početnim slovom: { $name }
experiment-advice-set = Provjeri je li točno napisano i pridruži mu vrijednost prije ovog retka. Ako tu varijablu mijenja funkcija u kojoj nije stvorena, ta funkcija mora imati redak „global { $name }“.
error-not-imported = Ime „{ $name }“ ovdje nema vrijednost. Na početak programa dodaj redak „{ $line }“.
error-no-attribute = Kocka ne poznaje „{ $name }“ za vrijednost tipa { $owner }. Provjeri je li ime točno napisano i što piše ispred točke.
error-not-callable = Vrijednost tipa { $found } ne može se pozvati kao funkcija. Provjeri zove li se neka varijabla isto kao funkcija.
error-wrong-arguments = Argumenti ne odgovaraju funkciji { $function }({ $parameters }). Provjeri njihov broj i imena.
error-wrong-type = { $function } ne može raditi s vrijednošću tipa { $found }. Najprije pretvori vrijednost u drugi tip, primjerice pomoću int() ili list().
error-wrong-value = { $function } ne može raditi s vrijednošću { $found }. Provjeri taj slučaj naredbom if prije ovog retka.
error-wrong-operands = Operator { $operator } ne može se primijeniti na par tipova { $left } i { $right }. Pretvori jednu od vrijednosti u drugi tip, primjerice pomoću int() ili str().
error-division-by-zero = Program dijeli nulom. Prije ovog retka provjeri djelitelj naredbom if.
error-unreadable-number = Funkcija { $function }() ne može pročitati „{ $found }“ kao broj. Provjeri taj string ili ulaz iz kojeg dolazi.
error-wrong-format = Format „{ $found }“ ne odgovara svojim vrijednostima. Provjeri broj vrijednosti i slova koja određuju njihov zapis.
error-not-iterable = Vrijednost tipa { $found } nema elemente kojima bi se moglo prolaziti. Ako nešto želiš ponoviti n puta, napiši range(n).
error-not-indexable = Iz vrijednosti tipa { $found } ne mogu se dohvaćati elementi uglatim zagradama. Upotrijebi listu, n-torku, string ili rječnik.
error-unchangeable = Elementi vrijednosti tipa { $found } ne mogu se mijenjati. Upotrijebi listu ili rječnik.
error-wrong-index = Indeks mora biti cijeli broj, a ovaj je indeks tipa { $found }. Za cjelobrojno dijeljenje napiši //.
error-index-out-of-range = Element s indeksom { $index } ne postoji jer je broj elemenata { $length }. Prvi element ima indeks 0.
error-missing-key = U rječniku ne postoji ključ { $key }. Pomoću in provjeri postoji li ili vrijednost čitaj pomoću get.
error-missing-item = Element { $item } nije pronađen. Prije ovog retka pomoću in provjeri postoji li.
error-wrong-key = Vrijednost tipa { $found } ne može biti ključ rječnika ni element skupa. Upotrijebi n-torku.
error-nothing-to-take = Funkcija { $function } nema iz čega birati jer u listi ili rasponu nema elemenata. Provjeri to prije ovog retka.
error-sample-too-large = Funkcija sample ne može odabrati toliko elemenata ({ $count }) jer je ukupan broj elemenata { $size }. Odaberi manje elemenata ili upotrijebi funkciju choices, kod koje se elementi mogu ponavljati.
error-wrong-weights = Težine nisu ispravno zadane. Svakom elementu zadaj jednu težinu. Nijedna težina ne smije biti negativna, a barem jedna mora biti veća od nule.
error-cannot-unpack = Broj vrijednosti je { $found }, a broj mjesta u koja ih treba spremiti je { $wanted }. Promijeni program tako da ta dva broja budu jednaka.
error-changed-size = Broj elemenata rječnika ili skupa promijenio se dok je petlja njima prolazila. Neka petlja prolazi kopijom, primjerice list(items).
error-assertion = Uvjet u ovoj naredbi assert nije ispunjen. Ispravi program ili uvjet.
error-raised = Program ovdje javlja pogrešku. Provjeri uvjet koji do nje dovodi.
error-no-input = Program poziva input(), ali u ulazu nedostaje redak { $line }. Svaki redak zadaj opcijom --input, primjerice --input 6.
error-not-an-outcome = Vrijednost tipa { $found } ne može biti rezultat. Vrati True ili False, broj, riječ ili n-torku. Ako želiš pozvati funkciju, iza njezina imena napiši zagrade.

## Limits

error-number-too-large = Neki broj ovdje ima previše znamenaka, a smije ih imati najviše { $limit }. Upotrijebi manje brojeve.
error-too-long = Duljina liste, skupa, rječnika ili stringa ovdje je veća od { $limit }. Spremaj samo ono što je potrebno za igru.
error-too-much-memory = Programu ovdje treba više od { $limit } MB memorije. Spremaj samo ono što je potrebno za igru.
error-values-too-deep = Liste ili druge vrijednosti ovdje su ugniježđene do dubine veće od { $limit } ili neka vrijednost sadrži samu sebe. Upotrijebi listu bez ugniježđenih lista.
error-calls-too-deep = Pozivi funkcija ovdje su ugniježđeni do dubine veće od { $limit }. Provjeri završava li rekurzija ili je zamijeni petljom.
error-never-ends = Ovaj se dio programa predugo izvodi još prije prvog pokusa. Najveći dopušteni broj koraka je { $limit }. Provjeri uvjet koji taj dio treba zaustaviti.
error-too-many-questions = Broj pitanja na koja odgovara jedan pokus može biti najviše { $limit }. Vrati jednu vrijednost, a Kocka će prikazati vjerojatnost svakog ishoda.

## Scripts

error-carried-over = Jedan pokus mijenja varijablu „{ $name }“, a sljedeći počinje s tom promijenjenom vrijednošću pa pokusi nisu nezavisni. Ako „{ $name }“ pripada igri, ponovno je postavi na početku svakog pokusa. Ako u njoj skupljaš rezultate, unutar petlje u nju samo dodaj, a rekorde odredi nakon petlje.
error-reads-index = Pokus upotrebljava svoj redni broj „{ $name }“ pa pokusi nisu svi jednaki. Izostavi „{ $name }“ iz ovog retka.
error-draw-before-loop = Varijabla „{ $name }“ ovisi o izvlačenju prije petlje pa bi to izvlačenje bilo zajedničko svim pokusima. Premjesti izvlačenje u petlju.
error-leaves-loop = Pokus prekida petlju koja ponavlja pokuse ili je pokreće ispočetka. Ako želiš završiti samo ovaj pokus, napiši continue. Ako je cijeli program jedan pokus, dodaj --loop 0.
error-no-such-loop = Redak { $line } ne počinje naredbom for ni while. Zadaj redak takve petlje ili 0 ako cijeli program treba biti jedan pokus. Naredba for u zagradama ne može ponavljati pokuse, pa je zapiši kao običnu petlju.
error-loop-not-reached = Program završava bez prolaska kroz petlju u retku { $line }. Odaberi neku drugu petlju ili provjeri ulaz.

## Parameters

error-no-parameters = Program nema parametara pa se „{ $name }“ ne može postaviti. Napiši igru kao funkciju sa zadanim vrijednostima, primjerice def trial(sides=6).
error-parameter-must-be-whole = Parametar „{ $name }“ mora biti cijeli broj pa ne može imati vrijednost „{ $found }“. Ako želiš dopustiti decimalne brojeve, neka njegova zadana vrijednost ima decimalnu točku.
