## A step’s message is its title. Only `done` may say what the reader is to find out, and each of its lines is a paragraph.

story-dice-play = Uhádni súčet
    .lead = Vyhráš, ak súčet trafíš presne.
    .done = Vyhrať je ťažké. Je to len vec šťastia, alebo sú niektoré tipy lepšie ako iné?

story-dice-guess = Tipni si
    .lead = Tisíc kôl po sebe musíš tipovať stále ten istý súčet. Ktorý si vyberieš?
    .equal = Všetky súčty sú rovnako dobré
    .low-reply = Na súčet 2 musí na oboch kockách padnúť 1. Môže niektorý súčet vzniknúť viacerými spôsobmi?
    .six-reply = To je polovica z 12. Lenže súčty sa nezačínajú nulou. Je to teda naozaj ich stred?
    .seven-reply = Myslíš si teda, že tento súčet môže vzniknúť najväčším počtom spôsobov.
    .high-reply = Veľký súčet vyzerá lákavo, ale na súčet 12 musí na oboch kockách padnúť 6. Môže niektorý súčet vzniknúť viacerými spôsobmi?
    .equal-reply = Na jednej kocke sú všetky čísla rovnako pravdepodobné. Skús však z dvoch kociek zložiť súčet 2 a potom súčet 5. Nájdeš pre oba rovnako veľa spôsobov?
    .done = Zapamätaj si svoj tip. Teraz ho overíme na stovkách kôl.

story-dice-pile = Nechaj hádzať počítač
    .lead = Hoď dve kocky veľakrát a sleduj, ako kôpky rastú.
    .done = Kôpky tvoria kopec: súčty v strede padajú často, kým 2 a 12 len zriedka. Lenže kôpky v strede sú skoro rovnaké a náhodou môže najvyššie vyrásť nesprávna kôpka. Ak chceme mať istotu, musíme počítať.

story-dice-cases = Pozri si všetky výsledky
    .lead = Možný výsledok je jeden spôsob, ako môžu dve kocky padnúť. Výsledkov je 6 × 6 = 36 a sú rovnako pravdepodobné. Ktorý súčet ich má najviac?
    .done =
        Súčet 7 má 6 z 36 výsledkov, takže jeho pravdepodobnosť je 1/6. Súčty 2 a 12 majú len po jednom výsledku.
        Všimni si, že 3 + 4 a 4 + 3 sú dva rôzne výsledky.
story-first-die = Prvá kocka: { $face }
story-sum = Súčet { $sum }

story-dice-ten = Teraz počítaj ty
    .lead = Mriežka ukazuje súčet pri každom možnom výsledku. Aká je pravdepodobnosť, že na dvoch kockách padne súčet 10?
    .done = Tento súčet dávajú výsledky 4 + 6, 5 + 5 a 6 + 4. To sú 3 výsledky z 36.

story-dice-window = Pridaj tretiu kocku
    .lead = Tretia kocka pridá číslo od 1 do 6. Prvé dve kocky teda musia dať jeden zo šiestich súčtov tesne pod súčtom, ktorý chceš. Posuň rámček až na koniec. Ktoré súčty majú najviac výsledkov?
    .done =
        Súčty 10 a 11 majú po 27 výsledkov. V rámčeku je ich najviac, keď pokrýva stred kopca.
        Rovnakým trikom zistíš počty aj pre štvrtú kocku, piatu kocku a tak ďalej.
story-sum-of-three = Súčet troch kociek

story-dice-many = Vedro kociek
    .lead = Čo sa stane s pravdepodobnosťami, keď je kociek veľa? Nastav posuvníkom aspoň 30 kociek.
    .done = Kopec zostáva súmerný a jeho vrchol je vždy v strede medzi najmenším a najväčším súčtom. Súčty ďaleko od stredu nepadnú takmer nikdy.

story-dice-formula = Kocky s ľubovoľným počtom stien
    .lead = V súťaži sa hádžu štyri kocky a každá má n stien. Nájdi také n, pri ktorom je najlepší tip 22.
    .done = Najmenší súčet je 4 a najväčší je 4 × n. Najlepší tip leží presne v strede medzi nimi:
story-sums-of-four = Súčty idú od 4 do { $highest } a najlepší tip je { $best }.

story-dice-contest = Otázka zo súťaže
    .lead = Hodíš štyri kocky so 6 stenami a tipuješ 14. Aká je pravdepodobnosť, že vyhráš? Obrázok ukazuje počty výsledkov pre tri kocky.
    .done = Sčítaj šesť čísel v rámčeku. Súčet potom vydeľ počtom všetkých možných výsledkov hodu štyrmi kockami.
