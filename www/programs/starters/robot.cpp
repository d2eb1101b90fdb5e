// A casino robot that knows the protocol but plays badly. Improve the three guess functions.
// Test it with:  g++ -O2 -o robot robot.cpp  and then  kocka judge -- ./robot
#include <iostream>
#include <vector>
using namespace std;

// Game A: four dice with faces 1..n are thrown. Return their sum.
int guess_sum(int n) {
    return 4;
}

// Game B: you picked one of the doors 1..n, and the host opened some others.
int guess_door(int n, int picked, const vector<int>& opened) {
    return picked;
}

// Game C: n coins show c1 or c2, and hint is their sum % m1. Return their sum % m2.
int guess_remainder(int n, int c1, int c2, int m1, int m2, int hint) {
    return 0;
}

// endl flushes. With "\n", the line could wait in a buffer while the casino waits for it.
void say(int number) {
    cout << number << endl;
}

int main() {
    char game;
    int n, rounds;
    cin >> game >> n;
    if (game == 'A') {
        cin >> rounds;
        while (rounds--) say(guess_sum(n));
    } else if (game == 'B') {
        int k;
        cin >> k >> rounds;
        while (rounds--) {
            int picked = 1;
            say(picked);
            vector<int> opened(k);
            for (int& door : opened) cin >> door;
            say(guess_door(n, picked, opened));
        }
    } else {
        int c1, c2, m1, m2, hint;
        cin >> c1 >> c2 >> m1 >> m2 >> rounds;
        while (rounds-- && cin >> hint) say(guess_remainder(n, c1, c2, m1, m2, hint));
    }
}
