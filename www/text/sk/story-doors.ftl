## A step’s message is its title. Only `done` may say what the reader is to find out, and each of its lines is a paragraph.

story-doors-play = Nájdi výhru
    .lead = Moderátor vie, kde je výhra. Skús pri svojich dverách zostať a skús ich aj zmeniť.
    .done = Záleží na tom, či zostaneš, alebo dvere zmeníš? Z niekoľkých kôl sa to zistiť nedá, lebo v nich priveľmi rozhoduje náhoda. Najprv povedz, čo si myslíš.

story-doors-guess = Tipni si
    .lead = Ukazuješ na dvere 1 a moderátor otvoril dvere 3, ktoré sú prázdne. Aká je pravdepodobnosť výhry, ak svoje dvere zmeníš?
    .third-reply = Myslíš si teda, že dvere 2 majú rovnakú pravdepodobnosť ako na začiatku. Lenže nejakú mali aj dvere 3 a teraz nemajú žiadnu. Kam sa podela?
    .half-reply = To povie väčšina ľudí, lebo zostalo dvoje dverí. Sú však na tom rovnako? Tvoje dvere moderátor otvoriť nesmel. Dvere 2 otvoriť smel, ale neurobil to.
    .more-reply = Myslíš si teda, že moderátorov ťah ti niečo prezrádza o dverách 2.
    .done = Zapamätaj si svoj tip. Teraz ho overíme na stovkách kôl.

story-doors-pile = Nechaj hrať počítač
    .lead = V každom kole vyhráva práve jedna možnosť: buď prvá voľba, alebo zmena. Zahraj veľa kôl a sleduj obe kôpky.
    .done = Zmena vyhráva asi dvakrát častejšie ako prvá voľba. Taký rozdiel sa nedá vysvetliť len náhodou. Čím to teda je?
story-staying-wins = Vyhráva prvá voľba
story-switching-wins = Vyhráva zmena
story-doors-axis = Každá bodka je jedno kolo.

story-doors-cases = Pozri si všetky prípady
    .lead = Môžeš si vybrať ktorékoľvek z trojich dverí (▲) a výhra (★) môže byť za ktorýmikoľvek z nich. To je deväť rovnako pravdepodobných prípadov. Ktorá možnosť vyhráva v každom z nich?
    .done =
        Ak zostaneš, vyhráš len vtedy, keď bola tvoja prvá voľba správna. To sú 3 prípady z 9.
        Ak bola nesprávna, moderátor musí otvoriť jediné ďalšie prázdne dvere. Zmena ťa potom dovedie k výhre. To je 6 prípadov z 9, takže pravdepodobnosť je 2/3.
story-you-point = Vyberieš si dvere { $door }

story-doors-hundred = Sto dverí
    .lead = Teraz moderátor otvorí všetky dvere okrem tvojich a ešte jedných.
    .done =
        Zostalo dvoje dverí, ale nikto by nepovedal, že sú na tom rovnako. Tvoja prvá voľba je správna len v 1 prípade zo 100.
        Vo zvyšných 99 prípadoch musí moderátor nechať dvere s výhrou zatvorené, a tak ti ukáže, kde výhra je.

story-doors-four = Štvoro dverí
    .lead = Ukazuješ na dvere 1 a moderátor otvoril jedny prázdne dvere. Prejdeš k jedným zo zvyšných dvojich dverí. Aká je pravdepodobnosť, že vyhráš?
    .done = Tvojim dverám zostáva pravdepodobnosť 1/4. O zvyšné 3/4 sa delí dvoje ostatných zatvorených dverí.

story-doors-formula = Ľubovoľný počet dverí
    .lead = Pás ukazuje pravdepodobnosť jednotlivých dverí. Hýb posuvníkmi, kým niektoré z ostatných zatvorených dverí nedostanú viac ako polovicu pásu.
    .done =
        To sa stane len vtedy, keď okrem tvojich dverí zostanú zatvorené už iba jedny.
        Pri n dverách zostáva tvojim dverám 1/n. O zvyšok sa delí n − 1 − k ostatných zatvorených dverí. Ktorékoľvek z nich sú preto vždy lepšie ako tvoje dvere:

story-doors-contest = Otázka zo súťaže
    .lead = Dverí je 5 a moderátor otvorí dvoje prázdnych dverí. Ty sa rozhodneš najlepšie, ako sa dá. Aká je pravdepodobnosť, že vyhráš?
    .done = Najlepšie je dvere zmeniť. Tvoja prvá voľba je nesprávna s pravdepodobnosťou 4/5 a o túto pravdepodobnosť sa delí dvoje zatvorených dverí.
