/** There is room for the history or the notebook beside the table. */
export const WIDE = window.matchMedia("(min-width: 1000px)");
