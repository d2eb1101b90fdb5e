go-fish-title = Go Fish
go-fish-teaser = Will your first ask succeed?
go-fish-parameter-held = Cards of the rank that you hold
first-ask-rules = A pack has four cards of each rank from 1 to 10. Three players get ten cards each, and ten stay in the deck. You hold { $held } { $held ->
        [one] seven
       *[other] sevens
    } and ask one opponent, who must give you all of his.

first-ask-ask-chance = { $rules } What is the chance that you get at least one?
first-ask-ask-mean = { $rules } How many do you get on average?
first-ask-ask-poker = { $rules } What is the chance that this gives you all four?

first-ask-answer = { $cards ->
        [0] Most likely you get no card.
        [one] Most likely you get one card.
       *[other] Most likely you get { $cards } cards.
    }
first-ask-figure-chance = Chance of at least one card
first-ask-figure-poker = Chance of a poker at once
first-ask-figure-mean = Cards on average
first-ask-cards = { $cards } { $cards ->
        [one] card
       *[other] cards
    }
first-ask-chart = Chance of each number of cards
first-ask-axis = Cards that you get
first-ask-table = The opponent’s possible hands, out of { $total }
first-ask-cases = Hands in which the number of sevens is { $cards }
first-ask-case = { $cards ->
        [0] None of the sevens that you lack
       *[other] Of the sevens that you lack, no. { $which }
    }, with any { $rest } of the { $others } other cards.
first-ask-scene = { $cards ->
        [0] The opponent has no seven. Go fish!
        [one] The opponent hands you one seven.
       *[other] The opponent hands you { $cards } sevens.
    }

first-ask-why-hands = You cannot see 30 cards, and the opponent holds 10 of them. Every way of choosing those 10 is equally likely.
first-ask-why-none = The 30 include { $wanted } of your rank. You get nothing when his whole hand comes from the other { $others }:
first-ask-why-one = The other bars are counted alike. For exactly one card, choose which it is, and fill the hand with 9 of the { $others } others:
first-ask-why-chance = Every hand but the first kind gives you at least one card.
