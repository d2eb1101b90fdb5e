// Game B: point at door 1, and then switch to any other
// door that is still closed.

#include <iostream>
#include <set>
using namespace std;

int main() {
    char game;
    int n, k, rounds;
    cin >> game >> n >> k >> rounds;
    while (rounds--) {
        cout << 1 << endl;
        set<int> opened;
        for (int i = 0, door; i < k && cin >> door; i++) opened.insert(door);
        int door = 2;
        while (opened.count(door)) door++;
        cout << door << endl;
    }
}
