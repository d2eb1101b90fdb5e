// This robot can talk to the casino, but it guesses badly.
// Improve the three functions whose names start with guess.

// To test it, press "Judge my program" in the Workshop.
// Or type this in a terminal:
// g++ -O2 -o robot robot.cpp
// kocka judge -- ./robot

#include <iostream>
#include <vector>
using namespace std;

// Game A: four dice with the numbers 1 to n are thrown.
// Return your guess for their sum.
int guess_sum(int n) {
    return 4;
}

// Game B: the doors have the numbers 1 to n. Your first
// pick is `picked`, and the host has opened the doors
// in `opened`. Return the door that you choose now.
int guess_door(int n, int picked, const vector<int>& opened) {
    return picked;
}

// Game C: each of n coins shows c1 or c2. When their sum
// is divided by m1, the remainder is `hint`. Return your
// guess for the remainder when it is divided by m2.
int guess_remainder(int n, int c1, int c2, int m1, int m2, int hint) {
    return 0;
}

void say(int number) {
    // endl ends the line and sends it to the casino at once.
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
