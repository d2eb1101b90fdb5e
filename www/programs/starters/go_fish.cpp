// This program reads a game of Go Fish and prints an
// answer, but it does not play the moves yet.

// To test it, press "Judge my program" in the Workshop.
// Or type this in a terminal:
// g++ -O2 -o go_fish go_fish.cpp
// kocka judge --game go-fish -- ./go_fish

#include <iostream>
using namespace std;

int main() {
    // hands[1], hands[2] and hands[3] are the players' cards.
    int hands[4][10];
    // deck[0] is the top card of the deck.
    int deck[10];
    int moves;
    for (int player = 1; player <= 3; player++)
        for (int& card : hands[player]) cin >> card;
    for (int& card : deck) cin >> card;
    cin >> moves;

    // How many cards player 1 gets in the first move.
    int received = 0;
    // How many times each player has made four of a kind.
    int pokers[4] = {};
    int turn = 1;

    for (int move = 0; move < moves; move++) {
        int asked, rank;
        cin >> asked >> rank;
        // Play the move here: player `turn` asks player
        // `asked` for the cards with the number `rank`.
    }

    cout << received << "\n" << pokers[1] << " " << pokers[2] << " " << pokers[3] << "\n";
}
