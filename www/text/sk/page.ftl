## Frame

views = Časti
language = Jazyk
theme = Vzhľad
theme-auto = Auto
theme-light = Svetlý
theme-dark = Tmavý
for-teachers = Pre učiteľov:
example-lesson = Lekcia na 45 minút
offline-file = Kocka v jednom súbore, bez internetu
privacy = Kocka beží v tvojom prehliadači a nikoho nesleduje.
open-in-kocka = Otvor v Kocke
back = Späť
error-broken-link = Časť tohto odkazu sme preskočili. { $reason }
error-unknown-view = Časť „{ $found }“ tu nie je.
error-link-too-long = Do odkazu sa zmestí najviac { $limit } bajtov vstupu.
error-worker-failed = Výpočet sa zastavil, asi mu chýbala pamäť. Skús menšie hodnoty alebo načítaj stránku znova.
error-unreadable-file = Súbor sa nepodarilo prečítať. Vyber ho znova alebo vlož jeho text.

## Common controls

copy = Kopíruj
copied = Skopírované
copy-failed = Prehliadač kopírovanie nedovolil. Označ text a skopíruj ho ručne.
copy-whole = Kopíruj všetky číslice
clear = Vymaž
close = Zavri
print = Vytlač
previous = Späť
next = Ďalej
page = Strana
page-number = Strana { $page }
page-of = Strana { $page } z { $pages }
open-file = Otvor súbor…
text-excerpt = Tento text je dlhý, preto vidíš len jeho začiatok. Použije sa celý.

## Paste box

solve-title = Vlož vstup
solve-heading = Vlož súťažný vstup
solve-lead = Kocka spozná kasíno aj Go Fish a odpovedá, kým píšeš. Nemáš po ruke vstup? Skús príklad.
input = Vstup
output = Výstup
samples = Príklady:
generate-game = Vymysli hru Go Fish
not-in-link = Tento vstup je pridlhý, do odkazu sa nezmestí.
output-empty = Tu sa objaví odpoveď.
output-none = Odpoveď zatiaľ nie je: pozri správu nižšie.
output-hidden = Výstup uvidíš, keď si nižšie tipneš ťahy.
output-excerpt = Vidíš len začiatok. „Kopíruj“ vezme všetko.
show-place = Ukáž mi kde
grade-this = Ohodnoť tipy
open-lab = Preskúmaj: { $lab }
or-explore = Alebo preskúmaj niektorú úlohu

## A game of Go Fish

whole-game = Prehraj si celú hru
whole-game-rules = Hráč na ťahu si od iného vypýta hodnotu. Ak karty dostane alebo si potiahne práve tú hodnotu, pýta znova; inak je na ťahu ten, koho sa pýtal. Štyri karty jednej hodnoty tvoria kvarteto a odkladajú sa.
replay = Priebeh hry
replay-position = { $moves ->
        [0] Rozdanie
       *[other] Ťah { $moves } z { $last }
    }
player = Hráč { $player }
on-turn = na ťahu
pokers = Kvartetá ({ $count }):
deck = Balíček, zhora
find-mistake = Nájdi moju chybu
your-output = Čo vypísal tvoj program
find-mistake-hint = Vlož svoj výstup pre túto hru. Ak je nesprávny, Kocka pohľadá častú chybu, ktorá k nemu vedie.
show-move = Ukáž ten ťah
show-replay = Prejdi na priebeh hry
