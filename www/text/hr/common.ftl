at-place = Redak { $line }, stupac { $column }: { $message }

## Parameters

error-unknown-problem = Ne postoji zadatak „{ $found }“. Odaberi jedan od ovih: { $known }.
error-unknown-parameter = Ovdje nema parametra „{ $name }“. Postoje ovi: { $known }.
error-repeated-parameter = Parametar { $name } zadan je dvaput. Ostavi samo jedan.
error-unknown-choice = Parametar { $name } ne može biti „{ $found }“. Odaberi jednu od mogućnosti: { $known }.
error-parameter-not-whole = Parametar { $name } mora biti cijeli broj od { $low } do { $high }, a ne „{ $found }“.
error-parameter-out-of-range = Parametar { $name } mora biti od { $low } do { $high }, a ne { $found }.
error-not-a-value = „{ $found }“ nije broj. Napiši ga, na primjer, kao 2 ili 2,5 ili 5/2.
error-ambiguous-value = „{ $found }“ može se pročitati na dva načina. Napiši ili { $grouped } ili { $decimal }.
error-value-too-long = Broj smije imati najviše { $limit } znakova.

## Figures and tables

exact = točno
played = simulacija
figure-none = ne postoji
interval = { $low } do { $high }
estimate = { $value } (interval od 95 %: { $interval }) { $basis }
estimate-bare = { $value } { $basis }
estimate-of-all = nakon { $trials } pokusa
estimate-of-some = nakon { $trials } pokusa, od kojih se { $counted ->
        [few] broje
       *[other] broji
    } { $counted }
estimate-none = { $trials ->
        [0] još nema pokusa
       *[other] nakon { $trials } pokusa još se nijedan ne broji
    }
column-count = Broj
column-fraction = Razlomak
column-chance = Vjerojatnost
column-simulated = Simulacija
column-interval = Interval od 95 %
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
convergence-title = Kako se procjena smiruje: { $figure }

## Checking answers

mark-exact = Točno, bez zaokruživanja.
mark-rounded = Točno kad se zaokruži. Možeš li naći i točan razlomak?
mark-too-rough = Blizu je, ali pregrubo. Dodaj još jednu znamenku ili napiši razlomak.
mark-missing-percent = Zamalo: ako misliš na postotak, dodaj znak %.
mark-wrong = Nije baš tako. Pokušaj ponovno.

## How many trials are enough

enough-no-trials = Bez pokusa još nema procjene. U prvih nekoliko pokusa jako će skakati.
enough-no-spread = Ovaj broj ovdje ne ovisi o slučaju pa njegova procjena ne može odstupati.
enough-one-sided = Ova je vjerojatnost toliko blizu nule ili sigurnosti da će gotovo sigurno svi pokusi završiti jednako. Razliku pokazuje samo prebrojavanje.
enough-spread = Nakon { $trials } pokusa procjena u otprilike 95 od 100 slučajeva odstupa od točne vrijednosti najviše ±{ $margin }. Za upola manje odstupanje treba ti četiri puta više pokusa.
enough-precision = Za odstupanje od najviše ±{ $margin } uz istu sigurnost trebaš { $needed }.
enough-about = otprilike { $trials } { $trials ->
        [one] pokus
       *[other] pokusa
    }
enough-too-many = više od { $limit } pokusa
enough-race = Najbolji je izbor „{ $best }“, a drugi po redu „{ $other }“. Da bi najbolji vodio u 95 od 100 slučajeva, trebaš { $needed }. { $now }
enough-race-settled = Toliko ih već imaš.
enough-race-open = S manje pokusa često vodi lošiji i u tome nema proturječja.
enough-tie = Izbori „{ $best }“ i „{ $other }“ točno su jednako dobri. Koliko god dugo igraš, samo sreća odlučuje koji vodi.
enough-no-rival = Ovdje postoji samo jedan izbor pa ga nemaš s čime usporediti.
enough-never = Nijedan broj pokusa ne daje točan razlomak. Simulacija provjerava tvoj odgovor, a dokazuje ga samo prebrojavanje.
