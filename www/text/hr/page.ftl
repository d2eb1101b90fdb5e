## Frame

views = Prikazi
menu = Izbornik
menu-labs = Laboratoriji
menu-more = Igraj i piši
start = Početak
projector = Prikaži na projektoru
leave-projector = Zatvori prikaz za projektor
language = Jezik
theme = Tema
theme-auto = Auto
theme-light = Svijetla
theme-dark = Tamna
for-teachers = Za nastavnike:
example-lesson = Lekcija za jedan nastavni sat (45 minuta)
offline-file = Kocka u jednoj datoteci, bez interneta
privacy = Kocka nikoga ne prati. Tvoj rad čuva samo u ovom pregledniku.
forget = Obriši sve spremljeno
forget-embed = Obriši moj rad
forgotten = Tvoj je rad obrisan iz ovog preglednika. To možeš poništiti samo dok ne odeš dalje ili ponovno ne učitaš stranicu.
licences = Licencije
open-in-kocka = Otvori u Kocki
back = Natrag
error-broken-link = Kocka je preskočila dio ove poveznice. { $reason }
error-unknown-view = Ne postoji prikaz s nazivom „{ $found }“.
error-link-too-long = U poveznicu stane najviše { $limit } { $limit ->
        [one] bajt
        [few] bajta
       *[other] bajtova
    } ulaza.
error-worker-failed = Za računanje je ponestalo memorije. Zatvori neke druge kartice preglednika ili pokušaj s manjim brojevima.
error-view-not-loaded = Dio ovog prikaza nije se mogao preuzeti. Provjeri vezu i pokušaj ponovno.
error-newer-link = Ova poveznica ima format { $format }, za koji treba novija Kocka. Neki njezini dijelovi možda nedostaju ili su drukčiji.
view-loading = Učitavam…
error-own-fault = Računanje je stalo zbog pogreške u Kocki. To nije tvoja krivnja, pokušaj s drugim brojevima. Opis pogreške: { $cause }
error-language-not-loaded = Odabrani jezik nije se mogao preuzeti pa stranica ostaje na hrvatskom. Provjeri vezu i odaberi ga ponovno.
error-not-kept = Ovaj preglednik ne dopušta Kocki da čuva tvoj rad. Spremi ga u datoteku prije nego što napustiš stranicu.
error-unreadable-file = Datoteku nije moguće pročitati. Odaberi je ponovno ili zalijepi njezin tekst.
error-empty-file = Ta je datoteka prazna pa se ništa nije promijenilo.
error-not-a-text-file = Ta datoteka nije običan tekst pa se ništa nije promijenilo. Otvori je u programu u kojem je nastala, kopiraj tekst i zalijepi ga ovamo.

## Common controls

copy = Kopiraj
copied = Kopirano
copy-failed = Preglednik nije dopustio kopiranje. Označi tekst i kopiraj ga ručno.
copy-whole = Kopiraj sve znamenke
clear = Obriši
close = Zatvori
undo = Poništi
redo = Ponovi
print = Ispiši
previous = Natrag
next = Dalje
page = Stranica
page-number = Stranica { $page }
page-of = Stranica { $page } od { $pages }
open-file = Otvori datoteku…
save-file = Spremi u datoteku
text-excerpt = Ovaj je tekst dug pa u polju vidiš samo jedan njegov dio. Kocka upotrebljava cijeli tekst.
text-from-line = Prikaži od retka

## The start view

start-heading = Možeš li pogoditi prava vrata?
start-why = Ostati ili promijeniti vrata? Saznaj
start-problems = Pet igara i matematika iza njih
start-own-game = Napravi svoju igru
start-teachers = Za nastavnike
start-teachers-lead = Svaka lekcija traje 45 minuta i sadrži bilješke za vas. Sve priče i laboratorije možete prikazati i na projektoru ili ih umetnuti u svoje materijale s pomoću mogućnosti „Podijeli ili ugradi“.
start-make-worksheet = Izradite radni listić
start-make-lesson = Složite vlastitu lekciju
class-title = Ocjenjivanje razreda
start-make-class = Ocijenite programe cijelog razreda
workshop-title = Radionica
example-lesson-casino = Lekcija: Kako nadmudriti kasino
example-lesson-waiting = Lekcija: Koliko dugo moraš čekati?
example-lesson-own-game = Lekcija: Napravi svoju igru

## Paste box

solve-title = Zalijepi ulaz
solve-heading = Zalijepi ulaz s natjecanja
solve-lead = Kocka prepoznaje ulaze za kasino i za Go Fish te odgovara dok pišeš. Ako nemaš ulaz, isprobaj neki primjer. Možeš zalijepiti i igru napisanu u Pythonu.
input = Ulaz
output = Izlaz
samples = Primjeri:
generate-game = Izmisli igru Go Fish
not-in-link = Ovaj je ulaz predug za poveznicu. Ostaje spremljen u ovom pregledniku, ali ga neće biti u poveznici koju podijeliš.
output-empty = Ovdje će se pojaviti odgovor.
output-none = Još nema odgovora. Razlog piše u poruci ispod.
output-hidden = Predvidi poteze ispod pa ćeš vidjeti izlaz.
output-excerpt = Ovdje vidiš samo početak. Kopiranjem ili spremanjem dobivaš cijeli tekst.
show-place = Pokaži mi gdje
grade-this = Ocijeni odgovore
open-lab = Istraži ovu igru: { $lab }
pasted-python = Ovaj je tekst program u Pythonu, a ne ulaz s natjecanja. Ako igra igru na sreću, Kocka može izračunati točan odgovor. Ako rješava zadatak s natjecanja, možeš ga testirati u Radionici.
open-as-experiment = Otvori ga kao igru

## The ways to games written in Python

experiment-title = Tvoja igra
experiment-teaser = Napiši igru u nekoliko redaka Pythona i dobit ćeš točan odgovor.
library-title = Zbirka
library-teaser = Rođendani, craps, „Čovječe, ne ljuti se“ i još mnogo klasičnih igara na sreću.
change-game = Promijeni ovu igru
add-to-worksheet = Dodaj u radni listić ili test

## A game of Go Fish

whole-game = Pogledaj cijelu igru
whole-game-rules = Igrač od drugog igrača traži karte jedne oznake. Oznaka je broj na karti. Ako dobije koju kartu, traži ponovno. Ako ne dobije, izvlači kartu iz špila. Ako ta karta ima oznaku koju je tražio, također traži ponovno. Inače je na potezu igrač od kojega je tražio karte. Četiri karte iste oznake zovu se poker i odlažu se sa strane.
replay = Tijek igre
replay-position = { $moves ->
        [0] Dijeljenje karata
       *[other] Potez { $moves } od { $last }
    }
player = Igrač { $player }
on-turn = na potezu
pokers = Pokeri ({ $count }):
deck = Špil, od gornje karte
find-mistake = Pronađi moju pogrešku
your-output = Što je ispisao tvoj program
find-mistake-hint = Zalijepi ono što je tvoj program ispisao za ovu igru. Ako je izlaz pogrešan, Kocka će potražiti česte pogreške koje daju isti takav izlaz.
show-move = Prikaži taj potez
show-replay = Idi na tijek igre
