## Panels

rules = Pravila
controls = Postavke
answer = Odgovor
chart = Grafikon
simulation = Simulacija
table = Tablica
why = Zašto?
exercises = Vježbe
convergence = Gledaj kako se procjena smiruje
enough = Koliko je pokusa dovoljno?
to-program = Od matematike do programa

## Answer and controls

counting = Računam…
reset-parameters = Vrati uobičajene vrijednosti
counted = ubrojeno: { $counted }
figure = Veličina
precision = Preciznost
best = najbolje

## Simulation

trials-played = { $trials ->
        [0] Još nema pokusa
        [one] { $trials } pokus
        [few] { $trials } pokusa
       *[other] { $trials } pokusa
    }
keep-going = Igraj dalje
stop = Zaustavi
reset-trials = Poništi
reseed = Novi seed
seed = Seed

## Charts and tables

legend-played = simulacija s intervalom od 95 %
chart-hint = Klikni na grafikon i pogledaj što broji.
chart-values = Vrijednosti u tablici
convergence-legend = Ravna crta točna je vrijednost, a vijugava je procjena. Za svaki pojedini broj pokusa unutar je pojasa u otprilike 95 od 100 slučajeva, pa povremeno iz njega izađe.
after-reveal = Ovo će se pojaviti kad otkriješ odgovor.
column-cases = Slučajevi
show-cases = Prikaži
ways = { $ways } { $ways ->
        [one] način
       *[other] načina
    }
exporting = Zapisujem datoteku…
copy-as = Kopiraj kao
plain-text = Tekst

## Predictions and exercises

predict-first = Prvo predvidi
exercise = Vježba
your-guess = Tvoja prognoza
your-answer = Tvoj odgovor, na primjer 2/7 ili 0,29 ili 29 %
commit = Potvrdi
check = Provjeri
give-up = Prikaži odgovor
reveal = Otkrij odgovor
you-predicted = Tvoj odgovor: { $typed }.
now-simulate = Odigraj nekoliko pokusa i pogledaj slažu li se s tobom, a zatim otkrij odgovor.
exact-answer = Točan odgovor: { $answer }.
well-done = Bravo!
not-this-time = Ovaj put ne.
see-why = Objašnjenje je dolje, pod „Zašto?“.
error-not-a-chance = Vjerojatnost je broj od 0 do 1. Ako misliš na postotak, dodaj znak %.
from-contest = S natjecanja
try-exercise = Pokušaj

## Programs

starters = Kreni od predloška:
test-in-workshop = Isprobaj ga u radionici
show-hint = Prikaži savjet { $number } od { $hints }
show-solutions = Prikaži ogledna rješenja
formula = Formula
