stage = Hra
stage-won = Vyhrávaš!
stage-lost = Tentoraz to nevyšlo.
stage-next-round = Ďalšie kolo
stage-guess-again = Tipuj znova.
stage-score = výhry: { $wins }/{ $rounds }
stage-untried = zatiaľ neskúšané
stage-other-guesses = Ostatné tipy

## Doors

stage-doors-pick = Za jednými dverami je výhra. Vyber si dvere.
stage-doors-guess = Moderátor otvára { $k ->
        [1] dvere { $door } a tie sú prázdne
        [2] dvoje prázdnych dverí
        [3] troje prázdnych dverí
        [4] štvoro prázdnych dverí
       *[other] { $k } prázdnych dverí
    }. Zostaneš pri dverách { $pick }, alebo ich zmeníš?
stage-doors-revealed = Moderátor otvára dvere { $prize } a odhaľuje výhru, takže toto kolo sa neráta.
stage-doors-stay-won = Zostávaš pri dverách { $guess } a výhra je za nimi.
stage-doors-stay-lost = Zostávaš pri dverách { $guess }, ale výhra je za dverami { $prize }.
stage-doors-switch-won = Prechádzaš k dverám { $guess } a výhra je za nimi.
stage-doors-switch-lost = Prechádzaš k dverám { $guess }, ale výhra je za dverami { $prize }.
stage-doors-staying = Keď zostaneš
stage-doors-switching = Keď zmeníš
stage-door-prize = Dvere { $door }, otvorené, s výhrou

# Small labels under a door.
stage-stay = Zostaň
stage-switch = Zmeň
stage-stay-at = Zostaň pri { $door }
stage-switch-to = Zmeň na { $door }
stage-yours = Tvoje
error-door-is-open = Dvere { $door } sú otvorené a prázdne. Vyber si dvere, ktoré sú ešte zatvorené.

## Dice

stage-dice-guess = Aký súčet padne na { $dice ->
        [one] jednej kocke
       *[other] { $dice } kockách
    } { $n ->
        [one] s jednou stenou
       *[other] s číslami 1 až { $n }
    }? Vyber si svoj tip.
stage-dice-won = Súčet je { $sum }, takže tvoj tip vyšiel.
stage-dice-lost = Tvoj tip bol { $guess }, ale súčet je { $sum }.
stage-dice-strategy = Tip { $guess }

## Coins

stage-coins-guess = Skrytý súčet dáva po delení číslom { $m1 } zvyšok { $hint }. Tipni si, aký zvyšok dáva po delení číslom { $m2 }.
stage-coins-shown = Súčet je { $sum }. Po delení číslom { $m2 } dáva zvyšok { $answer }. Tvoj tip bol { $guess }.
stage-coins-note = { $n ->
        [one] V hre je jedna minca a padne na nej
        [few] V hre sú { $n } mince a na každej padne
       *[other] V hre je { $n } mincí a na každej padne
    } { $c1 } alebo { $c2 }.
stage-coins-strategy = Nápoveda { $hint }, tip { $guess }
stage-coins-sums = súčet { $sums }

## Skulls

stage-skulls-drop = { $players ->
        [one] Hráš len ty.
        [few] Hrajú { $players } hráči vrátane teba.
       *[other] Hrá { $players } hráčov vrátane teba.
    } Vyhráva najprázdnejšia lebka, ale ak sú dve na tom rovnako, je remíza. Hoď svoj chvost do lebky.
stage-skulls-tie = V dvoch lebkách je rovnako veľa chvostov. Je remíza, a tak každý dostane svoj chvost späť.
stage-skulls-empty = Lebka { $skull } je prázdna, takže nikto nevyhráva. Šaman si nechá { $kept } { $kept ->
        [one] chvost
        [few] chvosty
       *[other] chvostov
    }.
stage-skulls-paid = Lebka { $skull } vyhráva z najplnšej lebky { $fullest } { $fullest ->
        [one] chvost
        [few] chvosty
       *[other] chvostov
    }. Šaman si nechá { $kept } a víťazom vyplatí { $paid }.
stage-skull = Lebka { $skull }
stage-skull-tails = { $skull }: { $tails } { $tails ->
        [one] chvost
        [few] chvosty
       *[other] chvostov
    }
stage-your-skull = Tvoja lebka

# A number of tails follows each of these three.
stage-winners = Víťazi
stage-no-winners = Bez víťazov
stage-shaman = Šaman

## Go Fish

stage-you = Ty
stage-deck = Balíček
stage-card = Tvoja karta s číslom { $rank }
stage-four = Kvarteto s číslom { $rank }
stage-fish-rank = Si na ťahu. Vyber jednu zo svojich kariet a vypýtaj si ďalšie s rovnakým číslom.
stage-fish-whom = Od koho si vypýtaš karty s číslom { $rank }?
stage-fish-ask = Pýtaj si od hráča { $player }
stage-fish-let-play = Nechaj hrať hráča { $player }
stage-fish-you-get = Hráč { $asked } ti dáva { $cards ->
        [one] jednu kartu
        [few] { $cards } karty
       *[other] { $cards } kariet
    } s číslom { $rank }.
stage-fish-you-lucky = Hráč { $asked } nemá kartu s číslom { $rank }, ale presne takú si ťaháš z balíčka.
stage-fish-you-miss = Hráč { $asked } nemá kartu s číslom { $rank }. Ťaháš si kartu s číslom { $drawn } a ďalej hrá on.
stage-fish-other-gets = Hráč { $asker } si od { $asked ->
        [1] teba
       *[other] hráča { $asked }
    } pýta číslo { $rank } a dostáva { $cards ->
        [one] jednu kartu
        [few] { $cards } karty
       *[other] { $cards } kariet
    }.
stage-fish-other-lucky = Hráč { $asker } si od { $asked ->
        [1] teba
       *[other] hráča { $asked }
    } pýta číslo { $rank }. Nedostáva nič, ale presne toto číslo si ťahá z balíčka.
stage-fish-other-misses = Hráč { $asker } si od { $asked ->
        [1] teba
       *[other] hráča { $asked }
    } pýta číslo { $rank }. Nedostáva nič, a tak si ťahá kartu.
stage-fish-deck-empty = Balíček je prázdny, takže hra sa končí.
stage-fish-poker = { $asker ->
        [1] Máš
       *[other] Hráč { $asker } má
    } kvarteto s číslom { $rank }.
stage-fish-strategy = Keď si pýtaš od hráča { $player }
stage-fish-games = Hry
stage-fish-predictions = Predpovede
