## A robot’s mistakes: a title with no full stop, and one sentence.

mistake-fixed-sum = Rovnaký súčet pre všetky kocky
    .why = Tip je pri každom n rovnaký, ale kocky s väčším počtom stien dávajú väčšie súčty, preto musí najlepší tip rásť spolu s n.
mistake-off-by-one = Stred posunutý o jednotku
    .why = Tip je tesne vedľa najlepšieho súčtu, ktorý leží presne v strede medzi najmenším súčtom 4 a najväčším súčtom 4 × n.
mistake-opened-door = Tipovanie otvorených dverí
    .why = Program niekedy tipuje dvere, ktoré moderátor práve otvoril, a za takými dverami výhra nikdy nie je.
mistake-always-stays = Zostávanie pri prvej voľbe
    .why = Program vždy tipuje svoju prvú voľbu, ale každé iné zatvorené dvere majú väčšiu pravdepodobnosť výhry.
mistake-fifty-fifty = Výber hociktorých zatvorených dverí
    .why = Program niekedy tipuje svoju prvú voľbu, akoby boli všetky zatvorené dvere rovnako dobré, ale každé iné zatvorené dvere majú väčšiu pravdepodobnosť výhry.
mistake-echoes-hint = Opakovanie nápovedy
    .why = Tip len opakuje nápovedu, ale nápoveda je zvyšok po delení číslom m1, kým odpoveď je zvyšok po delení číslom m2.
mistake-ignores-hint = Nevyužitá nápoveda
    .why = Tip je po každej nápovede rovnaký, ale nápoveda niektoré súčty vylučuje, preto treba najlepší tip hľadať pre každú nápovedu zvlášť.
mistake-swapped-moduli = Zámena m1 a m2
    .why = Tieto tipy by boli najlepšie, keby si m1 a m2 vymenili miesta, preto skontroluj, či pre nápovedu používaš m1 a pre odpoveď m2.
mistake-unweighted-sums = Počítanie každého súčtu len raz
    .why = Program tipuje, akoby boli všetky možné súčty rovnako pravdepodobné, ale súčet blízko stredu môže na minciach padnúť oveľa viacerými spôsobmi ako najmenší alebo najväčší súčet.
mistake-unknown = Neznáma chyba
    .why = Odpovede sa nezhodujú so žiadnou z chýb, ktoré Kocka pozná, preto sa pozri na prvé miesto, kde sú nesprávne.

mistake-story = Pomôže s tým príbeh „{ $story }“, krok { $step }: „{ $title }“.
