// Go Fish: remember only how many cards of each rank
// each player has.

#include <iostream>
using namespace std;

int held[4][11];
// How many times each player has made four of a kind.
int pokers[4];

// A player gets every card through this function, so it
// finds every four of a kind.
void take(int player, int rank, int cards) {
    held[player][rank] += cards;
    if (held[player][rank] == 4) {
        held[player][rank] = 0;
        pokers[player]++;
    }
}

int main() {
    for (int player = 1; player <= 3; player++)
        for (int i = 0, rank; i < 10 && cin >> rank; i++) take(player, rank, 1);
    int deck[10], top = 0, turn = 1, moves;
    for (int& card : deck) cin >> card;
    cin >> moves;

    for (int move = 0; move < moves; move++) {
        int asked, rank;
        cin >> asked >> rank;
        int cards = held[asked][rank];
        if (move == 0) cout << cards << "\n";
        if (cards > 0) {
            held[asked][rank] = 0;
            take(turn, rank, cards);
        } else {
            int drawn = deck[top++];
            take(turn, drawn, 1);
            if (drawn != rank) turn = asked;
        }
    }
    cout << pokers[1] << " " << pokers[2] << " " << pokers[3] << "\n";
}
