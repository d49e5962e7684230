// Copying text. Over plain HTTP, as in a classroom, browsers offer no `navigator.clipboard`.

// Call it during a click. The promise is rejected if the browser refuses.
export function copyText(text) {
  return navigator.clipboard?.writeText(text) ?? copyBySelecting(text);
}

// Safari copies only while something is selected. A text box would take the focus, and a span does not.
async function copyBySelecting(text) {
  const span = Object.assign(document.createElement("span"), { textContent: text });
  span.style.cssText = "position: fixed; top: 0; clip-path: inset(50%); white-space: pre";
  document.body.append(span);
  getSelection().selectAllChildren(span);
  const asPlainText = (event) => {
    event.clipboardData.setData("text/plain", text);
    event.preventDefault();
  };
  addEventListener("copy", asPlainText, true);
  const copied = document.execCommand("copy");
  removeEventListener("copy", asPlainText, true);
  span.remove();
  if (!copied) throw new Error("The browser did not allow copying.");
}
