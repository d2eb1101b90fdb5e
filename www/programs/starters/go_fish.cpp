// Reads a game of Go Fish and prints an answer, but does not play the moves yet.
// Test it with:  g++ -O2 -o go_fish go_fish.cpp  and then  kocka judge --game go-fish -- ./go_fish
#include <iostream>
using namespace std;

int main() {
    int hands[4][10];  // hands[1], hands[2] and hands[3]
    int deck[10];      // deck[0] is the top card
    int moves;
    for (int player = 1; player <= 3; player++)
        for (int& card : hands[player]) cin >> card;
    for (int& card : deck) cin >> card;
    cin >> moves;

    int received = 0;  // the cards that player 1 gets in the first move
    int pokers[4] = {};
    int turn = 1;

    for (int move = 0; move < moves; move++) {
        int asked, rank;
        cin >> asked >> rank;
        // Your part: player `turn` asks player `asked` for `rank`.
    }

    cout << received << "\n" << pokers[1] << " " << pokers[2] << " " << pokers[3] << "\n";
}
