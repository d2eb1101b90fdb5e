## Frame

views = Časti
menu = Menu
menu-labs = Laboratóriá
menu-more = Hraj a programuj
start = Úvod
projector = Ukáž na projektore
leave-projector = Ukonči zobrazenie pre projektor
language = Jazyk
theme = Vzhľad
theme-auto = Auto
theme-light = Svetlý
theme-dark = Tmavý
for-teachers = Pre učiteľov:
example-lesson = Lekcia na 45 minút
offline-file = Kocka v jednom súbore, bez internetu
privacy = Kocka nikoho nesleduje. Tvoju prácu si ukladá iba v tomto prehliadači.
forget = Vymaž všetko uložené
forget-embed = Vymaž moju prácu
forgotten = Tvoja práca je z tohto prehliadača vymazaná. Vrátiť sa to dá, len kým nejdeš ďalej alebo neobnovíš stránku.
licences = Licencie
open-in-kocka = Otvor v Kocke
back = Späť
error-broken-link = Kocka preskočila časť tohto odkazu. { $reason }
error-unknown-view = Časť s názvom „{ $found }“ neexistuje.
error-link-too-long = Do odkazu sa zmestí najviac { $limit } bajtov vstupu.
error-worker-failed = Na výpočet nestačila pamäť. Zavri niektoré iné karty prehliadača alebo skús menšie čísla.
error-view-not-loaded = Niečo z tejto časti stránky sa nepodarilo stiahnuť. Skontroluj pripojenie a skús to znova.
error-newer-link = Tento odkaz má formát { $format }, na ktorý treba novšiu Kocku. Niektoré jeho časti môžu chýbať alebo byť iné.
view-loading = Načítavam…
error-own-fault = Výpočet sa zastavil pre chybu v Kocke. Nie je to tvoja vina, skús iné čísla. Popis chyby: { $cause }
error-language-not-loaded = Vybraný jazyk sa nepodarilo stiahnuť, preto stránka zostáva v slovenčine. Skontroluj pripojenie a vyber ho znova.
error-not-kept = Tento prehliadač nedovoľuje Kocke ukladať tvoju prácu. Skôr než zo stránky odídeš, ulož si prácu do súboru.
error-unreadable-file = Súbor sa nepodarilo prečítať. Vyber ho znova alebo vlož jeho text.
error-empty-file = Tento súbor je prázdny, preto sa nič nezmenilo.
error-not-a-text-file = Tento súbor nie je obyčajný text, preto sa nič nezmenilo. Otvor ho v programe, v ktorom vznikol, skopíruj text a vlož ho sem.

## Common controls

copy = Kopíruj
copied = Skopírované
copy-failed = Prehliadač nedovolil kopírovanie. Označ text a skopíruj ho ručne.
copy-whole = Kopíruj všetky číslice
clear = Vymaž
close = Zavri
undo = Vráť zmenu
redo = Obnov zmenu
print = Vytlač
previous = Späť
next = Ďalej
page = Strana
page-number = Strana { $page }
page-of = Strana { $page }/{ $pages }
open-file = Otvor súbor…
save-file = Ulož do súboru
text-excerpt = Tento text je dlhý, preto v poli vidíš len jeho časť. Kocka použije celý text.
text-from-line = Ukáž od riadka

## The start view

start-heading = Vyhráš hru s dverami?
start-why = Zostať, alebo zmeniť dvere? Zisti to
start-problems = Päť hier a matematika, ktorá je za nimi
start-own-game = Vytvor si vlastnú hru
start-teachers = Pre učiteľov
start-teachers-lead = Každá lekcia trvá 45 minút a obsahuje poznámky pre vás. Každý príbeh či laboratórium môžete tiež ukázať na projektore alebo pridať do svojich materiálov cez „Zdieľaj alebo vlož na svoju stránku“.
start-make-worksheet = Vytvoriť pracovný list
start-make-lesson = Zostaviť vlastnú lekciu
class-title = Hodnotenie triedy
start-make-class = Ohodnotiť programy celej triedy
workshop-title = Dielňa
example-lesson-casino = Lekcia: Ako prekabátiť kasíno
example-lesson-waiting = Lekcia: Ako dlho treba čakať?
example-lesson-own-game = Lekcia: Vytvor si vlastnú hru

## Paste box

solve-title = Vlož vstup
solve-heading = Vlož súťažný vstup
solve-lead = Kocka rozpozná vstupy pre kasíno aj pre Go Fish a odpovedá už počas písania. Ak nemáš vstup, vyskúšaj niektorý príklad. Môžeš sem vložiť aj hru napísanú v Pythone.
input = Vstup
output = Výstup
samples = Príklady:
generate-game = Vymysli hru Go Fish
not-in-link = Tento vstup je pridlhý a do odkazu sa nezmestí. V tomto prehliadači zostane uložený, ale v odkaze, ktorý niekomu pošleš, nebude.
output-empty = Tu sa objaví odpoveď.
output-none = Odpoveď zatiaľ chýba. Dôvod nájdeš v správe nižšie.
output-hidden = Výstup uvidíš, keď si nižšie tipneš ťahy.
output-excerpt = Tu vidíš len začiatok. Pri kopírovaní alebo uložení dostaneš celý text.
show-place = Ukáž mi, kde
grade-this = Ohodnoť tipy
open-lab = Preskúmaj túto hru: { $lab }
pasted-python = Tento text je program v Pythone, nie súťažný vstup. Ak hrá hru, v ktorej rozhoduje náhoda, Kocka môže vypočítať presnú odpoveď. Ak rieši súťažnú úlohu, môžeš ho otestovať v Dielni.
open-as-experiment = Otvor ho ako hru

## The ways to games written in Python

experiment-title = Tvoja hra
experiment-teaser = Napíš hru na pár riadkov v Pythone a dostaneš presnú odpoveď.
library-title = Knižnica
library-teaser = Narodeniny, craps, „Človeče, nehnevaj sa“ a mnoho ďalších klasických hier s náhodou.
change-game = Uprav túto hru
add-to-worksheet = Pridaj do pracovného listu alebo testu

## A game of Go Fish

whole-game = Prehraj si celú hru
whole-game-rules = Hráč si od iného hráča vypýta karty jednej hodnoty. Hodnota je číslo na karte. Ak nejaké karty dostane, pýta si znova. Ak nie, potiahne si kartu z balíčka. Ak má táto karta hodnotu, ktorú si pýtal, tiež si pýta znova. Inak je na ťahu hráč, od ktorého karty pýtal. Štyri karty rovnakej hodnoty sa volajú kvarteto a odkladajú sa nabok.
replay = Priebeh hry
replay-position = { $moves ->
        [0] Rozdanie kariet
       *[other] Ťah { $moves }/{ $last }
    }
player = Hráč { $player }
on-turn = na ťahu
pokers = Kvartetá ({ $count }):
deck = Balíček, od vrchnej karty
find-mistake = Nájdi moju chybu
your-output = Čo vypísal tvoj program
find-mistake-hint = Vlož, čo tvoj program vypísal pre túto hru. Ak je výstup nesprávny, Kocka pohľadá časté chyby, ktoré vedú k rovnakému výstupu.
show-move = Ukáž ten ťah
show-replay = Prejdi na priebeh hry
