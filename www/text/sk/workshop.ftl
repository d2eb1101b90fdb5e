workshop-heading = Otestuj svoj program
workshop-lead = Napíš v Pythone alebo v C++ program, ktorý chceš odovzdať, alebo otvor jeho súbor a Kocka ho otestuje. Program beží v tvojom prehliadači, takže nemusíš nič inštalovať.
workshop-no-python = V tejto kópii Kocky sa nedá spustiť Python ani C++. Ak chceš použiť editor, otvor Dielňu na webovej stránke Kocky. Tu môžeš pomocou kopírovania a vkladania otestovať program v ľubovoľnom jazyku.
workshop-game = Úloha
workshop-all-levels = Kasíno, všetkých deväť úrovní
workshop-language = Programovací jazyk
workshop-time-limit = Časový limit

## Python

workshop-program = Tvoj program v Pythone
workshop-starter = Vráť sa k šablóne
workshop-editor-note = Tvoj program zostáva uložený v tomto prehliadači a do odkazu sa nikdy nedostane. Kláves Tab posunie riadok doprava a Shift+Tab ho posunie späť. Ak chceš z editora odísť pomocou klávesnice, stlač Esc a potom Tab.
workshop-preview = V náhľade sa program nedá upravovať. Každý čitateľ začína s touto šablónou a píše si vlastný program.
workshop-differs = V súťaži má program na každú hru 2 sekundy. Python tu beží pomalšie, preto sa časy budú líšiť. Vždy vypisuj s flush=True, aby sa každý riadok hneď odoslal.
workshop-judge = Otestuj môj program
workshop-short-game = Alebo spusti jednu krátku hru:
workshop-idle = Tu sa objavia výsledky. Pri prvom spustení sa stiahne Python, ktorý má asi 13 MB.
workshop-opening = Python číta tvoj súbor…
workshop-loading = Načítava sa Python…
workshop-running = Tvoj program hrá…
workshop-stopped = Program bol na tvoj pokyn zastavený.
workshop-tried = Hra sa skončila. Za krátku hru sa body nedávajú.
workshop-points = Body: { $points }/{ $most }
workshop-outdated = Program sa zmenil, preto tieto výsledky už neplatia. Spusti ho znova.
error-python-not-loaded = Editor alebo Python sa nepodarilo načítať. Treba skontrolovať pripojenie.
workshop-try-by-hand = Svoj program môžeš otestovať nižšie pomocou kopírovania a vkladania.
error-undecodable-program = Python nevie tento súbor prečítať, preto sa nič nezmenilo. Ulož ho vo svojom editore v kódovaní UTF-8 a otvor ho znova. Python hlási: { $cause }

## Explanations

workshop-dialogue = Dialóg
workshop-dialogue-end = Dialóg až po toto kolo
workshop-casino = kasíno
workshop-you = ty
workshop-errors = Chybové správy (štandardný chybový výstup)
workshop-expected = Správny výstup
workshop-show-line = Prejdi na riadok { $line }
workshop-limit-threads = Toto je obmedzenie stránky: Python v prehliadači nevie spúšťať vlákna ani ďalšie procesy. Zavolaj svoju funkciu priamo.
workshop-limit-module = Toto je obmedzenie stránky: Python v prehliadači tento modul nemá. Odstráň riadky, ktoré ho používajú.
workshop-limit-package = Skontroluj názov modulu. Sú tu len moduly, ktoré sú súčasťou Pythonu, takže balíky ako numpy chýbajú.
workshop-limit-bits = Môže to byť obmedzenie stránky: Python v prehliadači je 32-bitový, preto dĺžka, index alebo prvok poľa (array) často nemôže prekročiť približne 2 miliardy. Bežné celé čísla takéto obmedzenie nemajú.
workshop-limit-depth = Môže to byť obmedzenie stránky: Python v prehliadači nezvládne takú hlbokú rekurziu ako inde a s functools.cache zvládne len asi 400 vnorených volaní. Použi radšej cyklus alebo volaj funkciu postupne od malých hodnôt, aby si ich výsledky zapamätala.
workshop-limit-memory = Tvoj program potreboval viac pamäte než 512 MB, ktoré táto stránka dovoľuje.

## Copy and paste

workshop-by-hand = Ľubovoľný jazyk, kopírovaním a vkladaním
workshop-paste-rules = Skopíruj vstup, spusti na ňom svoj program kdekoľvek, napríklad v online editore C++, a vlož sem, čo vypísal. Výsledok každého testu zostáva uložený v tomto prehliadači.
workshop-level-rules = { workshop-paste-rules } Bod za úroveň získaš, keď program prejde všetkými jej testami (spolu { $games }).
workshop-live-rules = V hre B kasíno odpovedá na každú tvoju voľbu dverí, preto hráš krátku hru kolo po kole. Spusti svoj program, zadávaj mu riadky od kasína a sem píš, čo vypíše.
workshop-level = Úroveň
workshop-test = Test { $test }/{ $tests }
workshop-give = Zadaj programu tento vstup
workshop-copy-input = Kopíruj celý vstup
workshop-answer = Odpoveď tvojho programu: { $what }
workshop-send = Pošli
workshop-restart = Začni odznova
