## Panels

rules = Pravidlá
controls = Nastavenia
answer = Odpoveď
chart = Graf
simulation = Simulácia
table = Tabuľka
why = Prečo?
exercises = Cvičenia
convergence = Pozri, ako sa odhad ustaľuje
enough = Koľko pokusov stačí?
to-program = Od matematiky k programu

## Answer and controls

counting = Počítam…
reset-parameters = Späť na obvyklé hodnoty
counted = zarátaných: { $counted }
figure = Veličina
precision = Presnosť
best = najlepšie

## Simulation

trials-played = { $trials ->
        [0] Zatiaľ žiadne pokusy
        [one] 1 pokus
        [few] { $trials } pokusy
       *[other] { $trials } pokusov
    }
keep-going = Hraj ďalej
stop = Zastav
reset-trials = Vynuluj
reseed = Nový seed
seed = Seed

## Charts and tables

legend-played = simulácia s 95 % intervalom
chart-hint = Klikni na graf a uvidíš, čo sa v ňom ráta.
chart-values = Hodnoty v tabuľke
convergence-legend = Rovná čiara je presná hodnota a kľukatá je odhad. Pri každom počte pokusov je v páse asi v 95 prípadoch zo 100, takže z neho občas vybehne.
after-reveal = Toto sa ukáže, keď odkryješ odpoveď.
column-cases = Prípady
show-cases = Ukáž
ways = { $ways } { $ways ->
        [one] spôsob
        [few] spôsoby
       *[other] spôsobov
    }
exporting = Zapisujem súbor…
copy-as = Kopíruj ako
plain-text = Text

## Predictions and exercises

predict-first = Najprv si tipni
exercise = Cvičenie
your-guess = Tvoj tip
your-answer = Tvoja odpoveď, napríklad 2/7 alebo 0,29 alebo 29 %
commit = Potvrď
check = Skontroluj
give-up = Ukáž odpoveď
reveal = Odkry odpoveď
you-predicted = Tvoja odpoveď: { $typed }.
now-simulate = Zahraj pár pokusov a pozri sa, či ti dajú za pravdu. Potom odkry odpoveď.
exact-answer = Presná odpoveď: { $answer }.
well-done = Výborne!
not-this-time = Tentoraz nie.
see-why = Vysvetlenie nájdeš nižšie v časti „Prečo?“.
error-not-a-chance = Šanca je číslo od 0 do 1. Ak myslíš percentá, pridaj znak %.
from-contest = Zo súťaže
try-exercise = Skús to

## Programs

starters = Začni z kostry:
test-in-workshop = Otestuj ho v dielni
show-hint = Ukáž radu { $number } z { $hints }
show-solutions = Ukáž vzorové riešenia
formula = Vzorec
