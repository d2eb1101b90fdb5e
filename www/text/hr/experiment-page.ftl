## The editor

experiment-heading = Napravi svoju igru
experiment-lead = Napiši igru na sreću u Pythonu. Dok pišeš, Kocka računa točan odgovor i simulira igru.
program-code = Kôd u Pythonu
program-untitled = Igra na sreću
program-example = Primjer
program-example-title = Dvije kocke
program-example-rules = Bacaš dvije kocke na čijim su stranama brojevi od 1 do { "{" }sides{ "}" } i zbrajaš dva dobivena broja.
program-example-sides = Broj strana kocke
program-indent-less = Pomakni redak ulijevo
program-indent-more = Pomakni redak udesno
program-empty = Još nema koda. Napiši igru, otvori datoteku ili pritisni „{ program-example }“.
program-no-results = Rezultati će se pojaviti ovdje kad u kodu ne bude pogreške.
program-outdated = Ovi su rezultati stari. Pripadaju posljednjoj inačici koja je radila.
program-own-values = Upotrijebi vrijednosti iz koda
program-how = Kako napisati igru
program-how-trial = Napiši funkciju s imenom trial koja igru odigra jedanput. Za izvlačenje upotrijebi randint, choice, shuffle ili random iz modula random.
program-how-results = Ako želiš vjerojatnost, vrati True ili False. Ako želiš prosjek, vrati broj. Ako imaš više pitanja, vrati rječnik (dict). Ako se ovaj pokus ne treba računati, vrati None.
program-how-sliders = Svaki parametar funkcije trial postaje klizač. Komentar iza parametra može zadati natpis i granice klizača, na primjer # Broj strana: 2..20.
program-how-words = Tekst između trostrukih navodnika na vrhu sadrži naslov i pravila igre. Umjesto { "{" }sides{ "}" } u njemu se prikazuje vrijednost parametra sides. Redak poput „result: Broj bacanja“ daje naziv rezultatu. Redak koji počinje, na primjer, sa „sides=6:“ pravilo je samo za tu vrijednost.
program-how-scripts = Radi i program koji ispisuje svoj rezultat, kao i simulacija s petljom od barem 1 000 pokusa.
program-how-keys = Tipka Tab u uređivaču pomiče redak udesno. Za izlazak iz uređivača pritisni Esc, a zatim Tab.
error-not-utf8-program = Ta datoteka nije spremljena kao UTF-8 pa se neka njezina slova ne mogu pročitati i ništa se nije promijenilo. Spremi je kao UTF-8 ili kopiraj njezin tekst i zalijepi ga ovamo.
error-unknown-game-name = U zbirci nema igre s nazivom „{ $found }“. Odaberi jednu od ovih igara: { $known }.
error-src-not-loaded = Datoteku „{ $address }“ nije moguće pročitati. Mora biti na istom mrežnom mjestu kao ova stranica, a ime joj mora završavati na .py.
error-src-in-link = Poveznica ne može zadati datoteku pomoću src. To može samo element. U poveznicu stavi sam program pomoću code.
error-engine-not-loaded = Dio Kocke koji izvodi Python nije se mogao preuzeti. Provjeri vezu i pokušaj ponovno.

## Scripts

program-one-trial = Što je jedan pokus?
program-loop-at = Jedan prolaz kroz petlju u retku { $line }{ $code }
program-no-loop = Jedno izvođenje cijelog programa
program-loop-automatic = Neka Kocka odabere
program-input = Ulaz: po jedan redak za svaki poziv input()
program-as-share = Prikaži jedan brojač kao udio u drugom brojaču
program-share-part = Ovaj brojač
program-share-whole = Kao udio u brojaču
error-no-input-page = Program poziva input(), ali u ulazu nedostaje redak { $line }. Upiši ga u polje za ulaz.
error-leaves-loop-page = Pokus prekida petlju koja ponavlja pokuse ili je pokreće ispočetka. Ako želiš završiti samo ovaj pokus, napiši continue. Ako je cijeli program jedan pokus, odaberi to kod pitanja „{ program-one-trial }“
note-one-trial-page = Kocka cijeli program smatra jednim pokusom. Ako petlja u retku { $line } ponavlja igru, odaberi je kod pitanja „{ program-one-trial }“
note-stopped-early-page = Simulacija je bila spora pa je ranije zaustavljena. Broj izvedenih pokusa je { $trials }. Gumbima možeš izvesti još pokusa.

## Figures and charts

program-result = Rezultat
program-named = { $what }: { $name }
program-chance-of = Vjerojatnost ishoda „{ $outcome }“
program-increase-of = Prosječno povećanje brojača „{ $outcome }“ u jednom pokusu
program-share = Udio „{ $part }“ u „{ $whole }“
program-likeliest = { $count ->
        [1] Najvjerojatniji je ishod { $outcomes }.
       *[other] Najvjerojatniji su ishodi { $outcomes }.
    }
program-followed = Veličina u grafikonima, tablici i stablu
program-axis = { $step ->
        [1] { $name }
       *[other] { $name } (prikazan je svaki { $step }. ishod)
    }
program-chart-likeliest = Vjerojatnosti najvjerojatnijih rezultata
program-chart-increase = Prosječno povećanje svakog brojača u jednom pokusu
program-chart-hint = Klikni na stupac i vidjet ćeš putove koji vode do njega.
program-no-table = Za ovu veličinu nema tablice. Ona je samo jedan brojač ili ima previše različitih ishoda.
program-curve = { $figure } — za svaku vrijednost parametra „{ $parameter }“
program-swept = Duž osi se mijenja:
program-curve-gaps = Za neke vrijednosti nema točke jer nemaju točan odgovor ili bi njegovo računanje predugo trajalo.

## Questions

program-give-chance = Odredi vjerojatnost.
program-give-mean = Odredi prosjek u vrlo velikom broju pokusa.
program-ask-chance = Kolika je vjerojatnost da vrijedi „{ $name }“?
program-ask-mean = Koliki je prosjek veličine „{ $name }“?
program-ask-result-chance = Kolika je vjerojatnost da je rezultat igre True?
program-ask-result-mean = Koliki je prosječni rezultat igre?
program-ask-increase = Za koliko se brojač „{ $name }“ prosječno poveća u jednom pokusu?
program-ask-figure = Kolika je ova vrijednost? { $figure }.

## One trial

program-draws = Izvlačenja u ovom pokusu:
program-trial-gave = Ovaj je pokus dao: { $results }.
program-trial-uncounted = Ovaj se pokus ne računa.
program-trial-adds-nothing = Ovaj pokus nije ništa dodao nijednom brojaču.
program-trial-unfinished = Ovaj pokus nije završio u dopuštenom broju koraka.
program-show-path = Prikaži njegov put u stablu

## The tree

tree-title = Vjerojatnosno stablo
tree-lead = Svaki je krug izvlačenje, to jest jedan slučajni odabir u igri. Njegove grane pokazuju što može ispasti i s kojom vjerojatnošću. Grane koje vode u istu situaciju spajaju se. Klikni na sivi krug da ga otvoriš.
tree-stand-ins = U ovoj je igri važno samo koji su izvučeni brojevi jednaki. Zato je broj u stablu primjer koji predstavlja sve slične brojeve.
tree-anything = bilo što
tree-other = bilo što drugo
tree-below = manje od { $bound }
tree-above = više od { $bound }
tree-to = idi na { $node }
tree-end = kraj
tree-uncounted = ne računa se
tree-not-shown = nije prikazano
tree-line = redak { $line }
tree-node = Izvlačenje { $node } { $values }
tree-adds = { $name } += { $amount }
tree-adds-at = { $name }[{ $key }] += { $amount }
tree-appends = { $name }.append({ $item })
tree-legend-chosen = na putu do odabranog ishoda
tree-legend-watched = put posljednjeg pokusa
tree-walk = +1: prati jedan pokus
tree-no-path = Put ovog pokusa ne može se označiti u stablu.

## Paths and their sum

why-paths = Putovi
why-paths-to = Prikaži putove do ovog ishoda
why-choose = Odaberi ishod…
why-draws = Izvlačenja na putu
why-product = Pomnoži njihove vjerojatnosti
why-then = { $first } → { $next }
why-repeated = { $drawn } ({ $times } puta)
why-no-path = Do ovog ishoda ne vodi nijedan put pa je njegova vjerojatnost:
why-long-paths = Putovi do ovog ishoda predugi su da bi se naveli. Zajedno daju:
why-one-path = Do ovog ishoda vodi samo jedan put. Pomnoži vjerojatnosti na njemu:
why-all-paths = Pomnoži vjerojatnosti na svakom putu, a zatim zbroji te umnoške:
why-more-paths = Pomnoži vjerojatnosti na svakom putu, a zatim zbroji te umnoške. Navedeni su samo neki putovi pa posljednji pribrojnik obuhvaća sve ostale putove zajedno:
why-among-counted = Računaju se samo neki pokusi, zato zbroj podijeli vjerojatnošću da se pokus računa:
why-among-items = Zbroj podijeli prosječnim brojem elemenata koje jedan pokus doda u listu:
why-mean = Prosjek dobiješ tako da svaki ishod pomnožiš njegovom vjerojatnošću i zbrojiš umnoške:
why-mean-of-many = Prosjek dobiješ tako da svaki ishod pomnožiš njegovom vjerojatnošću i zbrojiš umnoške. Posljednji pribrojnik obuhvaća umnoške svih ostalih ishoda zajedno:
why-share = Udio dobiješ tako da prosječno povećanje brojača „{ $part }“ podijeliš prosječnim povećanjem brojača „{ $whole }“:

## The library

library-lead = Ovo su klasične igre na sreću. Svaka igra ima točan odgovor, simulaciju i nekoliko redaka u Pythonu koje možeš mijenjati.
library-all = Sve igre
library-for-age = Za dob od { $age } godina
library-from-age = od { $age }. godine
topic-dice = Kocke
topic-surprises = Iznenađenja
topic-games = Društvene igre i kasina
topic-waiting = Vrijeme čekanja
topic-coins = Novčići i slučajne šetnje
topic-cards = Karte i lutrije
topic-contest = Zadatci s natjecanja
