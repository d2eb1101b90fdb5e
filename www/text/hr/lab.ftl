## Panels

rules = Pravila
controls = Postavke
answer = Odgovor
chart = Grafikon
simulation = Simulacija
table = Tablica
why = Zašto?
exercises = Vježbe
convergence = Gledaj kako procjena postaje točnija
enough = Koliko je pokusa dovoljno?
lab-to-story = Odigraj priču
to-program = Od matematike do programa

## Answer and controls

counting = Računam…
reset-parameters = Vrati uobičajene vrijednosti
counted = ubrojeni pokusi: { $counted }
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
reset-trials = Počni ispočetka
reseed = Promijeni sjeme
seed = Sjeme
seed-meaning = Sjeme je broj koji određuje kako će ispasti slučajni pokusi. Isto sjeme uvijek daje iste pokuse.
earlier-run = Vrati prijašnje pokuse ({ $trials })

## Charts and tables

chart-hint = Klikni na grafikon i vidjet ćeš koji su ishodi u njemu ubrojeni.
chart-values = Vrijednosti u tablici
convergence-legend = Ravna crta pokazuje točnu vrijednost. Izlomljena crta pokazuje procjenu. U svakoj je točki procjena unutar osjenčanog pojasa s vjerojatnošću od oko 95 %, pa će ponekad biti i izvan njega.
after-reveal = Ovo će se pojaviti kad otkriješ odgovor.
column-cases = Ishodi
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
your-guess = Tvoj odgovor
your-answer = Tvoj odgovor, na primjer 2/7 ili 0,29 ili 29 %
your-amount = Tvoj odgovor, na primjer 3 ili 7/2 ili 3,5
commit = Potvrdi
check = Provjeri
give-up = Prikaži odgovor
reveal = Otkrij odgovor
try-again = Pokušaj ponovno
earlier-answer = Vrati moj prijašnji odgovor
you-predicted = Tvoj odgovor: { $typed }.
now-simulate = Izvedi nekoliko pokusa i pogledaj slažu li se s tvojim odgovorom. Zatim otkrij točan odgovor.
exact-answer = Točan je odgovor { $answer }.
well-done = Bravo!
not-this-time = To nije točan odgovor.
see-why = Za objašnjenje dolje otvori dio „Zašto?“.
error-not-a-chance = Vjerojatnost je broj od 0 do 1. Ako misliš na postotak, dodaj znak %.
error-no-answer = Najprije upiši svoj odgovor.
from-contest = S natjecanja
try-exercise = Pokušaj

## Programs

starters = Kreni od predloška programa:
test-in-workshop = Testiraj program u Radionici
show-hint = Prikaži savjet { $number } od { $hints }
show-solutions = Prikaži ogledna rješenja
solutions-question = Najviše naučiš kad napišeš vlastiti program. Kad jednom vidiš rješenje, više ga ne možeš samostalno otkriti. Želiš li ga sada vidjeti?
solutions-yes = Da, prikaži rješenja
formula = Formula
