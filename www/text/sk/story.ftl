story-title = Príbehy
story-lead = Každý príbeh trvá asi desať minút. Zahráš si hru, tipneš si a potom zistíš, ako to je naozaj.
story-start = Začni príbeh
story-go-on = Pokračuj (hotové kroky: { $done }/{ $steps })
story-finished = Tento príbeh máš za sebou
story-lab = Laboratórium
story-steps = Kroky príbehu
story-step-link = Krok { $step }: { $title }
story-step-done = { $step } (hotovo)
story-read-on = Hotovo! Čítaj ďalej
story-next = Ďalší krok
story-skip = Preskoč tento krok
story-again = Zopakuj tento krok
story-rounds-left = { $rounds ->
        [one] Zahraj ešte jedno kolo.
        [few] Zahraj ešte { $rounds } kolá.
       *[other] Zahraj ešte { $rounds } kôl.
    }
story-play-more = Hraj { $rounds }×
story-rounds-played = { $rounds ->
        [0] Zatiaľ sa nehralo žiadne kolo.
       *[other] Odohrané kolá: { $rounds }.
    }
story-rounds-needed = V tomto kroku ich treba { $enough }.
story-sort = Roztrieď ich
story-cases = Prípady:
story-guessed-right = Tvoj tip „{ $guess }“ bol správny!
story-guessed-wrong = Tvoj tip bol „{ $guess }“. Teraz už vidíš, prečo to tak nie je.
story-end = To je celý príbeh. Kam ďalej?
story-to-lab = Vyskúšaj iné čísla v laboratóriu
story-to-workshop = Napíš svoj program v Dielni
story-to-any-workshop = Napíš v Dielni program k inej úlohe
story-another = Ďalší príbeh: { $title }
story-sum-axis = Každá bodka je jedno kolo a leží nad súčtom, ktorý v ňom padol.
