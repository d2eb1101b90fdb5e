## Dice

game-two-dice = Dve kocky
    .teaser = Je každý súčet rovnako pravdepodobný?
    .rules =
        Hodíš dve férové kocky, každú s číslami 1 až { $sides }, a obe čísla sčítaš. Stavíš sa, že súčet bude { $total }.
        hit: Vyhráš stávku. Aká je pravdepodobnosť, že stávku vyhráš?
        sum: Súčet na dvoch kockách. Aký je priemerný súčet?
    .idea = Urob si tabuľku s riadkom pre každé číslo na prvej kocke a so stĺpcom pre každé číslo na druhej kocke. Všetky jej políčka sú rovnako pravdepodobné, preto spočítaj políčka so svojím súčtom a vydeľ ich počtom všetkých políčok. Najviac políčok zaberajú súčty v strede a prostredný súčet je zároveň priemerom. V klasickom prípade dvoch obyčajných kociek je súčet 7 na šiestich políčkach z 36, ale súčet 2 len na jednom.
    .total = Tvoj tip na súčet
    .sides = Počet stien kocky

game-galileo = Galileiho tri kocky
    .teaser = Ktorý súčet padá častejšie, 9 alebo 10?
    .rules =
        Hodíme tri obyčajné férové kocky a čísla na nich sčítame. Prvý hráč staví na súčet { $first } a druhý hráč na súčet { $second }.
        first: Padne súčet prvého hráča. Aká je pravdepodobnosť, že padne súčet prvého hráča?
        second: Padne súčet druhého hráča. Aká je pravdepodobnosť, že padne súčet druhého hráča?
        sum: Súčet na troch kockách. Aký je priemerný súčet?
    .idea = Predstav si, že kocky majú rôzne farby, takže rovnako pravdepodobných možných výsledkov je 6 × 6 × 6 = 216. Vypíš spôsoby, ako zapísať súčet pomocou troch čísel, a pri každom spočítaj poradia. Tri rôzne čísla majú šesť poradí, práve dve rovnaké čísla dávajú tri poradia a tri rovnaké čísla len jedno. V klasickom prípade sa 9 aj 10 dá zapísať šiestimi spôsobmi, no Galilei napočítal 25 možných výsledkov pre 9 a 27 pre 10. Na každej kocke padne v priemere 3,5, takže priemerný súčet je 10,5.
    .first = Súčet prvého hráča
    .second = Súčet druhého hráča

game-de-mere = Dve stávky rytiera de Méré
    .teaser = Je lepšie staviť na šestku v 4 hodoch, alebo na dve šestky naraz v 24 hodoch?
    .rules =
        V prvej stávke hádžeš jednou obyčajnou férovou kockou a počet hodov je { $single }. Vyhráš, ak padne aspoň jedna šestka. V druhej stávke hádžeš dvoma takými kockami naraz a počet hodov je { $double }. Vyhráš, ak aspoň v jednom hode padne šestka na oboch kockách.
        six: Aspoň jedna šestka. Aká je pravdepodobnosť, že vyhráš prvú stávku?
        sixes: Aspoň raz dve šestky naraz. Aká je pravdepodobnosť, že vyhráš druhú stávku?
    .idea = Ľahšie sa počíta pravdepodobnosť prehry. V jednom hode nepadne šestka s pravdepodobnosťou 5/6 a v hode dvoma kockami nepadnú dve šestky s pravdepodobnosťou 35/36. Túto pravdepodobnosť umocni na počet hodov a výsledok odčítaj od 1. V klasickom prípade 4 a 24 hodov vyzerajú obe stávky rovnako dobre, lebo 4/6 sa rovná 24/36. Prvá stávka však vyhráva asi v 51,8 % prípadov a druhá len asi v 49,1 %.
    .single = Hody jednou kockou
    .double = Hody dvoma kockami

game-better-die = Lepšia kocka
    .teaser = Koľko získaš, ak sa počíta len kocka s najväčším číslom?
    .rules =
        Hodíš férové kocky s číslami 1 až { $sides }. Počet kociek je { $dice }. Hľadáš najväčšie a najmenšie číslo, ktoré na nich padlo.
        highest: Najväčšie číslo. Aké je v priemere najväčšie číslo?
        lowest: Najmenšie číslo. Aké je v priemere najmenšie číslo?
    .idea = Najväčšie číslo je najviac 4 práve vtedy, keď na každej kocke padne najviac 4, a také možné výsledky sa ľahko spočítajú. Odčítaj výsledky, v ktorých na každej kocke padne najviac 3, a zostanú ti výsledky s najväčším číslom presne 4. Urob to pre každé číslo, vynásob každé číslo jeho pravdepodobnosťou a súčiny sčítaj. Pri najmenšom čísle postupuj rovnako, len z opačného konca. V klasickom prípade dvoch obyčajných kociek je väčšie číslo v priemere asi 4,47, kým jedna kocka dáva 3,5.
    .dice = Počet kociek
    .sides = Počet stien kocky

game-non-transitive-dice = Tri zvláštne kocky
    .teaser = Ktorá z troch kociek je najlepšia?
    .rules =
        Kocka A má čísla 3, 3, 3, 3, 3, 6, kocka B má 2, 2, 2, 5, 5, 5 a kocka C má 1, 4, 4, 4, 4, 4. Na každej kocke sú všetky steny rovnako pravdepodobné. Ty hádžeš kockou { $yours } a súper kockou { $other }. Počet hodov každého hráča je { $throws }. Vyhrá hráč s väčším súčtom a pri rovnakých súčtoch je remíza.
        win: Vyhráš ty. Aká je pravdepodobnosť, že vyhráš?
        lose: Vyhrá súper. Aká je pravdepodobnosť, že vyhrá súper?
    .idea = Vypíš súčty, ktoré môže každý hráč dostať, aj ich pravdepodobnosti. Pre každú dvojicu súčtov, v ktorej je tvoj súčet väčší, vynásob obe pravdepodobnosti a súčiny potom sčítaj. V klasickom prípade jedného hodu A porazí B s pravdepodobnosťou 7/12, B porazí C s pravdepodobnosťou 7/12 a C porazí A s pravdepodobnosťou 25/36. Žiadna kocka teda nie je najlepšia a kto si vyberá ako druhý, môže si vždy vziať kocku, ktorá vyhráva častejšie. Ak hádže každý dvakrát, všetky tri porovnania sa obrátia.
    .throws = Počet hodov každého hráča
    .yours = Tvoja kocka
    .other = Súperova kocka

## Coins and random walks

game-galton-board = Galtonova doska
    .teaser = Kam dopadne najviac guľôčok?
    .rules =
        Guľôčka padá cez rady kolíkov. Počet radov je { $rows }. V každom rade sa odrazí doprava s pravdepodobnosťou { $p }, inak doľava. Dopadne do priehradky, ktorej číslo sa rovná počtu odrazov doprava. Stavíš na priehradku číslo { $slot }.
        hit: Guľôčka dopadne do tvojej priehradky. Aká je pravdepodobnosť, že guľôčka dopadne do tvojej priehradky?
        place: Číslo priehradky. Aké je priemerné číslo priehradky, do ktorej guľôčka dopadne?
    .idea = Počet ciest na nejaké miesto je súčtom počtov ciest k dvom kolíkom nad ním, takže tieto počty tvoria Pascalov trojuholník. Všetky cesty do jednej priehradky sú rovnako pravdepodobné a pravdepodobnosť jednej cesty dostaneš vynásobením pravdepodobností jej odrazov. Výsledok vynásob počtom ciest. Priemerné číslo priehradky je počet radov krát pravdepodobnosť odrazu doprava. V klasickom prípade sú oba smery rovnako pravdepodobné a väčšina guľôčok dopadne blízko stredu, lebo tam vedie najviac ciest.
    .slot = Tvoja priehradka
    .rows = Počet radov kolíkov
    .p = Pravdepodobnosť odrazu doprava

game-gamblers-ruin = Bankrot hráča
    .teaser = Dokážeš vyhrať všetky mince bohatšieho hráča?
    .rules =
        Počet tvojich mincí je { $yours } a počet súperových mincí je { $other }. Každé kolo vyhráš s pravdepodobnosťou { $p }, inak ho vyhrá súper. Kto kolo prehrá, dá víťazovi jednu mincu. Hra sa skončí, keď jednému hráčovi nezostane žiadna minca.
        win: Vyhráš všetky mince. Aká je pravdepodobnosť, že vyhráš všetky mince?
        rounds: Počet kôl. Koľko kôl trvá hra v priemere?
    .idea = Pre každý počet mincí, ktorý môžeš mať, ber svoju pravdepodobnosť výhry ako neznámu. Po jednom kole máš o mincu viac alebo o mincu menej, takže každá neznáma sa dá vyjadriť pomocou dvoch susedných neznámych, a tak vznikne sústava rovníc. V klasickom prípade férových kôl je každá neznáma priemerom susedných neznámych, preto sa tvoja pravdepodobnosť rovná tvojmu podielu na všetkých minciach. Priemerný počet kôl je vtedy počet tvojich mincí krát počet súperových mincí. Preto hráč, ktorý má málo peňazí, o ne v bohatom kasíne zvyčajne príde, aj keď je hra férová.
    .yours = Tvoje mince
    .other = Súperove mince
    .p = Pravdepodobnosť výhry v kole

game-penney = Penneyho hra
    .teaser = Ktorá trojica hodov sa objaví skôr?
    .rules =
        Na minci padne hlava (H) s pravdepodobnosťou { $p }, inak padne znak (T). Prvý hráč má trojicu { $first } a druhý hráč má trojicu { $second }. Mincou sa hádže, kým tri hody za sebou nevytvoria jednu z týchto trojíc, a hráč s touto trojicou vyhrá. Ak sú trojice rovnaké, nevyhrá nikto.
        win: Vyhrá prvý hráč. Aká je pravdepodobnosť, že vyhrá prvý hráč?
        tosses: Počet hodov. Koľko hodov trvá hra v priemere?
    .idea = Pre zvyšok hry sú dôležité len posledné dva hody. Pre každú z dvojíc HH, HT, TH a TT ber pravdepodobnosť výhry ako neznámu a napíš rovnicu, ktorá hovorí, kam vedie ďalší hod. Podobné rovnice dajú aj priemerný počet hodov. V klasickom prípade férovej mince THH porazí HHT v troch hrách zo štyroch, lebo HHT môže vyhrať len vtedy, keď v prvých dvoch hodoch padne hlava. Pri férovej minci každú trojicu poráža nejaká iná trojica, takže výhodu má hráč, ktorý si vyberá ako druhý.
    .first = Trojica prvého hráča
    .second = Trojica druhého hráča
    .p = Pravdepodobnosť hlavy

game-coin-streak = Série
    .teaser = Ako často padne na minci tá istá strana veľakrát za sebou?
    .rules =
        Hádžeš férovou mincou a počet hodov je { $tosses }. Séria je skupina hodov za sebou, v ktorých padla tá istá strana. Sériu nazveme dlhou, ak je jej dĺžka aspoň { $length }.
        streak: Objaví sa dlhá séria. Aká je pravdepodobnosť, že sa objaví aspoň jedna dlhá séria?
        longest: Dĺžka najdlhšej série. Aká je priemerná dĺžka najdlhšej série?
    .idea = Spočítaj možné výsledky, v ktorých nie je žiadna dlhá séria. Taký výsledok je určený prvou stranou a dĺžkami sérií, preto spočítaj, koľkými spôsobmi sa dá počet hodov zapísať ako súčet krátkych dĺžok, ak záleží na poradí, a tento počet zdvojnásob. Vydeľ ho počtom všetkých možných výsledkov a podiel odčítaj od 1. Ak to urobíš pre každú dĺžku, dostaneš aj pravdepodobnosť každej dĺžky najdlhšej série, a teda aj jej priemer. V klasickom prípade 20 hodov sa séria dĺžky aspoň štyri objaví asi v 77 % prípadov, čo je častejšie, než väčšina ľudí čaká.
    .tosses = Počet hodov
    .length = Dĺžka dlhej série

game-problem-of-points = Nedohraný zápas
    .teaser = Ako si majú dvaja hráči rozdeliť výhru, ak musia skončiť predčasne?
    .rules =
        Dvaja hráči majú rozohraný zápas. Počet bodov, ktoré ti ešte chýbajú do víťazstva, je { $yours }. Počet bodov, ktoré chýbajú súperovi, je { $other }. V každom kole získaš bod s pravdepodobnosťou { $p }, inak získa bod súper.
        win: Vyhráš zápas. Aká je pravdepodobnosť, že zápas vyhráš?
        rounds: Počet ďalších kôl. Koľko kôl bude zápas v priemere ešte trvať?
    .idea = Nakresli strom možností, ako môže zápas pokračovať. Vynásob pravdepodobnosti pozdĺž každej cesty a sčítaj cesty, na ktorých vyhráš. Priemerný počet kôl dostaneš, keď dĺžku každej cesty vynásobíš jej pravdepodobnosťou a všetky súčiny sčítaš. V roku 1654 sa Pascal a Fermat zhodli, že spravodlivý podiel hráča na výhre sa rovná pravdepodobnosti jeho víťazstva. V klasickom prípade sú hráči rovnako dobrí a chýbajú im 2 a 3 body, takže si výhru rozdelia v pomere 11 ku 5.
    .yours = Tvoje chýbajúce body
    .other = Súperove chýbajúce body
    .p = Pravdepodobnosť výhry v kole

## Cards and lotteries

game-lottery = Lotéria
    .teaser = Aká je pravdepodobnosť, že vyžrebujú všetky tvoje čísla?
    .rules =
        V osudí sú loptičky s číslami 1 až { $balls }. Na tikete označíš niektoré z týchto čísel a ich počet je { $picks }. Potom sa náhodne vyžrebuje rovnaký počet loptičiek a žiadna sa nevracia späť. Zásah je vyžrebované číslo, ktoré máš označené.
        jackpot: Vyžrebujú všetky tvoje čísla. Aká je pravdepodobnosť, že vyžrebujú všetky tvoje čísla?
        hits: Počet zásahov. Koľko zásahov máš v priemere?
        none: Nevyžrebujú žiadne tvoje číslo. Aká je pravdepodobnosť, že nebudeš mať žiadny zásah?
    .idea = Sleduj loptičky jednu po druhej. Na výhru musí byť na každej niektoré z tvojich čísel, preto vždy vydeľ počet svojich loptičiek, ktoré sú ešte v osudí, počtom všetkých loptičiek v ňom a tieto zlomky vynásob. Pravdepodobnosť, že nebudeš mať žiadny zásah, dostaneš rovnako pomocou loptičiek, ktoré nie sú tvoje. Priemerný počet zásahov je počet vyžrebovaných loptičiek krát podiel tvojich loptičiek v osudí. V klasickom prípade 6 čísel zo 49 existuje 13 983 816 možných tiketov a len jeden z nich má všetkých šesť zásahov.
    .picks = Počet čísel na tikete
    .balls = Počet loptičiek v osudí

game-poker-hands = Kombinácie v pokri
    .teaser = Čo je vzácnejšie, dva páry alebo trojica?
    .rules =
        V balíčku sú po štyri karty z každej hodnoty a hodnoty sú čísla 1 až { $ranks }. Zo zamiešaného balíčka dostaneš päť kariet. Farby kariet vynechávame a sledujeme len to, ktoré karty majú rovnakú hodnotu, takže postupky ani päť kariet jednej farby nepočítame osobitne.
        pair: Jeden pár. Aká je pravdepodobnosť, že dostaneš jeden pár a tri karty troch ďalších hodnôt?
        pairs: Dva páry. Aká je pravdepodobnosť, že dostaneš dva páry rôznych hodnôt a jednu kartu tretej hodnoty?
        three: Trojica. Aká je pravdepodobnosť, že dostaneš tri karty jednej hodnoty a dve karty dvoch ďalších hodnôt?
        house: Trojica a pár (full house). Aká je pravdepodobnosť, že dostaneš tri karty jednej hodnoty a dve karty druhej hodnoty?
        four: Kvarteto. Aká je pravdepodobnosť, že dostaneš štyri karty jednej hodnoty?
        different: Päť rôznych hodnôt. Aká je pravdepodobnosť, že každá z piatich kariet bude mať inú hodnotu?
    .idea = Všetky pätice kariet sú rovnako pravdepodobné, preto spočítaj hľadané pätice a vydeľ ich počtom všetkých pätíc. Najprv vyber hodnoty a potom karty z každej hodnoty. Zo štyroch kariet sa dá jedna karta vybrať 4 spôsobmi, pár 6 spôsobmi, tri karty 4 spôsobmi a štyri karty jedným spôsobom. V klasickom prípade 13 hodnôt je pätíc 2 598 960, z toho 123 552 má dva páry a 54 912 má trojicu. Preto je v pokri trojica silnejšia než dva páry.
    .ranks = Počet hodnôt

game-first-ace = Prvé eso
    .teaser = Koľko kariet otočíš, kým uvidíš eso?
    .rules =
        V zamiešanom balíčku je počet es { $aces } a počet ostatných kariet { $others }. Otáčaš karty jednu po druhej a pri prvom ese skončíš.
        result: Počet otočených kariet. Koľko kariet v priemere otočíš, ak počítaš aj eso?
    .idea = Esá rozdelia ostatné karty do skupín: pred prvým esom, medzi esami a za posledným esom. Skupín je o jednu viac než es a každá z ostatných kariet môže byť v ktorejkoľvek skupine s rovnakou pravdepodobnosťou. Preto vydeľ počet ostatných kariet počtom skupín a pripočítaj 1 za samotné eso. V klasickom prípade so 4 esami a 48 ostatnými kartami vyjde 48/5 + 1 = 10,6 karty. Napriek tomu je najpravdepodobnejším miestom prvého esa úplný vrch balíčka.
    .aces = Počet es
    .others = Počet ostatných kariet

game-secretary = Najvyššia karta
    .teaser = Kedy treba prestať hľadať a vybrať si?
    .rules =
        Karty s rôznymi číslami zamiešame a otáčame jednu po druhej. Počet kariet je { $cards }. Najprv sa len pozeráš a počet kariet, ktoré takto vynecháš, je { $skip }. Potom si vezmeš prvú kartu, ktorá je vyššia než všetky karty pred ňou. Ak prídeš až k poslednej karte, musíš si ju vziať.
        result: Vezmeš si najvyššiu kartu. Aká je pravdepodobnosť, že si vezmeš najvyššiu zo všetkých kariet?
    .idea = Najvyššia karta môže byť na každom mieste s rovnakou pravdepodobnosťou. Ak príde až po vynechaných kartách, získaš ju práve vtedy, keď ťa nezastaví žiadna skoršia karta. Ak vynecháš aspoň jednu kartu, znamená to, že najvyššia zo skorších kariet je medzi vynechanými, a pravdepodobnosť toho je počet vynechaných kariet delený počtom skorších kariet. Sčítaj tieto pravdepodobnosti pre všetky miesta za vynechanými kartami a súčet vydeľ počtom všetkých kariet. V klasickom prípade, keď je kariet veľmi veľa, je najlepšie vynechať asi 37 % z nich a aj tak vyhráš asi v 37 % prípadov.
    .skip = Počet vynechaných kariet
    .cards = Počet kariet

## Waiting times

game-until-six = Čakanie na šestku
    .teaser = Koľko hodov treba, kým padne šestka?
    .rules =
        Znova a znova hádžeš férovou kockou s číslami 1 až { $sides }, kým nemáš dosť šestiek. Počet šestiek, ktoré potrebuješ, je { $sixes }.
        result: Počet hodov. Koľko hodov potrebuješ v priemere?
    .idea = Pri veľmi veľkom počte hodov padá každá stena približne rovnako často, preto sa priemerný počet hodov na jednu šestku rovná počtu stien. Kocka nemá pamäť, takže na každú ďalšiu šestku sa čaká v priemere rovnako dlho. V klasickom prípade jednej šestky na obyčajnej kocke potrebuješ v priemere 6 hodov, ale asi 16 % čakaní trvá viac ako 10 hodov.
    .sixes = Potrebný počet šestiek
    .sides = Počet stien kocky

game-coupon-collector = Zbieranie nálepiek
    .teaser = Koľko nálepiek musíš kúpiť, aby bol album plný?
    .rules =
        Počet rôznych nálepiek, ktoré patria do albumu, je { $stickers }. Nálepky kupuješ po jednej a naslepo a každý druh je zakaždým rovnako pravdepodobný. S nikým si ich nevymieňaš a skončíš, keď je album plný.
        result: Počet kúpených nálepiek. Koľko nálepiek kúpiš v priemere?
    .idea = Rozdeľ zbieranie na čakania na ďalšiu novú nálepku. Priemerná dĺžka jedného čakania je počet všetkých druhov delený počtom druhov, ktoré ešte chýbajú. Sčítaj priemery všetkých čakaní. V klasickom prípade šiestich druhov vyjde 6/6 + 6/5 + 6/4 + 6/3 + 6/2 + 6/1 = 14,7 nálepky. Na poslednú nálepku sa čaká najdlhšie, a preto výmena s kamarátmi tak veľmi pomáha.
    .stickers = Počet rôznych nálepiek

game-ludo = Človeče, nehnevaj sa
    .teaser = Ako dlho čakáš, kým môže tvoja figúrka vyjsť z domčeka?
    .rules =
        Tvoja figúrka smie vyjsť z domčeka, len keď hodíš šestku. Kocka je férová a má čísla 1 až { $sides }. Počet hodov, ktoré smieš skúsiť v jednom ťahu, je { $tries }. Ak v žiadnom z nich nepadne šestka, skúšaš to znova v ďalšom ťahu.
        first: Vyjdeš z domčeka v prvom ťahu. Aká je pravdepodobnosť, že vyjdeš z domčeka hneď v prvom ťahu?
        turns: Počet ťahov. Koľko ťahov potrebuješ v priemere, ak počítaš aj ťah, v ktorom vyjdeš z domčeka?
    .idea = Ťah sa nepodarí len vtedy, keď v žiadnom z jeho hodov nepadne šestka. Pre všetky hody jedného ťahu vynásob pravdepodobnosti, že šestka nepadne, a výsledok odčítaj od 1. Priemerný počet ťahov je 1 delené touto pravdepodobnosťou úspechu. V klasickom prípade troch hodov obyčajnou kockou je pravdepodobnosť 1 − 125/216 = 91/216, teda asi 42 %. To je menej než polovica, ktorú mnohí hráči očakávajú, a čaká sa v priemere asi 2,4 ťahu.
    .tries = Počet hodov v jednom ťahu
    .sides = Počet stien kocky

game-socks = Ponožky potme
    .teaser = Koľko ponožiek musíš vytiahnuť, aby z nich bol pár?
    .rules =
        V zásuvke sú farebné ponožky. Počet farieb je { $colours } a počet ponožiek každej farby je { $each }. Farby označíme A, B a tak ďalej. Náhodne vyťahuješ ponožky po jednej, kým nemáš dve ponožky rovnakej farby.
        two: Prvé dve ponožky tvoria pár. Aká je pravdepodobnosť, že prvé dve ponožky budú mať rovnakú farbu?
        socks: Počet vytiahnutých ponožiek. Koľko ponožiek vytiahneš v priemere?
    .idea = Prvá ponožka môže mať hocijakú farbu. Pri druhej ponožke vydeľ počet zvyšných ponožiek tejto farby počtom všetkých zvyšných ponožiek. Ďalej postupuj rovnako: každá ďalšia ponožka vytvorí pár, ak má niektorú z farieb, ktoré už držíš. Priemer dostaneš, keď každý možný počet ponožiek vynásobíš jeho pravdepodobnosťou a súčiny sčítaš. Nech je zásuvka akokoľvek plná, vždy stačí vytiahnuť o jednu ponožku viac, než je farieb.
    .colours = Počet farieb
    .each = Počet ponožiek každej farby

## Surprises

game-birthdays = Narodeniny
    .teaser = Majú dvaja ľudia v tvojej triede narodeniny v ten istý deň?
    .rules =
        Počet ľudí v miestnosti je { $people }. Počet dní v roku je { $days } a každý človek môže mať narodeniny v ktorýkoľvek deň s rovnakou pravdepodobnosťou.
        result: Aspoň dvaja majú narodeniny v ten istý deň. Aká je pravdepodobnosť, že aspoň dvaja z nich majú narodeniny v ten istý deň?
    .idea = Ľahšie sa počíta pravdepodobnosť, že každý má narodeniny v iný deň. Druhý človek sa musí vyhnúť jednému dňu, tretí dvom dňom a tak ďalej. Tieto pravdepodobnosti vynásob a výsledok odčítaj od 1. V klasickom prípade 365 dní stačí 23 ľudí na pravdepodobnosť asi 50,7 %. Stačí ich tak málo preto, že spoločné narodeniny môžu mať ktoríkoľvek dvaja a 23 ľudí tvorí 253 dvojíc.
    .people = Počet ľudí
    .days = Počet dní v roku

game-medical-test = Lekársky test
    .teaser = Znamená pozitívny test, že máš chorobu?
    .rules =
        Náhodne vybraný človek má istú chorobu s pravdepodobnosťou { $share }. Test nazývame pozitívnym, ak hovorí, že človek je chorý. U chorého človeka je test pozitívny s pravdepodobnosťou { $found }. U zdravého človeka je chybne pozitívny s pravdepodobnosťou { $alarm }.
        ill: Človek s pozitívnym testom je chorý. Aká je pravdepodobnosť, že človek s pozitívnym testom je naozaj chorý?
        positive: Test je pozitívny. Aká je pravdepodobnosť, že test náhodne vybraného človeka bude pozitívny?
    .idea = Predstav si, že sa dá otestovať 10 000 ľudí, a vypočítaj, koľko chorých a koľko zdravých bude mať pozitívny výsledok. Spolu sú to všetky pozitívne testy. Počet chorých s pozitívnym testom vydeľ počtom všetkých pozitívnych testov. V klasickom prípade je chorých 100 ľudí a test odhalí 90 z nich, ale pozitívny je aj u 495 ľudí spomedzi 9 900 zdravých, takže chorých je len asi 15 % ľudí s pozitívnym testom. Preto lekári overujú zriedkavú chorobu ďalším testom.
    .share = Podiel chorých
    .found = Pravdepodobnosť pozitívneho testu u chorého
    .alarm = Pravdepodobnosť pozitívneho testu u zdravého

game-two-children = Dve deti
    .teaser = Ak je jedno z dvoch detí dievča, je dievča aj to druhé?
    .rules =
        Náhodne vyberieme jednu zo všetkých rodín, v ktorých je počet detí { $children }. Každé dieťa je s rovnakou pravdepodobnosťou dievča alebo chlapec, nezávisle od ostatných detí.
        any: Samé dievčatá, ak je aspoň jedno dievča. Ak je aspoň jedno dieťa dievča, aká je pravdepodobnosť, že všetky deti sú dievčatá?
        oldest: Samé dievčatá, ak je najstaršie dievča. Ak je najstaršie dieťa dievča, aká je pravdepodobnosť, že všetky deti sú dievčatá?
    .idea = Vypíš všetky možné rodiny s deťmi zoradenými podľa veku, aby boli rodiny rovnako pravdepodobné. Prečiarkni rodiny, ktoré nezodpovedajú tomu, čo vieš. Práve jedna zo zvyšných rodín má samé dievčatá. Ak v klasickom prípade dvoch detí vieš, že aspoň jedno je dievča, zostanú tri rodiny a pravdepodobnosť je 1/3. Ak vieš, že staršie dieťa je dievča, zostanú len dve rodiny a pravdepodobnosť je 1/2.
    .children = Počet detí v rodine

game-mixed-up-hats = Pomiešané klobúky
    .teaser = Odíde niekto domov so svojím klobúkom?
    .rules =
        Hostia na oslave si nechajú klobúky pri dverách. Počet hostí je { $people }. Pri odchode sa klobúky rozdajú náhodne, každému jeden. Stavíš sa, že počet hostí, ktorí dostanú svoj klobúk, bude presne { $own }.
        exactly: Vyhráš stávku. Aká je pravdepodobnosť, že stávku vyhráš?
        right: Počet hostí so svojím klobúkom. Koľko hostí v priemere dostane svoj klobúk?
    .idea = Vyber hostí, ktorí dostanú svoj klobúk, a potom spočítaj spôsoby, ako dať všetkým ostatným cudzí klobúk. Pre 1, 2, 3, 4, 5 a 6 hostí je takých spôsobov 0, 1, 2, 9, 44 a 265 a každý počet je súčet dvoch predchádzajúcich počtov vynásobený číslom o jedna menším, než je počet hostí. Výsledok vynásob počtom výberov a vydeľ počtom všetkých poradí klobúkov. Ak je hostí aspoň päť, pravdepodobnosť, že svoj klobúk nedostane nikto, je vždy asi 37 %. V priemere dostane svoj klobúk presne jeden hosť, nech ich je koľkokoľvek.
    .people = Počet hostí
    .own = Tvoj tip na počet správnych klobúkov

game-bertrand-boxes = Bertrandove škatuľky
    .teaser = Vytiahneš zlatú mincu. Je zlatá aj druhá minca v škatuľke?
    .rules =
        V každej škatuľke sú dve mince. Počet škatuliek s dvoma zlatými mincami je { $gold }, počet škatuliek s jednou zlatou a jednou striebornou mincou je { $mixed } a počet škatuliek s dvoma striebornými mincami je { $silver }. Náhodne si vyberieš škatuľku a naslepo z nej vytiahneš jednu mincu. Ukáže sa, že je zlatá.
        result: Aj druhá minca je zlatá. Aká je pravdepodobnosť, že aj druhá minca v tejto škatuľke je zlatá?
    .idea = Namiesto škatuliek počítaj mince, lebo v ruke môžeš mať s rovnakou pravdepodobnosťou ktorúkoľvek zlatú mincu. Počet zlatých mincí, ktoré ležia spolu s ďalšou zlatou mincou, vydeľ počtom všetkých zlatých mincí. Na škatuľkách s dvoma striebornými mincami nezáleží. V klasickom prípade, keď je z každého druhu jedna škatuľka, veľa ľudí odpovie 1/2. Dve z troch zlatých mincí však ležia v tej istej škatuľke, takže pravdepodobnosť je 2/3.
    .gold = Škatuľky s dvoma zlatými mincami
    .mixed = Škatuľky so zlatou a striebornou mincou
    .silver = Škatuľky s dvoma striebornými mincami

## Board games and casinos

game-craps = Craps
    .teaser = Je najznámejšia kasínová hra s kockami férová?
    .rules =
        Hodíš dve férové kocky s číslami 1 až { $sides } a čísla sčítaš. V prvom hode súčet 7 alebo 11 vyhráva a súčet 2, 3 alebo 12 prehráva. Každý iný súčet sa stane tvojím cieľom a hádžeš ďalej. Vyhráš, ak tvoj cieľ padne znova skôr než súčet 7, a prehráš, ak skôr padne súčet 7.
        result: Vyhráš. Aká je pravdepodobnosť, že vyhráš?
    .idea = Keď už máš cieľ, záleží len na hodoch s týmto súčtom alebo so súčtom 7. Tvoja pravdepodobnosť je preto počet možných výsledkov, ktoré dávajú cieľ, delený počtom výsledkov, ktoré dávajú cieľ alebo 7. Vynásob ju pravdepodobnosťou, že tento cieľ padne v prvom hode, sčítaj súčiny pre všetky ciele a pripočítaj pravdepodobnosť okamžitej výhry. V klasickom prípade obyčajných kociek vyjde 244/495, teda asi 49,3 %. Hra pôsobí férovo, ale pri veľkom počte hier kasíno zarába.
    .sides = Počet stien kocky

game-risk = Bitka v hre Risk
    .teaser = Je lepšie útočiť, alebo sa brániť?
    .rules =
        Počet armád útočníka je { $attackers } a počet armád obrancu je { $defenders }. V každom kole hodia obaja hráči za každú svoju armádu jednu férovú kocku s číslami 1 až { $sides }, útočník však najviac tri kocky a obranca najviac dve. Porovnajú sa ich najväčšie čísla a potom druhé najväčšie, ak ich majú obaja. Pri každom porovnaní stratí armádu hráč s menším číslom a pri remíze ju stratí útočník. Bitka sa skončí, keď jeden hráč nemá žiadnu armádu.
        win: Vyhrá útočník. Aká je pravdepodobnosť, že bitku vyhrá útočník?
        left: Počet zvyšných armád útočníka. Koľko armád zostane útočníkovi v priemere, ak sa prehraná bitka počíta ako 0?
    .idea = Najprv spočítaj možné výsledky na kockách a zisti z nich pravdepodobnosti strát v jednom kole. Potom nakresli strom bitky, vynásob pravdepodobnosti pozdĺž každej cesty a sčítaj cesty, na ktorých vyhrá útočník. Ten istý strom dáva aj pravdepodobnosť každého počtu zvyšných armád. V klasickom prípade obyčajných kociek porazí jedna kocka jednu kocku s pravdepodobnosťou 15/36, lebo remízy pomáhajú obrancovi. Vo veľkej bitke s obyčajnými kockami pomáha tretia kocka viac než remízy, takže útočník stráca v priemere o niečo menej armád než obranca.
    .attackers = Armády útočníka
    .defenders = Armády obrancu
    .sides = Počet stien kocky

game-chuck-a-luck = Stávka na číslo
    .teaser = Tri kocky dávajú tvojmu číslu tri príležitosti. Je stávka férová?
    .rules =
        Stavíš jednu mincu na číslo 1. Potom sa hodia férové kocky s číslami 1 až { $sides }. Počet kociek je { $dice }. Ak na niektorej kocke padne tvoje číslo, minca ti zostane a za každú takú kocku vyhráš ďalšiu mincu. Inak o svoju mincu prídeš, takže tvoj zisk je −1.
        profit: Zisk v minciach. Aký je tvoj priemerný zisk?
        win: Padne tvoje číslo. Aká je pravdepodobnosť, že aspoň na jednej kocke padne tvoje číslo?
    .idea = Priemerný počet vyhraných mincí je počet kociek delený počtom stien. O mincu prídeš, keď tvoje číslo nepadne na žiadnej kocke, a túto pravdepodobnosť dostaneš vynásobením pravdepodobností neúspechu pre všetky kocky. Keď ju odčítaš od priemernej výhry, dostaneš priemerný zisk, a keď ju odčítaš od 1, dostaneš pravdepodobnosť, že tvoje číslo padne. V klasickom prípade troch obyčajných kociek vyzerá stávka férovo, ale možných výsledkov je 216 a tvoje číslo padne len v 91 z nich. Priemerný zisk je vtedy −17/216, takže za 100 hier prehráš asi 8 mincí.
    .dice = Počet kociek
    .sides = Počet stien kocky

game-roulette = Zdvojnásobovanie v rulete
    .teaser = Porazíš kasíno, ak po každej prehre zdvojnásobíš stávku?
    .rules =
        Ruleta má 18 červených a 18 čiernych políčok a počet zelených políčok je { $zeros }. Všetky políčka sú rovnako pravdepodobné. Stavíš jednu mincu na červenú. Ak padne červená, získaš toľko, koľko je tvoja stávka, a skončíš. Inak o stávku prídeš a skúsiš to znova s dvojnásobnou stávkou. Najväčší počet stávok, ktorý si môžeš dovoliť, je { $spins }.
        profit: Zisk v minciach. Aký je tvoj priemerný zisk, ak sa strata počíta ako záporný zisk?
        win: Skončíš so ziskom. Aká je pravdepodobnosť, že skončíš so ziskom?
    .idea = Kedykoľvek padne červená, vráti ti všetky straty a jednu mincu navyše. Prehráš len vtedy, keď červená nepadne ani raz, ale vtedy prídeš o všetky svoje stávky. Každý z týchto dvoch ziskov vynásob jeho pravdepodobnosťou a súčiny sčítaj. V klasickom prípade s jedným zeleným políčkom ti päť stávok prinesie jednu mincu asi v 96,4 % prípadov, ale inak prehráš 31 mincí. Priemerný zisk je bez zelených políčok 0 a s nimi záporný, nech si môžeš dovoliť koľkokoľvek stávok.
    .spins = Najväčší počet stávok
    .zeros = Počet zelených políčok

game-five-alike = Päť rovnakých
    .teaser = Podarí sa ti na tri hody dostať rovnaké číslo na piatich kockách?
    .rules =
        Máš férové kocky s číslami 1 až { $sides } a chceš, aby na všetkých bolo rovnaké číslo. Počet kociek je { $dice }. Najprv hodíš všetky kocky. Po každom hode si necháš jednu najväčšiu skupinu kociek s rovnakým číslom, aj keby to bola jediná kocka, a ostatné kocky hodíš znova. Najväčší počet hodov vrátane prvého je { $throws }.
        all: Na všetkých kockách je rovnaké číslo. Aká je pravdepodobnosť, že na konci bude na všetkých kockách rovnaké číslo?
        alike: Počet kociek v najväčšej skupine. Koľko kociek je na konci v priemere v najväčšej skupine?
    .idea = Záleží len na veľkosti tvojej najväčšej skupiny, nie na tom, aké číslo na nej je. Pre každú veľkosť vypočítaj pravdepodobnosti veľkostí, ku ktorým môže viesť ďalší hod. Nezabudni, že znova hodené kocky môžu vytvoriť väčšiu skupinu s iným číslom. Potom tieto pravdepodobnosti sleduj v strome hod za hodom. V klasickom prípade piatich obyčajných kociek uspeješ na jeden hod s pravdepodobnosťou 1/1296, ale na tri hody asi v 4,6 % prípadov.
    .throws = Počet hodov
    .dice = Počet kociek
    .sides = Počet stien kocky

## The labs as Python games

game-dice = Kocky
    .teaser = Ktorý súčet sa oplatí tipovať?
    .rules =
        Niekto hodí férové kocky s číslami 1 až { $n }. Počet kociek je { $dice }. Tipuješ súčet, ktorý leží v strede medzi najmenším a najväčším súčtom, a ak treba, zaokrúhliš ho nadol.
        chance: Tvoj tip je správny. Aká je pravdepodobnosť, že súčet trafíš presne?
        sum: Súčet na kockách. Aký je priemerný súčet?
    .idea = Spočítaj možné výsledky pre každý súčet tak, že kocky pridávaš po jednej. Nový počet pre nejaký súčet dostaneš sčítaním starých počtov pre všetky súčty, z ktorých sa k nemu dá dostať novou kockou. Počet pre svoj tip vydeľ počtom všetkých možných výsledkov. Počty sú súmerné, takže priemer je v strede, a žiadny súčet nie je pravdepodobnejší než prostredný. V klasickom prípade štyroch obyčajných kociek je možných výsledkov 1 296 a súčet 14 dáva 146 z nich.
    .n = Počet stien kocky
    .dice = Počet kociek

game-doors = Dvere
    .teaser = Máš zostať pri svojich dverách, alebo ich zmeniť?
    .rules =
        Počet dverí je { $n } a za jednými z nich je výhra. Ukážeš na jedny dvere. Moderátor potom otvára ostatné dvere, kým počet otvorených dverí nedosiahne { $k }, no jedny z ostatných dverí nechá vždy zatvorené.
        host=knows: Moderátor vie, kde je výhra, a otvára len prázdne dvere.
        host=random: Moderátor otvára dvere náhodne, a ak ukáže výhru, kolo sa nepočíta.
        switch: Zmena dverí vyhrá. Aká je pravdepodobnosť výhry, ak svoje dvere zmeníš za iné, náhodne vybrané zatvorené dvere?
        stay: Prvá voľba vyhrá. Aká je pravdepodobnosť výhry, ak zostaneš pri svojich dverách?
    .idea = Moderátor, ktorý vie, kde je výhra, môže vždy otvoriť prázdne dvere, takže pravdepodobnosť, že tvoja prvá voľba je správna, zostáva 1 delené počtom dverí. Zvyšok pravdepodobnosti sa rovnomerne rozdelí medzi ostatné zatvorené dvere. V klasickom prípade s tromi dverami vyhráva prvá voľba s pravdepodobnosťou 1/3 a zmena s pravdepodobnosťou 2/3. Ak moderátor otvára dvere náhodne a výhru práve neukáže, všetky zatvorené dvere sú rovnako pravdepodobné, takže zmena nepomôže.
    .n = Počet dverí
    .k = Otvorené dvere
    .host = Moderátor

game-coins = Mince
    .teaser = Ako veľmi pomôže nápoveda?
    .rules =
        Hodíme mince a sčítame čísla, ktoré na nich padnú. Počet mincí je { $n }. Na každej minci padne s pravdepodobnosťou { $p } druhá strana s číslom { $c2 }, inak prvá strana s číslom { $c1 }. Tvoja nápoveda je zvyšok súčtu po delení číslom { $m1 }. Tipuješ odpoveď, ktorou je zvyšok súčtu po delení číslom { $m2 }.
        chance: Najlepší tip je správny. Aká je pravdepodobnosť, že uhádneš, ak vždy zvolíš najlepší tip?
    .idea = Súčet závisí len od toho, na koľkých minciach padne druhá strana. Pre každý taký počet mincí vypočítaj jeho pravdepodobnosť, nápovedu a odpoveď. Pravdepodobnosti zapíš do tabuľky s riadkom pre každú nápovedu a so stĺpcom pre každú odpoveď. Najlepší tip pre nápovedu je odpoveď s najväčšou pravdepodobnosťou v jej riadku, preto sčítaj najväčšie pravdepodobnosti zo všetkých riadkov. V klasickom prípade siedmich férových mincí s číslami 1 a 2 a deliteľov 3 a 4 vyjde 91/128.
    .n = Počet mincí
    .c1 = Prvá strana
    .c2 = Druhá strana
    .m1 = Deliteľ pre nápovedu
    .m2 = Deliteľ pre odpoveď
    .p = Pravdepodobnosť druhej strany

game-skulls = Lebky
    .teaser = Zarobí šaman na hre?
    .rules =
        Šaman vyloží lebky a ich počet je { $skulls }. Platí sa mamutími chvostmi. Počet hráčov je { $players } a každý hodí jeden chvost do náhodne vybranej lebky. Ak je v niektorých dvoch lebkách rovnako veľa chvostov, je remíza a hrá sa odznova. Inak si šaman nechá chvosty zo všetkých lebiek okrem najplnšej. Každému hráčovi, ktorý si vybral lebku s najmenším počtom chvostov, vyplatí výhru a počet chvostov v jednej výhre je { $prize }.
        profit: Šamanov zisk v chvostoch. Aký je priemerný zisk šamana v hre bez remízy?
        decided: Nenastane remíza. Aká je pravdepodobnosť, že v každej lebke bude iný počet chvostov?
    .idea = Vypíš spôsoby, ako rozdeliť chvosty tak, aby ich v každej lebke bol iný počet, a pre každé rozdelenie spočítaj možné výsledky, ktoré k nemu vedú. Ich celkový počet delený počtom všetkých možných výsledkov je pravdepodobnosť, že nenastane remíza. Priemerný zisk dostaneš, keď zisk každého rozdelenia vynásobíš počtom jeho výsledkov, súčiny sčítaš a vydelíš počtom výsledkov bez remízy. V klasickom prípade troch lebiek a výhry 2 chvosty je zisk rozdielom prostredného a najmenšieho počtu chvostov. Vtedy teda šaman zarobí v každej hre bez remízy.
    .players = Počet hráčov
    .prize = Výhra pre každého víťaza
    .skulls = Počet lebiek

game-go-fish = Go Fish
    .teaser = Dostaneš hneď v prvom ťahu kartu?
    .rules =
        V hre je 40 kariet: po štyri karty s každým číslom od 1 do 10. Máš desať kariet a počet sedmičiek medzi nimi je { $held }. Súper dostal karty náhodne zo zvyšných 30 kariet a počet jeho kariet je { $hand }. Vypýtaš si od neho sedmičky a on ti musí dať všetky sedmičky, ktoré má.
        chance: Dostaneš aspoň jednu sedmičku. Aká je pravdepodobnosť, že dostaneš aspoň jednu sedmičku?
        mean: Počet získaných sedmičiek. Koľko sedmičiek dostaneš v priemere?
        poker: Budeš mať všetky štyri sedmičky. Aká je pravdepodobnosť, že potom budeš mať všetky štyri sedmičky?
    .idea = Každá chýbajúca sedmička môže byť s rovnakou pravdepodobnosťou na ktoromkoľvek z 30 miest, ktoré nevidíš. Umiestňuj tieto sedmičky po jednej a vynásob pravdepodobnosti, že každá z nich skončí mimo súperovej ruky. Keď výsledok odčítaš od 1, dostaneš pravdepodobnosť aspoň jednej sedmičky. Pre všetky štyri sedmičky vynásob pravdepodobnosti, že každá chýbajúca sedmička skončí v jeho ruke. V priemere dostaneš počet chýbajúcich sedmičiek krát súperov podiel na 30 kartách.
    .held = Počet tvojich sedmičiek
    .hand = Počet súperových kariet
