go-fish-title = Go Fish
go-fish-teaser = Will you get a card on your first move?
go-fish-parameter-held = Sevens that you hold
first-ask-rules = The game has 40 cards: four cards with each number from 1 to 10. Three players get ten cards each, and ten cards stay in the deck. You hold exactly { $held ->
        [one] one seven
       *[other] { $held } sevens
    }, and you ask one opponent for sevens. He must give you every seven that he has.

first-ask-ask-chance = { $rules } What is the chance that you get at least one seven?
first-ask-ask-mean = { $rules } How many sevens do you get on average?
first-ask-ask-poker = { $rules } What is the chance that you then hold all four sevens?

first-ask-answer = { $cards ->
        [0] The likeliest result is no card.
        [one] The likeliest result is one card.
       *[other] The likeliest result is { $cards } cards.
    }
first-ask-figure-chance = Chance of at least one card
first-ask-figure-poker = Chance of four of a kind at once
first-ask-figure-mean = Average number of cards
first-ask-cards = { $cards } { $cards ->
        [one] card
       *[other] cards
    }
first-ask-chart = Chance of each number of cards
first-ask-axis = Cards that you get
first-ask-table = The sets of ten cards that the opponent may hold, out of { $total }
first-ask-cases = Sets of ten cards in which the number of sevens is { $cards }
first-ask-case = { $cards ->
        [0] The opponent holds no seven, only
       *[other] Number the sevens that you do not have. The opponent holds number { $which }, and
    } any { $rest } of the { $others } other cards.
first-ask-scene = { $cards ->
        [0] The opponent has no seven, so you draw a card from the deck.
        [one] The opponent gives you one seven.
       *[other] The opponent gives you { $cards } sevens.
    }

first-ask-why-hands = You cannot see 30 cards, and the opponent holds 10 of them. Every set of 10 cards is equally likely. The number of such sets is:
first-ask-why-none = The 30 cards include { $wanted ->
        [one] one seven
       *[other] { $wanted } sevens
    }. You get nothing when all the opponent’s cards come from the other { $others } cards. The number of such sets is:
first-ask-why-one = The other bars are counted in the same way. For exactly one seven, choose which seven he holds, and then choose 9 of the { $others } other cards:
first-ask-why-chance = Take all the possible sets, and subtract the sets with no seven. Each set that is left gives you at least one card, so the chance is:
