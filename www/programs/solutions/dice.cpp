// Game A: the middle sum of four dice has the most outcomes.

#include <iostream>
using namespace std;

int main() {
    char game;
    int n, rounds;
    cin >> game >> n >> rounds;
    while (rounds--) cout << 2 * (n + 1) << endl;
}
