// Game A. The middle sum of four dice can be thrown in the most ways.
#include <iostream>
using namespace std;

int main() {
    char game;
    int n, rounds;
    cin >> game >> n >> rounds;
    while (rounds--) cout << 2 * (n + 1) << endl;
}
