// Ship Adventure's engine, as a worker that speaks the text protocol.
//
//     const engine = new Worker("engine.js");
//     engine.onmessage = ({ data: line }) => console.log(line);
//     engine.postMessage("position fen game=treasure seats=rb deal=7 dice=42\ngo movetime 500");

{
  // This file lies above the others, and may be loaded as a script or as a module.
  const relayScript = "./runtime/relay.js";
  const relay = import(relayScript).then(({ Relay }) => new Relay());
  relay.catch(reportError);
  self.onmessage = ({ data }) => relay.then((started) => started.hear(String(data)));
}
