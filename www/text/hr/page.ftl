## Frame

views = Prikazi
language = Jezik
theme = Tema
theme-auto = Auto
theme-light = Svijetla
theme-dark = Tamna
for-teachers = Za nastavnike:
example-lesson = Lekcija od 45 minuta
offline-file = Kocka u jednoj datoteci, bez interneta
privacy = Kocka radi u tvojem pregledniku i nikoga ne prati.
open-in-kocka = Otvori u Kocki
back = Natrag
error-broken-link = Dio ove poveznice je preskočen. { $reason }
error-unknown-view = Ne postoji prikaz „{ $found }“.
error-link-too-long = U poveznicu stane najviše { $limit } bajtova ulaza.
error-worker-failed = Računanje je stalo, vjerojatno zbog manjka memorije. Pokušaj s manjim vrijednostima ili ponovno učitaj stranicu.
error-unreadable-file = Datoteku nije moguće pročitati. Odaberi je ponovno ili zalijepi njezin tekst.

## Common controls

copy = Kopiraj
copied = Kopirano
copy-failed = Preglednik nije dopustio kopiranje. Označi tekst i kopiraj ga ručno.
copy-whole = Kopiraj sve znamenke
clear = Obriši
close = Zatvori
print = Ispiši
previous = Natrag
next = Dalje
page = Stranica
page-number = Stranica { $page }
page-of = Stranica { $page } od { $pages }
open-file = Otvori datoteku…
text-excerpt = Ovaj je tekst dug pa vidiš samo njegov početak. Upotrebljava se cijeli.

## Paste box

solve-title = Zalijepi ulaz
solve-heading = Zalijepi ulaz s natjecanja
solve-lead = Kocka prepoznaje kasino i Go Fish te odgovara dok pišeš. Nemaš ulaz pri ruci? Isprobaj primjer.
input = Ulaz
output = Izlaz
samples = Primjeri:
generate-game = Izmisli igru Go Fish
not-in-link = Ovaj je ulaz predug da bi stao u poveznicu.
output-empty = Ovdje će se pojaviti odgovor.
output-none = Još nema odgovora: pogledaj poruku ispod.
output-hidden = Predvidi poteze ispod pa ćeš vidjeti izlaz.
output-excerpt = Vidiš samo početak. „Kopiraj“ uzima sve.
show-place = Pokaži mi gdje
grade-this = Ocijeni prognoze
open-lab = Istraži: { $lab }
or-explore = Ili istraži neki zadatak

## A game of Go Fish

whole-game = Pogledaj cijelu igru
whole-game-rules = Igrač na potezu od drugoga traži neku oznaku. Ako dobije karte ili izvuče baš tu oznaku, traži ponovno; inače je na potezu igrač kojega je pitao. Četiri karte iste oznake čine poker i odlažu se.
replay = Tijek igre
replay-position = { $moves ->
        [0] Dijeljenje
       *[other] Potez { $moves } od { $last }
    }
player = Igrač { $player }
on-turn = na potezu
pokers = Pokeri ({ $count }):
deck = Špil, od vrha
find-mistake = Pronađi moju pogrešku
your-output = Što je ispisao tvoj program
find-mistake-hint = Zalijepi svoj izlaz za ovu igru. Ako je pogrešan, Kocka će potražiti čestu pogrešku koja ga daje.
show-move = Prikaži taj potez
show-replay = Idi na tijek igre
