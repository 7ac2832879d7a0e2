import { h } from "./dom.js";

const PATHS = {
  people:
    "M12 8a3 3 0 1 1-6 0 3 3 0 0 1 6 0M3 19c0-6 12-6 12 0M15.5 5.3a3 3 0 0 1 0 5.4M18 14.7c2 .7 3 2.1 3 4.3",
  key: "M12 15.5a4.5 4.5 0 1 1-9 0 4.5 4.5 0 0 1 9 0M10.7 12.3L20 3M16.5 6.5l3 3",
  list: "M9 6h11M9 12h11M9 18h11M4.5 6h.1M4.5 12h.1M4.5 18h.1",
  sliders:
    "M4 7h8M17 7h3M4 17h3M12 17h8M17 7a2.5 2.5 0 1 1-5 0 2.5 2.5 0 0 1 5 0M12 17a2.5 2.5 0 1 1-5 0 2.5 2.5 0 0 1 5 0",
  flag: "M6 21V4h13l-3 4.5 3 4.5H6",
  exit: "M10 4H5v16h5M10 12h11M17 8l4 4-4 4",
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  first: "M17 5l-7 7 7 7M6 5v14",
  last: "M7 5l7 7-7 7M18 5v14",
  play: "M7 4.5v15L19.5 12z",
  pause: "M8 5v14M16 5v14",
  prompt: "M4 6l6 6-6 6M13 18h7",
  keyboard: "M2.5 6h19v12h-19zM6.5 10h.1M10.2 10h.1M13.8 10h.1M17.5 10h.1M8 14.5h8",
  close: "M6 6l12 12M18 6L6 18",
  plus: "M12 5v14M5 12h14",
  tick: "M5 13l4.5 4.5L19 7",
  menu: "M4 7h16M4 12h16M4 17h16",
  rules: "M12 6c-2-1.5-5-2-9-1.5v14c4-.5 7 0 9 1.5 2-1.5 5-2 9-1.5v-14C17 4 14 4.5 12 6v14",
  history: "M21 12a9 9 0 1 1-18 0 9 9 0 0 1 18 0M12 7v5l3.5 2",
  smile: "M21 12a9 9 0 1 1-18 0 9 9 0 0 1 18 0M8 14c2 3 6 3 8 0M9 9v1M15 9v1",
  hand: "M8 13V6M11.5 11V4M15 11V5M18.5 8v7c0 4-2.5 6-6 6-3 0-4.5-1.5-8-7",
  lock: "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3",
  bot: "M5 9h14v10H5zM12 9V5M9.5 13v1.5M14.5 13v1.5M2 13v2M22 13v2",
  turn: "M20 12a8 8 0 1 1-3-6.2M18 2v4.5h-4.5",
  chat: "M4 5h16v11H11l-4.5 4v-4H4z",
  undo: "M9 5L4 10l5 5M4 10h10.5a5 5 0 0 1 0 10H11",
  minus: "M5 12h14",
  warning: "M12 4l9 16H3zM12 10v4.5M12 17v.5",
  search: "M17 10.5a6.5 6.5 0 1 1-13 0 6.5 6.5 0 0 1 13 0M15.5 15.5L20 20",
  dice: "M4 4h16v16H4zM8.5 8.5h.1M12 12h.1M15.5 15.5h.1M15.5 8.5h.1M8.5 15.5h.1",
  file: "M6 3h8l4 4v14H6zM13.5 3v4.5H18M9 12h6M9 16h6",
  sort: "M4 7h9M4 12h6M4 17h3M17 6v12M13.5 14.5L17 18l3.5-3.5",
  sound: "M4 9.5h3.5L12 5.5v13l-4.5-4H4zM15.5 9a4.5 4.5 0 0 1 0 6M18.5 6.5a8 8 0 0 1 0 11",
  muted: "M4 9.5h3.5L12 5.5v13l-4.5-4H4zM16 9.5l5 5M21 9.5l-5 5",
  unlock: "M6 11h12v9H6zM8.5 11V7a3.5 3.5 0 0 1 6.8-1.2",
  notebook: "M6.5 3H19v18H6.5zM4 7.5h4.5M4 12h4.5M4 16.5h4.5M11.5 8h4",
  eye: "M2 12c5-8.5 15-8.5 20 0-5 8.5-15 8.5-20 0M15 12a3 3 0 1 1-6 0 3 3 0 0 1 6 0",
  calendar: "M4 6h16v14H4zM4 10.5h16M8 3.5v4M16 3.5v4",
  crown: "M4 18L3 7l5.5 4L12 5l3.5 6L21 7l-1 11z",
};

/** @param {keyof typeof PATHS} name */
export function icon(name) {
  const props = { key: name, viewBox: "0 0 24 24", "aria-hidden": true };
  return h("svg.icon", props, h("path", { d: PATHS[name] }));
}
