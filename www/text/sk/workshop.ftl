workshop-title = Dielňa
workshop-heading = Otestuj svoj program
workshop-lead = Napíš v Pythone program, ktorý chceš odovzdať, alebo otvor jeho súbor a daj ho otestovať. Beží v tvojom prehliadači, netreba nič inštalovať.
workshop-no-python = V tejto kópii Kocky sa Python spustiť nedá. Editor nájdeš v Dielni na stránke Kocky, keď ju otvoríš na jej webovej adrese. Tu môžeš otestovať program v ľubovoľnom jazyku kopírovaním.
workshop-game = Úloha
workshop-all-levels = Kasíno, všetkých deväť úrovní
workshop-time-limit = Časový limit

## Python

workshop-program = Tvoj program v Pythone
workshop-starter = Späť na kostru
workshop-undo = Vrátiť zmenu
workshop-editor-note = Rozpísaný program zostáva v tomto prehliadači a do odkazu sa nikdy nedostane. Ctrl+] riadok odsadí a Ctrl+[ odsadenie zruší.
workshop-differs = Meranie času a vyprázdňovanie výstupu sa môžu líšiť od súťažného testovača. Ten dáva 2 s na hru a Python je tu pomalší. Vždy vypisuj s flush=True.
workshop-judge = Otestuj môj program
workshop-short-game = Alebo spusti jednu krátku hru:
workshop-idle = Tu sa objavia výsledky. Prvé spustenie stiahne Python, asi 13 MB.
workshop-loading = Načítava sa Python…
workshop-running = Tvoj program hrá…
workshop-stopped = Zastavené.
workshop-tried = Hra sa skončila. Za krátku hru body nie sú.
workshop-points = Body: { $points } z { $most }
workshop-not-loaded = Editor alebo Python sa nepodarilo načítať. Skontroluj pripojenie a obnov stránku, alebo program otestuj kopírovaním nižšie.
workshop-not-kept = Tento prehliadač nedovolí Kocke uložiť rozpísaný program. Pred odchodom si ho stiahni.
workshop-not-python = Tento súbor vyzerá ako C alebo C++ a tu beží iba Python. Otestuj ho kopírovaním nižšie.

## Explanations

workshop-dialogue = Rozhovor
workshop-dialogue-end = Rozhovor po toto kolo
workshop-casino = kasíno
workshop-you = ty
workshop-errors = Chybový výstup
workshop-expected = Správny výstup
workshop-show-line = Prejsť na riadok { $line }

## Copy and paste

workshop-by-hand = Ľubovoľný jazyk, kopírovaním
workshop-paste-rules = Skopíruj vstup, spusti na ňom svoj program kdekoľvek, napríklad v online editore C++, a vlož sem, čo vypísal.
workshop-level-rules = { workshop-paste-rules } Na bod za úroveň treba prejsť všetkými jej testami, spolu { $games }.
workshop-live-rules = V hre B kasíno odpovedá na tvoj výber dverí, preto hráš krátku hru kolo po kole. Spusti svoj program, zadávaj mu riadky kasína a sem píš, čo vypíše.
workshop-level = Úroveň
workshop-test = Test { $test } z { $tests }
workshop-give = Zadaj programu tento vstup
workshop-copy-input = Kopírovať celý vstup
workshop-answer = Odpoveď tvojho programu: { $what }
workshop-send = Odoslať
workshop-restart = Začať odznova
