sheet-heading = Radni listići i testovi
sheet-lead = Odaberite pitanja i vrijednosti koje svaki parametar može imati. Napišite raspon, na primjer 3..6, ili nabrojite vrijednosti, na primjer 2 | 4 | 8. Svaka kombinacija vrijednosti daje jednu inačicu.
sheet-game = Još jedna igra
sheet-add = Dodaj pitanje
sheet-own-game = Želite li pitanje o vlastitoj igri, otvorite tu igru i pritisnite „Dodaj u radni listić ili test“.
sheet-ask = Tražena veličina
sheet-variants = Inačice i njihova rješenja ({ $variants })
sheet-left-out = izostavljena:
sheet-unlike = Da bi inačice bile približno jednako teške, Kocka zadržava najveću skupinu u kojoj odgovori imaju nazivnike slične duljine, a izostavlja vjerojatnosti 0 i 1. Broj izostavljenih inačica je { $variants }.
sheet-keep-all = Zadrži i lakše i teže inačice
sheet-unknown = Neke kombinacije vrijednosti daju pogrešku ili nemaju točan odgovor. Broj kombinacija izostavljenih zbog toga je { $variants }.
sheet-sampled = Najveći broj inačica jednog pitanja je { $limit }. Ako ih ima više, o odabiru odlučuje sjeme.
sheet-input = Ulaz programa je: { $input }.
sheet-values = Igra se s ovim vrijednostima: { $values }.
sheet-call = Jedna igra je jedan poziv trial({ $arguments }).
sheet-no-rules = Ova igra nema pravila opisana riječima pa se na listićima prikazuje njezin kôd. Ako joj želite dati pravila, na vrh koda između trostrukih navodnika napišite naslov i pravila te ponovno dodajte igru.
sheet-not-ready = Listići će se pojaviti ovdje kad budete imali barem jedno pitanje i ni u jednom pitanju ne bude pogreške.
error-not-a-span = Zapis „{ $found }“ ne može se pročitati kao vrijednosti parametra „{ $name }“. Napišite jedan broj, raspon poput 3..6 ili popis poput 2 | 4 | 8.
error-empty-span = Parametar „{ $name }“ još nema vrijednosti. Napišite jednu vrijednost, raspon poput 3..6 ili popis poput 2 | 4 | 8.
error-span-too-long = Broj vrijednosti parametra „{ $name }“ veći je od { $limit }. Napišite kraći raspon.
error-no-variants = Nijedna od ovih vrijednosti ne daje točan odgovor. Pokušajte s manjim vrijednostima ili s drugim pitanjem.
error-too-many-items = Najveći broj pitanja na radnom listiću je { $limit }. Uklonite neko pitanje prije nego što dodate novo.

## Moodle

moodle-save = Spremi za Moodle
moodle-import = U Moodleu uvezite spremljenu datoteku u bazu pitanja u formatu „Moodle XML“. Svako pitanje postaje kategorija s inačicama. Zatim u svoj test dodajte po jedno slučajno odabrano pitanje iz svake kategorije.
moodle-name = { $title }, inačica { $variant }
moodle-how-chance = Napiši vjerojatnost kao do kraja skraćen razlomak, na primjer 2/7, kao decimalni broj ili kao postotak. Decimalni broj smije se razlikovati od točne vjerojatnosti najviše za { $tolerance }.
moodle-how-amount = Napiši odgovor kao cijeli broj, kao do kraja skraćen razlomak, na primjer 7/2, ili kao decimalni broj. Decimalni broj smije se razlikovati od točnog odgovora najviše za { $tolerance }.
moodle-paths = Do rezultata vode ovi putovi kroz igru:
