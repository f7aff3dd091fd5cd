// Times one job of a peer, as Measure times Frond's: warm-up, then the median. Prints milliseconds and the job's size.
import LSystem from 'lindenmayer';

const symbol = (name, ...params) => ({ symbol: name, params });
const apex = (turn, side, main) => ({ params: [l, w] }) => [
  symbol('!', w), symbol('F', l), symbol('['), ...turn(), symbol(side, l * 0.6, w * 0.707), symbol(']'),
  ...(main === 'A' ? [symbol('/', 137.5)] : []), symbol(main, l * 0.9, w * 0.707),
];

const jobs = {
  async oak() {
    // ez-tree starts to load its textures on import, through the browser's DOM.
    globalThis.document = { createElementNS: () => ({ addEventListener() {}, removeEventListener() {} }) };
    const tree = new (await import('@dgreenheck/ez-tree')).Tree();
    tree.loadPreset('Oak Large');
    return () => {
      tree.generate();
      return tree.triangleCount;
    };
  },
  bracketed: () => () => {
    const word = new LSystem({ axiom: 'X', productions: { X: 'F-[[X]+X]+F[+FX]-X', F: 'FF' } }).iterate(10);
    // Reading a character makes V8 build the string, which until then is a tree of its parts.
    return word.charCodeAt(word.length >> 1) && word.length;
  },
  parametric: () => () => new LSystem({
    axiom: [symbol('A', 1, 10)],
    productions: {
      A: apex(() => [symbol('&', 45)], 'B', 'A'),
      B: apex(() => [symbol('-', 45), symbol('$')], 'C', 'C'),
      C: apex(() => [symbol('+', 45), symbol('$')], 'B', 'B'),
    },
  }).iterate(17).length,
};

const job = await jobs[process.argv[2]]();
let size;
const timesFor = (milliseconds) => {
  const times = [];
  for (const end = performance.now() + milliseconds; performance.now() < end;) {
    const start = performance.now();
    size = job();
    times.push(performance.now() - start);
  }
  return times.sort((a, b) => a - b);
};
timesFor(4000);
const times = timesFor(5000);
console.log(times[times.length >> 1], size);
