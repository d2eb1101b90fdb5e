at-place = Redak { $line }, stupac { $column }: { $message }
followed-by = { $first } { $more }

## Parameters

error-unknown-problem = Ne postoji zadatak „{ $found }“. Odaberi jedan od ovih: { $known }.
error-unknown-parameter = Ovaj zadatak nema parametar „{ $name }“. Upotrijebi neki od ovih: { $known }.
error-repeated-parameter = Parametar „{ $name }“ zadan je dvaput. Zadaj ga samo jednom.
error-unknown-choice = Za podatak „{ $name }“ ne postoji mogućnost „{ $found }“. Odaberi jednu od ovih: { $known }.
error-parameter-not-whole = Podatak „{ $name }“ mora biti cijeli broj od { $low } do { $high } pa „{ $found }“ nije dopušteno.
error-parameter-out-of-range = Podatak „{ $name }“ mora biti od { $low } do { $high } pa „{ $found }“ nije dopušteno.
error-not-a-value = „{ $found }“ ne može se pročitati kao broj. Napiši broj, na primjer, kao 2 ili 2,5 ili 5/2.
error-ambiguous-value = „{ $found }“ može se pročitati na dva načina. Napiši ili { $one } ili { $other }.
error-value-too-long = Zapis „{ $found }“ predug je. Broj smije imati najviše { $limit } znakova.
parameter-seed = Sjeme
parameter-trials = Broj pokusa

## Figures and tables

exact = točno
played = simulacija
figure-none = ne postoji
interval = od { $low } do { $high }
estimate = { $value } (95-postotni interval pouzdanosti: { $interval }) { $basis }
estimate-bare = { $value } { $basis }
estimate-of-all = nakon { $trials } pokusa
estimate-of-some = nakon { $trials } pokusa, od kojih se { $counted ->
        [few] računaju
       *[other] računa
    } { $counted }
estimate-none = { $trials ->
        [0] još nema pokusa
       *[other] nakon { $trials } pokusa još se nijedan ne računa
    }
column-count = Broj
column-fraction = Razlomak
column-chance = Vjerojatnost
column-simulated = Simulacija
column-interval = 95-postotni interval pouzdanosti
column-rounded = { $column } (zaokruženo)
table-shortened = Vrlo dugi brojevi skraćeni su. Broj u uglatim zagradama govori koliko je znamenaka izostavljeno. U datoteci CSV nalaze se sve znamenke.
axis-trials = Pokusi
power-of-ten = { $power ->
        [4] 10 tis.
        [5] 100 tis.
        [6] 1 mil.
        [7] 10 mil.
        [8] 100 mil.
        [9] 1 mlrd.
        [10] 10 mlrd.
        [11] 100 mlrd.
        [12] 1 bil.
       *[other] { $number }
    }
convergence-title = Kako se procjena mijenja s brojem pokusa: { $figure }

## Legends

legend-exact = točna vrijednost
legend-best-guess = točna vrijednost za najbolji odgovor
legend-likeliest = točna vrijednost za najčešći ishod
legend-zero-or-less = točna vrijednost koja je 0 ili manja
legend-count-and-chance = broj ishoda i točna vjerojatnost
legend-shade = polje jače boje ima veću točnu vjerojatnost
legend-range = odabrani zbrojevi
legend-estimate = procjena iz simulacije
legend-estimate-with-interval = procjena iz simulacije i njezin 95-postotni interval pouzdanosti
legend-dots = veća točka znači češći ishod u simulaciji
legend-band = procjena je u ovom pojasu u otprilike 95 od 100 slučajeva

## Checking answers

mark-exact = To je posve točan odgovor.
mark-rounded = To je točno kad se zaokruži. Možeš li naći i točan razlomak?
mark-too-rough = Blizu si, ali tvoj je broj previše zaokružen. Dodaj još jednu znamenku ili napiši razlomak.
mark-cut-off = Vrlo si blizu, ali provjeri zaokruživanje. Kad je sljedeća znamenka 5 ili veća, posljednja se znamenka povećava za 1.
mark-missing-percent = Blizu si. Ako misliš na postotak, dodaj znak %.
mark-wrong = To nije točan odgovor. Pokušaj ponovno.
error-not-a-guess = „{ $found }“ ne može biti rezultat ove igre. Napiši jedan cijeli broj od { $low } do { $high }.
error-not-an-amount = U ovom se pitanju traži iznos, a ne vjerojatnost. Napiši broj bez znaka %.
error-ambiguous-ratio = Što znači „{ $found }“? Ako dijeliš, napiši { $quotient }. Ako uspoređuješ pobjede s porazima, vjerojatnost je { $odds }.
error-unequal-sides = Brojevi u zapisu „{ $found }“ nisu međusobno jednaki. Provjeri ih ili napiši samo jedan broj.

## How many trials are enough

enough-no-trials = Procjene još nema jer nije odigran nijedan pokus. U prvih nekoliko pokusa procjena će se jako mijenjati.
enough-too-few = Pokusa je još premalo da bi se moglo reći koliko je procjena blizu točne vrijednosti. Odigraj više pokusa.
enough-no-spread = Ovdje svaki pokus daje isti rezultat pa je procjena uvijek točna.
enough-one-sided = Ova je vjerojatnost vrlo blizu 0 % ili 100 % pa će svi tvoji pokusi vjerojatno završiti jednako. Samo račun pokazuje da nije točno 0 % ni 100 %.
enough-spread = Nakon { $trials } pokusa procjena u otprilike 95 od 100 slučajeva odstupa od točne vrijednosti najviše ±{ $margin }. Za upola manje odstupanje treba ti četiri puta više pokusa.
enough-precision = Da bi procjena u 95 od 100 slučajeva odstupala najviše ±{ $margin }, trebaš { $needed }.
points-whole = { $points } { $points ->
        [one] postotni bod
        [few] postotna boda
       *[other] postotnih bodova
    }
points-decimal = { $points } postotnih bodova
enough-about = otprilike { $trials } { $trials ->
        [one] pokus
       *[other] pokusa
    }
enough-too-many = više od { $limit } pokusa
enough-race = Najbolji je izbor „{ $best }“, a drugi po redu „{ $other }“. Da bi izbor „{ $best }“ bio ispred izbora „{ $other }“ u 95 od 100 slučajeva, trebaš { $needed }. { $now }
enough-race-settled = Toliko pokusa već imaš.
enough-race-open = S manje pokusa može slučajno voditi i lošiji izbor.
enough-tie = Izbori „{ $best }“ i „{ $other }“ točno su jednako dobri. Koliko god dugo igraš, samo sreća odlučuje koji vodi.
enough-no-rival = Ovdje postoji samo jedan izbor pa ga nemaš s čime usporediti.
enough-never = Nijedan broj pokusa ne može dokazati točan razlomak. Simulacija provjerava tvoj odgovor, a dokazuje ga samo račun.

## What a problem says where it has no words of its own

literal = { $text }
error-literal = { $text }
rules-and-question = { $rules } { $question }
outcome-yes = da
outcome-no = ne
usual-axis = { $step ->
        [1] Rezultat
       *[other] Rezultat (nacrtan s korakom { $step })
    }
usual-chart = Vjerojatnost svakog rezultata
usual-table = Jednako vjerojatni slučajevi prema rezultatu (ukupno { $total })
usual-table-played = Rezultati koji su se već pojavili
usual-answer = Najbolji je odgovor { $guess }.
usual-answer-tie = Ovi su odgovori najbolji i imaju jednaku vjerojatnost: { $guesses }.
usual-answer-many = Mnogo je odgovora jednako dobro. Broj je najboljih odgovora { $guesses }.
best-guess = Najbolji odgovor
in-quotes = „{ $text }“
usual-scene = Rezultat je ovog pokusa { $outcome }.
usual-why-cases = Igra se može odvijati na mnogo načina i svi su jednako vjerojatni. Broj je tih slučajeva { $total }. Tablica pokazuje koliko ih daje koji rezultat.
usual-why-counted = U ovom se pitanju broje samo neki slučajevi. To su slučajevi s rezultatima { $outcomes }. Njihov je broj:
usual-why-hits = { $number ->
        [0] Nijedan slučaj ne odgovara pitanju pa je broj povoljnih slučajeva:
       *[other] Pitanju odgovaraju ovi rezultati: { $outcomes }. Zbroji njihove slučajeve:
    }
usual-why-chance = Vrijednost „{ $figure }“ dobiješ tako da broj povoljnih slučajeva podijeliš brojem svih slučajeva koji se broje:
usual-why-gain = Vrijednost „{ $figure }“ dobiješ tako da od prve vjerojatnosti oduzmeš drugu:
usual-why-mean = Vrijednost „{ $figure }“ dobiješ tako da zbrojiš iznose svih slučajeva koji se broje i zbroj podijeliš njihovim brojem:
figure-unknown = nije poznato
error-too-many-outcomes = Ova igra ima više od { $limit } različitih rezultata pa ih nije moguće ispisati. Promijeni pokus tako da daje jednostavniji rezultat, na primjer zbroj ili broj pogodaka.
