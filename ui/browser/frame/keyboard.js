// A phone's keyboard stays up after Enter, and covers the reply to what was typed.

export function closeKeyboardOnEnter() {
  addEventListener("keyup", ({ key, target }) => {
    const onTouchScreen = matchMedia("(pointer: coarse)").matches;
    if (key === "Enter" && target.type === "text" && onTouchScreen) target.blur();
  });
}
