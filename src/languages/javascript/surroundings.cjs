// Stand-ins for random numbers, the clock and timers.
"use strict";

const EPOCH = 1.7e12;
const LONGEST_PAUSE_MS = 5000; // a longer timer is a time limit, which must not run out

const [realRandom, RealDate] = [Math.random, Date];

/** @type {{state?: number, now?: number, skipsPauses: boolean}} real, until it is seeded */
const world = { skipsPauses: false };

/** @type {(value: number) => number} the finaliser of MurmurHash3 */
function mix(value) {
  value = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  value = Math.imul(value ^ (value >>> 13), 0xc2b2ae35);
  return (value ^ (value >>> 16)) >>> 0;
}

/** @type {() => number} */
function random() {
  if (world.state === undefined) return realRandom();
  world.state = (world.state + 0x9e3779b9) | 0;
  return mix(world.state) / 2 ** 32;
}

/** @type {() => number} once it is set, it moves only when it is read, so that a run repeats */
const now = () => (world.now === undefined ? RealDate.now() : ++world.now);

/** @type {(number: number) => void} */
function seed(number) {
  world.state = mix(number ^ mix(number / 2 ** 32));
  world.now = EPOCH + Math.floor(random() * 1e11);
}

/** @type {(holder: any, name: string, index: number) => void} `index` is that of the delay */
function shortenPauses(holder, name, index) {
  holder[name] = new Proxy(holder[name], {
    apply(real, self, values) {
      if (world.skipsPauses && values[index] <= LONGEST_PAUSE_MS) values[index] = 0;
      return Reflect.apply(real, self, values);
    },
  });
}

/** @type {() => void} */
function replaceCrypto() {
  const crypto = Object(require("crypto"));
  /** @type {(from: number, to?: number) => number} */
  const randomInt = (from, to) =>
    to === undefined ? randomInt(0, from) : from + Math.floor(random() * (to - from));
  /** @type {(array: Uint32Array) => Uint32Array} */
  const getRandomValues = (array) => (array.set(array.map(() => randomInt(2 ** 32))), array);
  crypto.randomInt = randomInt;
  crypto.webcrypto.getRandomValues = getRandomValues;
}

/** @type {(usesCrypto: boolean) => void} */
function install(usesCrypto) {
  Math.random = random;
  globalThis.Date = new Proxy(RealDate, {
    construct: (real, values, target) =>
      Reflect.construct(real, values.length > 0 ? values : [now()], target),
    get: (real, name) => (name === "now" ? now : Reflect.get(real, name)),
  });
  shortenPauses(globalThis, "setTimeout", 1);
  shortenPauses(globalThis, "setInterval", 1);
  shortenPauses(require("timers/promises"), "setTimeout", 0);
  if (usesCrypto) replaceCrypto();
  if (process.env.GRIDJUDGE_SEED) seed(Number(process.env.GRIDJUDGE_SEED));
}

module.exports = { install, seed, world };
