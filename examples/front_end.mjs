// A front-end that knows no rules: you play red against the engine, over the text protocol alone.
//
//     node examples/front_end.mjs ["SET-UP LINE" [ENGINE COMMAND…]]

import { spawn } from "node:child_process";
import { randomInt } from "node:crypto";
import { createInterface } from "node:readline";

const ME = "r";
const [setup = `deal=${randomInt(2 ** 47)}`, ...command] = process.argv.slice(2);
const [program, ...words] = command.length ? command : ["shipadventure", "engine"];

const linesOf = (input) => createInterface({ input })[Symbol.asyncIterator]();
const engine = spawn(program, words, { stdio: ["pipe", "pipe", "inherit"] });
engine.on("error", (error) => fail(`Cannot start ${program}: ${error.message}`));
const answers = linesOf(engine.stdout);
const typed = linesOf(process.stdin);

function fail(message) {
  console.error(message);
  process.exit(1);
}

// Sends a command, and gives the lines up to the one that starts with the word `last`.
async function exchange(line, last) {
  engine.stdin.write(`${line}\n`);
  const lines = [];
  while (lines.at(-1)?.split(" ")[0] !== last) {
    const { value, done } = await answers.next();
    if (done || value.startsWith("info string error")) fail(value ?? "The engine has gone.");
    lines.push(value);
  }
  return lines;
}

const ask = async (line, word) => (await exchange(line, word)).at(-1).slice(word.length + 1);
const run = async (line) => (await exchange(`${line}\nisready`, "readyok")).slice(0, -1);

async function askPerson({ question, options }) {
  console.log((await run(`d ${ME}`)).join("\n"));
  options.forEach((option, index) => console.log(`${index + 1}. ${option.label}`));
  for (;;) {
    console.log(`${question} Type a number from 1 to ${options.length}.`);
    const { value, done } = await typed.next();
    if (done) process.exit(0);
    if (options[value - 1]) return options[value - 1].event;
  }
}

await exchange("ugi", "ugiok");
await run(`position fen ${setup}${/\bdice=/.test(setup) ? "" : ` dice=${randomInt(2 ** 47)}`}`);
for (let told = 0; ; ) {
  const log = JSON.parse(await ask(`log ${ME} ${told}`, "log"));
  log.flatMap((entry) => entry.records).forEach((record) => console.log(record.text));
  told += log.length;

  const prompt = JSON.parse(await ask("prompt", "prompt"));
  if (prompt.kind === "over") break;
  const mine = prompt.seat === ME && prompt.options.length > 1;
  await run(`moves ${mine ? await askPerson(prompt) : await ask("go movetime 200", "bestmove")}`);
}
console.log(`Result: ${await ask("query result", "response")}`);
process.exit(0); // the engine exits when its input closes
