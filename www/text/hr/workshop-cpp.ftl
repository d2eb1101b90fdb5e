## C++ in the page

cpp-program = Tvoj program u C++-u
cpp-idle = Ovdje će se pojaviti rezultati. Pri prvom pokretanju preuzima se prevoditelj (kompajler) za C++, koji ima oko 45 MB. Nakon toga ostaje spremljen u pregledniku.
cpp-loading = Prevoditelj za C++ se učitava…
cpp-compiling = Tvoj se program prevodi… To se ne računa u vremensko ograničenje.
cpp-not-run = Program nije bilo moguće pokrenuti.
cpp-differs = Na natjecanju program ima 2 sekunde za svaku igru. Nakon odgovora uvijek ispiši endl kako bi se odgovor odmah poslao. Tip long ovdje ima samo 32 bita, a nijedna se iznimka ne može uhvatiti.
cpp-differences-title = Po čemu se ovaj C++ razlikuje od C++-a na natjecanju
cpp-differences =
    Tipovi long i size_t imaju 32 bita pa u njih stanu samo brojevi do nekoliko milijardi. Za veće brojeve upotrijebi long long.
    Možeš pisati try i catch, ali ništa se nikad neće uhvatiti. Svaka iznimka prekida program.
    Prevoditelj je ovdje Clang uz C++20, a većina natjecanja upotrebljava g++. Zaglavlje <bits/stdc++.h> radi, ali ostala zaglavlja koja ima samo g++, primjerice ext/pb_ds, ne rade.
    Zaboravljeni #include ili indeks malo izvan niza ovdje može proći nezapaženo, a na natjecanju ipak izazvati pogrešku.
    Program ima 512 MB memorije, od čega je 64 MB za lokalne varijable. Ne može upotrebljavati datoteke, dretve ni mrežu.
    Rekurzija može imati do 4 milijuna ugniježđenih poziva. Program koji ih ima više od nekoliko tisuća radi višestruko sporije.
    Funkcija rand ovdje daje drukčije brojeve nego uz g++.
    Izračun s constexpr smije imati najviše 50 000 koraka. Kod duljeg izračuna izostavi riječ constexpr.
error-no-compiler = Ova je stranica objavljena bez prevoditelja za C++ pa se programi u C++-u ovdje ne mogu pokrenuti.
error-compiler-not-loaded = Nije bilo moguće učitati prevoditelj za C++. Treba provjeriti vezu. Možda je potreban i noviji preglednik ili više memorije.
error-not-utf-8 = Ova datoteka nije spremljena kao UTF-8 i neka bi se njezina slova izgubila pa se ništa nije promijenilo. U svojem je uređivaču spremi kao UTF-8 i ponovno je otvori ili kopiraj njezin tekst i zalijepi ga ovamo.

## What the compiler says

cpp-not-compiled = Program se ne može prevesti. Najprije ispravi prvu pogrešku jer ona često uzrokuje i ostale pogreške.
cpp-gave-up = Prevoditelju je ponestalo vremena ili memorije. Potraži golem niz s početnim vrijednostima ili izračun koji se obavlja već tijekom prevođenja.
cpp-warnings = Program se može prevesti, ali prevoditelj na nešto upozorava.
cpp-error = Pogreška
cpp-warning = Upozorenje
cpp-at-line = { $kind } u retku { $line }
cpp-odd-character = U tom je retku znak koji C++ ne dopušta, primjerice kosi navodnik. Takvi znakovi često dođu s kodom kopiranim iz dokumenta. Ponovno utipkaj taj redak.
cpp-semicolon = Nedostaje točka sa zarezom. Pogledaj kraj tog retka i kraj retka iznad njega.
cpp-bracket = Jedna zagrada nedostaje ili je suvišna. Svaku otvorenu zagradu treba zatvoriti, a pogreška može biti i nekoliko redaka iznad.
cpp-quote = String nema završnog navodnika.
cpp-main-type = Ovdje tip nedostaje ili je pogrešan. Napiši int main(). Ako ti je int definiran kao long long, napiši signed main().
cpp-no-main = Program nema funkciju main, od koje treba početi njegovo izvođenje.
cpp-no-body = Program upotrebljava funkciju kojoj nedostaje tijelo. Provjeri ima li ona svugdje isto ime i iste parametre.
cpp-no-header = To zaglavlje ovdje ne postoji. Provjeri je li točno napisano. Ovdje nema zaglavlja koja imaju samo Windowsi ili g++, primjerice conio.h.
cpp-unknown-name = C++ ne poznaje to ime. Provjeri je li točno napisano i deklariraj ga prije upotrebe. Za ime iz standardne biblioteke potrebni su i njegov #include i redak „using namespace std;“.
cpp-only-gcc = Ovo je ograničenje stranice: tu funkciju ima samo g++. Umjesto nje napiši petlju.
cpp-freopen = Evaluator razgovara s tvojim programom preko standardnog ulaza i izlaza, a datoteka ovdje nema. Ukloni retke s freopen.
cpp-scanf-address = U scanf ispred varijable napiši znak &, na primjer scanf("%d", &x).
cpp-format = Format ne odgovara vrijednosti. Za int upotrijebi %d, za long long %lld, a za double %lf. Format %I64d radi samo u Windowsima.
cpp-stream-arrows = Provjeri strelice: učitava se s cin >> x, a ispisuje s cout << x. Cijeli niz ili vector treba učitati i ispisati element po element.
cpp-no-such-call = Vrijednosti u tom pozivu ne odgovaraju funkciji. Provjeri koliko ih ima i kojeg su tipa. U funkcijama min i max obje vrijednosti moraju biti istog tipa.
cpp-defined-twice = To ime ima dva značenja. Ili ga deklariraš dvaput ili ga upotrebljava i standardna biblioteka. Odaberi drugo ime.
cpp-sized-array = Ovo je ograničenje stranice: niz čija je veličina zadana varijablom ovdje ne može imati početne vrijednosti. Umjesto njega upotrijebi vector.
cpp-no-return = Ta funkcija može doći do kraja bez naredbe return, a to može srušiti program. Vrati vrijednost u svakom slučaju ili promijeni tip funkcije u void.
cpp-uninitialized = Ta se varijabla upotrebljava prije nego što dobije vrijednost pa u njoj može biti bilo koji broj. Pridruži joj početnu vrijednost.
cpp-assignment = Jedan znak = mijenja vrijednost varijable. Za usporedbu dviju vrijednosti napiši ==.
cpp-large-array = Nizovima treba više memorije od 512 MB, koliko ova stranica dopušta. Smanji ih.

## Crashes

cpp-crash-threads = Ovo je ograničenje stranice: C++ u pregledniku ne može pokretati dretve. Pozovi svoju funkciju izravno.
cpp-crash-exception = Program je bacio iznimku. To primjerice čini at() za indeks izvan vektora ili stoi za string koji nije broj. Na ovoj se stranici iznimke ne mogu uhvatiti pa je program prekinut.
cpp-crash-assertion = Uvjet u jednoj naredbi assert nije bio ispunjen. U porukama o pogreškama piše koji je to assert bio.
cpp-crash-zero = Program je dijelio nulom ili je računao ostatak pri dijeljenju nulom.
cpp-crash-depth = Rekurzija je otišla preduboko. Provjeri dolazi li uvijek do slučaja u kojem se zaustavlja.
cpp-crash-memory = Program je upotrijebio memoriju koja mu ne pripada. Potraži indeks izvan niza, rekurziju koja se nikad ne zaustavlja ili golem niz unutar funkcije.
cpp-crash-return = Program je došao do mjesta s kojeg ne može nastaviti. Potraži funkciju koja završava bez naredbe return ili poziv funkcije abort.
cpp-crash-status = Program je završio s kodom različitim od 0, što znači pogrešku. Funkcija main mora vratiti 0.
