// Each lab's default game as a student would write it. Each plays `trials` games and returns its tally.

/** @param {number} bound */
const below = (bound) => Math.floor(Math.random() * bound);

/** @type {Record<string, (trials: number) => number[]>} */
export const plain = {
  dice(trials) {
    const counts = new Array(25).fill(0);
    for (let trial = 0; trial < trials; trial++) {
      let sum = 0;
      for (let die = 0; die < 4; die++) sum += below(6) + 1;
      counts[sum]++;
    }
    return counts;
  },

  doors(trials) {
    const wins = [0, 0];
    const isOpen = [false, false, false, false, false];
    for (let trial = 0; trial < trials; trial++) {
      const prize = below(5);
      const pick = below(5);
      for (let door = 0; door < 5; door++) isOpen[door] = false;
      for (let opened = 0; opened < 2; ) {
        const door = below(5);
        if (door === prize || door === pick || isOpen[door]) continue;
        isOpen[door] = true;
        opened++;
      }
      let other = below(5);
      while (other === pick || isOpen[other]) other = below(5);
      if (pick === prize) wins[0]++;
      if (other === prize) wins[1]++;
    }
    return wins;
  },

  coins(trials) {
    const counts = new Array(12).fill(0);
    for (let trial = 0; trial < trials; trial++) {
      let sum = 0;
      for (let coin = 0; coin < 7; coin++) sum += below(2) + 1;
      counts[(sum % 3) * 4 + (sum % 4)]++;
    }
    return counts;
  },

  skulls(trials) {
    let decided = 0;
    let profit = 0;
    const skulls = [0, 0, 0];
    for (let trial = 0; trial < trials; trial++) {
      skulls[0] = skulls[1] = skulls[2] = 0;
      for (let player = 0; player < 6; player++) skulls[below(3)]++;
      const fewest = Math.min(skulls[0], skulls[1], skulls[2]);
      const most = Math.max(skulls[0], skulls[1], skulls[2]);
      const middle = 6 - fewest - most;
      if (fewest === middle || middle === most) continue;
      decided++;
      profit += middle - fewest;
    }
    return [decided, profit];
  },

  "go-fish"(trials) {
    const counts = [0, 0, 0, 0];
    for (let trial = 0; trial < trials; trial++) {
      let received = 0;
      for (let dealt = 0; dealt < 10; dealt++) if (below(30 - dealt) < 3 - received) received++;
      counts[received]++;
    }
    return counts;
  },
};
