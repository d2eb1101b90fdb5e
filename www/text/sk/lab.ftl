## Panels

rules = Pravidlá
controls = Nastavenia
answer = Odpoveď
chart = Graf
simulation = Simulácia
table = Tabuľka
why = Prečo?
exercises = Cvičenia
convergence = Pozri, ako sa odhad spresňuje
enough = Koľko pokusov stačí?
lab-to-story = Zahraj si príbeh
to-program = Od matematiky k programu

## Answer and controls

counting = Počítam…
reset-parameters = Vráť obvyklé hodnoty
counted = zarátané pokusy: { $counted }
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
reset-trials = Začni odznova
reseed = Zmeň losovanie
seed = Číslo losovania
seed-meaning = Číslo losovania určuje, ako dopadne náhoda. S rovnakým číslom dostaneš vždy rovnaké pokusy.
earlier-run = Vráť predošlé pokusy ({ $trials })

## Charts and tables

chart-hint = Klikni na graf a uvidíš, ktoré možné výsledky sú v ňom zarátané.
chart-values = Hodnoty v tabuľke
convergence-legend = Rovná čiara je presná hodnota. Kľukatá čiara je odhad. V každom bode je odhad vo vyfarbenom páse s pravdepodobnosťou asi 95 %, takže občas bude aj mimo neho.
after-reveal = Toto sa ukáže, keď odkryješ odpoveď.
column-cases = Možné výsledky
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
your-amount = Tvoja odpoveď, napríklad 3 alebo 7/2 alebo 3,5
commit = Potvrď
check = Skontroluj
give-up = Ukáž odpoveď
reveal = Odkry odpoveď
try-again = Skús znova
earlier-answer = Vráť moju predošlú odpoveď
you-predicted = Tvoja odpoveď: { $typed }.
now-simulate = Spusti niekoľko pokusov a pozri sa, či sa zhodujú s tvojou odpoveďou. Potom odkry správnu odpoveď.
exact-answer = Presná odpoveď je { $answer }.
well-done = Výborne!
not-this-time = To nie je správna odpoveď.
see-why = Vysvetlenie nájdeš, keď nižšie otvoríš časť „Prečo?“.
error-not-a-chance = Pravdepodobnosť je číslo od 0 do 1. Ak myslíš percentá, pridaj znak %.
error-no-answer = Najprv napíš svoju odpoveď.
from-contest = Zo súťaže
try-exercise = Skús to

## Programs

starters = Začni so šablónou programu:
test-in-workshop = Otestuj program v Dielni
show-hint = Ukáž radu { $number }/{ $hints }
show-solutions = Ukáž vzorové riešenia
solutions-question = Najviac sa naučíš, keď si program napíšeš vlastnými silami. Keď riešenie raz uvidíš, už ho nemôžeš objaviť. Chceš ho vidieť teraz?
solutions-yes = Áno, ukáž riešenia
formula = Vzorec
