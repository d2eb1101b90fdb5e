## C++ in the page

cpp-program = Tvoj program v C++
cpp-idle = Tu sa objavia výsledky. Pri prvom spustení sa stiahne kompilátor C++, ktorý má asi 45 MB. Prehliadač si ho potom nechá uložený.
cpp-loading = Načítava sa kompilátor C++…
cpp-compiling = Tvoj program sa kompiluje… Do časového limitu sa to neráta.
cpp-not-run = Program sa nepodarilo spustiť.
cpp-differs = V súťaži má program na každú hru 2 sekundy. Za odpoveďou vždy vypíš endl, aby sa hneď odoslala. Typ long tu má len 32 bitov a žiadna výnimka sa nedá zachytiť.
cpp-differences-title = Čím sa toto C++ líši od C++ v súťaži
cpp-differences =
    Typy long a size_t majú 32 bitov, preto sa do nich zmestia len čísla do niekoľkých miliárd. Na väčšie čísla použi long long.
    Môžeš písať try a catch, ale nikdy sa nič nezachytí. Každá výnimka ukončí program.
    Kompilátorom je tu Clang s C++20, kým väčšina súťaží používa g++. Hlavičkový súbor <bits/stdc++.h> funguje, ale ostatné hlavičkové súbory, ktoré má len g++, napríklad ext/pb_ds, nefungujú.
    Zabudnutý #include alebo index tesne mimo poľa sa tu nemusí prejaviť, no v súťaži môže spôsobiť chybu.
    Program má 512 MB pamäte, z toho 64 MB na lokálne premenné. Nemôže používať súbory, vlákna ani sieť.
    Rekurzia môže mať až 4 milióny vnorených volaní. Program, ktorý ich má viac ako niekoľko tisíc, beží mnohonásobne pomalšie.
    Funkcia rand tu dáva iné čísla ako v g++.
    Výpočet s constexpr môže mať najviac 50 000 krokov. Pri dlhšom výpočte slovo constexpr vynechaj.
error-no-compiler = Táto stránka bola zverejnená bez kompilátora C++, preto sa tu programy v C++ nedajú spustiť.
error-compiler-not-loaded = Kompilátor C++ sa nepodarilo načítať. Treba skontrolovať pripojenie. Možno je potrebný aj novší prehliadač alebo viac pamäte.
error-not-utf-8 = Tento súbor nie je uložený v kódovaní UTF-8 a niektoré jeho písmená by sa stratili, preto sa nič nezmenilo. Ulož ho vo svojom editore v kódovaní UTF-8 a otvor ho znova alebo skopíruj jeho text a vlož ho sem.

## What the compiler says

cpp-not-compiled = Program sa nedá skompilovať. Najprv oprav prvú chybu, lebo tá často spôsobuje aj ostatné chyby.
cpp-gave-up = Kompilátoru nestačil čas alebo pamäť. Hľadaj obrovské pole so začiatočnými hodnotami alebo výpočet, ktorý sa robí už počas kompilácie.
cpp-warnings = Program sa dá skompilovať, ale kompilátor na niečo upozorňuje.
cpp-error = Chyba
cpp-warning = Upozornenie
cpp-at-line = { $kind } v riadku { $line }
cpp-odd-character = V tomto riadku je znak, ktorý C++ nepovoľuje, napríklad oblé úvodzovky. Takéto znaky často prídu s kódom skopírovaným z dokumentu. Napíš ten riadok znova ručne.
cpp-semicolon = Chýba bodkočiarka. Pozri sa na koniec tohto riadka aj riadka nad ním.
cpp-bracket = Niektorá zátvorka chýba alebo je navyše. Ku každej ľavej zátvorke patrí pravá zátvorka. Chyba môže byť aj o niekoľko riadkov vyššie.
cpp-quote = Reťazcu chýbajú koncové úvodzovky.
cpp-main-type = Typ tu chýba alebo je nesprávny. Napíš int main(). Ak máš int definovaný ako long long, napíš signed main().
cpp-no-main = V programe chýba funkcia main, ktorou sa má jeho beh začať.
cpp-no-body = Program používa funkciu, ktorej chýba telo. Skontroluj, či má všade rovnaký názov a rovnaké parametre.
cpp-no-header = Tento hlavičkový súbor tu neexistuje. Skontroluj, či v jeho názve nie je preklep. Hlavičkové súbory, ktoré má len Windows alebo g++, napríklad conio.h, tu chýbajú.
cpp-unknown-name = C++ tento názov nepozná. Skontroluj, či v ňom nie je preklep, a pred použitím ho deklaruj. Názov zo štandardnej knižnice potrebuje aj svoj #include a riadok „using namespace std;“.
cpp-only-gcc = Toto je obmedzenie stránky: túto funkciu má iba g++. Napíš namiesto nej cyklus.
cpp-freopen = Testovač sa s tvojím programom rozpráva cez štandardný vstup a výstup a žiadne súbory tu nie sú. Odstráň riadky s freopen.
cpp-scanf-address = V scanf napíš pred premennú znak &, napríklad scanf("%d", &x).
cpp-format = Formát sa nehodí k hodnote. Pre int použi %d, pre long long %lld a pre double %lf. Formát %I64d funguje iba vo Windows.
cpp-stream-arrows = Skontroluj šípky: načítava sa cez cin >> x a vypisuje cez cout << x. Celé pole alebo vector treba načítať aj vypísať po jednotlivých prvkoch.
cpp-no-such-call = Hodnoty v tomto volaní sa k funkcii nehodia. Skontroluj ich počet a typy. Vo funkciách min a max musia mať obe hodnoty rovnaký typ.
cpp-defined-twice = Tento názov má dva významy. Buď ho deklaruješ dvakrát, alebo ho používa aj štandardná knižnica. Zvoľ si iný názov.
cpp-sized-array = Toto je obmedzenie stránky: pole, ktorého veľkosť určuje premenná, tu nemôže mať začiatočné hodnoty. Použi namiesto neho vector.
cpp-no-return = Táto funkcia môže dôjsť na koniec bez príkazu return a program potom môže spadnúť. Vráť hodnotu v každom prípade alebo zmeň typ funkcie na void.
cpp-uninitialized = Táto premenná sa používa skôr, než dostane hodnotu, takže v nej môže byť hocijaké číslo. Priraď jej začiatočnú hodnotu.
cpp-assignment = Jedno = mení hodnotu premennej. Ak chceš dve hodnoty porovnať, napíš ==.
cpp-large-array = Polia potrebujú viac pamäte než 512 MB, ktoré táto stránka dovoľuje. Zmenši ich.

## Crashes

cpp-crash-threads = Toto je obmedzenie stránky: C++ v prehliadači nevie spúšťať vlákna. Zavolaj svoju funkciu priamo.
cpp-crash-exception = Program vyhodil výnimku. Robí to napríklad at() pri indexe mimo vektora alebo stoi pri reťazci, ktorý nie je číslo. Na tejto stránke sa výnimky nedajú zachytiť, preto sa program skončil.
cpp-crash-assertion = Podmienka v niektorom príkaze assert neplatila. V chybových správach nájdeš, ktorý assert to bol.
cpp-crash-zero = Program delil nulou alebo počítal zvyšok po delení nulou.
cpp-crash-depth = Rekurzia sa vnorila príliš hlboko. Skontroluj, či vždy dôjde k prípadu, v ktorom sa zastaví.
cpp-crash-memory = Program použil pamäť, ktorá mu nepatrí. Hľadaj index mimo poľa, rekurziu, ktorá sa nikdy nezastaví, alebo obrovské pole vnútri funkcie.
cpp-crash-return = Program sa dostal na miesto, z ktorého nevie pokračovať. Hľadaj funkciu, ktorá sa končí bez príkazu return, alebo volanie funkcie abort.
cpp-crash-status = Program skončil s iným kódom ako 0, čo znamená chybu. Funkcia main musí vrátiť 0.
