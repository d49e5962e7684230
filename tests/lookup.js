// Runs the browser's own lookup.js for tests/lookup.py: one line of JSON in, and one out.
import { createInterface } from "node:readline";
import { lookUp, lookUpPicture, withVariables } from "../ui/browser/charts/lookup.js";

for await (const line of createInterface({ input: process.stdin })) {
  const { data, at, isPicture } = JSON.parse(line);
  console.log(JSON.stringify(isPicture ? lookUpPicture(data, withVariables(data, at)) : lookUp(data, at)));
}
